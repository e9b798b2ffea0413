import FlatQueue from 'flatqueue';
import { BadInput, quoted } from '../../base/errors.ts';
import { byId, cached } from '../../base/lists.ts';
import { packChance } from '../../dice/pack-forms.ts';
import { isWater } from '../../pack/region-terms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { goingRow, type Going } from '../../region/encounters.ts';
import { hexAt, hexesAround } from '../../region/hexes.ts';
import type { Hex, Region, Road } from '../../region/model.ts';

/** One step of a journey, into the next hex. */
export interface Leg {
  hex: Hex;
  going: Going;
  days: number;
  /** The chance of an encounter on each day. */
  danger: number;
}

/** A party would rather walk this many hexes than find a ship for one. */
const SHIP = 3;
const roadLinks = new WeakMap<Road[], Set<string>>();

/** Each pair of hexes that a road runs between, both ways round. */
function linksOf(region: Region): Set<string> {
  return cached(roadLinks, region.roads, (roads) => {
    const links = new Set<string>();
    for (const { path } of roads.filter(({ sort }) => sort !== 'ferry')) {
      const hexes = path.map((point) => hexAt(region, point));
      hexes.slice(1).forEach((hex, before) => links.add(`${hexes[before]} ${hex}`).add(`${hex} ${hexes[before]}`));
    }
    return links;
  });
}

/** The quickest way, and of those the safest. It is empty from a hex to itself. */
export function routeBetween(region: Region, from: string, to: string, book: Rulebook): Leg[] {
  const hexes = byId(region.hexes);
  const unknown = [from, to].find((id) => !hexes.has(id));
  if (unknown !== undefined)
    throw new BadInput(
      `${region.name} has no hex ${quoted(unknown)}. Give one as it is on the map, such as ${region.hexes[0]!.id}.`,
    );
  const links = linksOf(region);
  const best = new Map<string, { cost: number; legs: Leg[] }>([[from, { cost: 0, legs: [] }]]);
  const queue = new FlatQueue<string>();
  for (let here: string | undefined = from; here !== undefined && here !== to; here = queue.pop()) {
    const { cost, legs } = best.get(here)!;
    for (const next of hexesAround(region, here)) {
      const hex = next && hexes.get(next);
      if (!hex) continue;
      const going = links.has(`${here} ${next}`) ? 'road' : hex.terrain;
      const { days, encounter } = goingRow(book, going);
      const leg: Leg = { hex, going, days, danger: packChance(encounter).p };
      const total = cost + days * (going !== 'road' && isWater(going) ? SHIP : 1 + leg.danger);
      if (total >= (best.get(next)?.cost ?? Infinity)) continue;
      best.set(next, { cost: total, legs: [...legs, leg] });
      queue.push(next, total);
    }
  }
  return best.get(to)?.legs ?? [];
}

/** The exact chance that at least one encounter is rolled on the way. */
export function chanceOfMeeting(legs: readonly Leg[]): number {
  let quiet = 1;
  for (const { days, danger } of legs) for (let day = 0; day < days; day++) quiet *= 1 - danger;
  return 1 - quiet;
}
