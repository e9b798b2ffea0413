// Neighbourhoods, and the wealth and authority that they give their streets (C1).
import { clamp, maxBy, minBy, sum, times } from '../../base/lists.ts';
import { hullOf } from '../../geometry/convex.ts';
import { distance, rounded, type Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import type { GroundQuarter, GroundStreet } from './model.ts';
import { isOpenSpace, type Laid, type Plan } from './plan.ts';
import { nearestIndex } from './plazas.ts';
import { WEALTHS, type Wealth } from '../../pack/city-terms.ts';
import { dryness } from './terrain.ts';

export type Character = Pick<GroundStreet, 'quarter' | 'wealth' | 'authority'>;

/** Near enough to sort streets into quarters, without measuring along each. */
const roughMiddleOf = (street: Laid): Point =>
  isOpenSpace(street) ? centreOf(street.path) : street.path[street.path.length >> 1]!;

export function formQuarters(
  plan: Plan,
  population: number,
): { quarters: GroundQuarter[]; characters: Map<Laid, Character> } {
  const groups = gather(plan, Math.max(1, Math.round(Math.sqrt(population / 250) - (population > 1000 ? 0 : 1))));
  const unease = (streets: Laid[]): number => sum(streets, ({ base }) => base) / streets.length;
  const calmestFirst = groups.toSorted((a, b) => unease(a) - unease(b));
  const characters = new Map<Laid, Character>();
  const quarters = groups.map((streets, i): GroundQuarter => {
    const id = `quarter-${i + 1}`;
    const roller = plan.roller.at('quarters', id);
    const purpose = (streets.find((street) => street.purpose === 'palace') ?? streets.find((street) => street.purpose))
      ?.purpose;
    const rank = calmestFirst.indexOf(streets) / (groups.length - 1);
    const mood = groups.length === 1 ? 'village' : rank < 0.22 ? 'calm' : rank > 0.74 ? 'rough' : 'middling';
    const wealth = roller.pick('wealth', 'city.quarter.wealth', { tags: [mood, purpose ?? 'homes'] }).text;
    const authority = roller.pick('authority', 'city.quarter.authority', { tags: [wealth, purpose ?? 'homes'] }).text;
    const points = streets.flatMap(({ path }) => [path[0]!, path[path.length >> 1]!, path.at(-1)!]);
    const quarter: GroundQuarter = {
      id,
      wealth,
      authority,
      waterside: streets.some((street) => dryness(plan.terrain, roughMiddleOf(street)) < 90),
      at: rounded(centreOf(streets.map(roughMiddleOf))),
      outline: hullOf(points).map((point) => rounded(point)),
    };
    if (purpose) quarter.purpose = purpose;
    for (const street of streets) characters.set(street, characterOf(plan, street, quarter));
    return quarter;
  });
  return { quarters, characters };
}

/** The streets in about `count` compact groups. None spans the river, if it can be helped. */
function gather({ streets, stream, terrain: { river, radius } }: Plan, count: number): Laid[][] {
  // The banks are pulled apart, so that the far one seems a long way off.
  const places = streets.map(roughMiddleOf).map((at): Point => {
    const pull = river ? Math.sign(river.across(at)) * radius * 0.15 : 0;
    return [at[0] + (river?.aside[0] ?? 0) * pull, at[1] + (river?.aside[1] ?? 0) * pull];
  });
  const sample = places.length > count * 40 ? times(count * 40, () => stream.pick(places)) : places;
  let centres = [places[0]!];
  while (centres.length < count) {
    const apart = (place: Point): number =>
      distance(
        place,
        minBy(centres, (centre) => distance(centre, place))!,
      );
    centres.push(
      maxBy(
        times(8, () => stream.pick(sample)),
        apart,
      )!,
    );
  }
  const grouped = <T>(items: T[], at: Point[]): T[][] => {
    const groups = centres.map((): T[] => []);
    items.forEach((item, i) => groups[nearestIndex(centres, at[i]!)]!.push(item));
    return groups.filter((group) => group.length > 0);
  };
  for (let round = 0; round < 4; round++) centres = grouped(sample, sample).map(centreOf);
  return grouped(streets, places);
}

/** Plazas and avenues keep up appearances in any quarter. A street's own T plays no part, or it would betray a front. */
function characterOf(plan: Plan, { id, kind, ringedBy }: Laid, quarter: GroundQuarter): Character {
  const step = (steps: number, best: Wealth, worst: Wealth): Wealth =>
    WEALTHS[clamp(WEALTHS.indexOf(quarter.wealth) + steps, WEALTHS.indexOf(best), WEALTHS.indexOf(worst))]!;
  const grand = kind === 'plaza' || kind === 'avenue';
  const wealth = grand
    ? step(0, 'rich', 'mercantile')
    : step(
        Number(kind === 'court') + Number(kind !== 'lane' && plan.rollerOf(id).chance('poorer', 'city.poorer')),
        kind === 'court' ? 'poor' : 'rich',
        'destitute',
      );
  const open = kind === 'plaza' || (kind === 'avenue' && quarter.authority === 'private');
  return {
    quarter: quarter.id,
    wealth,
    authority: open ? 'public' : ringedBy === 'warehouses' ? 'business' : quarter.authority,
  };
}
