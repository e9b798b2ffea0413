// One building in detail: its use, name and keeper.
import { titleCased } from '../../base/grammar.ts';
import { byId, times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { RowOf } from '../../pack/types.ts';
import { rollName, rollPerson } from '../../stock/people.ts';
import { doorsOf, type Built } from '../doors.ts';
import type { Building } from '../ground/model.ts';
import { buildingId } from '../ground/terms.ts';
import type { Premises, Street } from '../model.ts';
import { ROW, seemingRow } from '../rows.ts';
import { Dealer } from './dealer.ts';
import { builtTag, tagsOf, type Setting } from './setting.ts';

export interface Use extends Pick<RowOf<'city.building.use'>, 'text' | 'sort'> {
  /** A shop's trade, where it is not left to the dice. */
  trade?: string;
}

export interface Plots<S = Street> extends Built {
  streets: ReadonlyMap<string, S>;
}

const KEPT = new Set<Use['sort']>(['inn', 'tavern', 'shop', 'temple']);
const SEARCHES = 300;
/** The merit of a building that is free, in a street that suits, and not its first door. */
const IDEAL = 4;

/** Whether such a building is open to the public, and so has a keeper. */
export const isKept = ({ sort }: Pick<Use, 'sort'>): boolean => KEPT.has(sort);

/** `holder` is the building's own roller. A street that is known for a trade has such a shop at its first door. */
export function rollUse(holder: Roller, town: Built, index: number, street: Street, setting: Setting): Use {
  const building = town.buildings[index]!;
  const derelict = seemingRow(street, holder.book) >= ROW.waste;
  const tags = building.farm
    ? ['farm']
    : tagsOf(builtTag(setting), street.kind, street.ringedBy, derelict ? 'derelict' : street.wealth);
  const { trade } = street;
  if (trade === undefined || doorsOf(town, street.id)[0] !== index)
    return holder.pick('use', 'city.building.use', { tags });
  return { ...holder.pick('use', 'city.building.use', { tags, where: ({ sort }) => sort === 'shop' }), trade };
}

export function rollPremises(
  holder: Roller,
  id: string,
  { text, sort, trade }: Use,
  street: Street,
  setting: Setting,
  dealer = new Dealer(),
): Premises {
  const { foreigners } = street.face;
  const culture = foreigners?.enclave ? foreigners.culture : setting.culture;
  const part = holder.at('character');
  const use = sort === 'shop' ? `${trade ?? rollShopTrade(part, street, setting)}'s ${text}` : text;
  const keeper = isKept({ sort }) ? rollPerson(part, 'keeper', { id: `${id}-keeper`, culture }) : undefined;
  const [given = '', ...others] = (keeper?.name ?? rollName(part, 'owner', culture)).split(' ');
  const values = { given, family: others.join(' ') || given, use: titleCased(use) };
  return {
    id,
    name: holder.text('name', 'city.building.name', { tags: [sort, culture], values }),
    street: street.id,
    sort,
    use,
    about: dealer.text(part, 'about', 'city.building.about', [sort, street.wealth]),
    ...(keeper && { keeper }),
  };
}

function rollShopTrade(part: Roller, { trade, wealth }: Street, { size }: Setting): string {
  if (trade !== undefined && part.chance('street-trade', 'city.building.street-trade')) return trade;
  return part.pick('trade', 'city.trade', { tags: [size === 'village' ? size : wealth] }).text;
}

/** The index of a building in a street that `suits`, or failing that of any that is free. First doors are for shops. */
export function findBuilding<S>(
  part: Roller,
  plots: Plots<S>,
  suits: (street: S) => boolean,
  taken?: ReadonlySet<string>,
): number {
  const stream = part.stream('address');
  let [best, bestMerit] = [0, -1];
  for (let tries = 0; tries < SEARCHES && bestMerit < IDEAL; tries++) {
    const index = stream.below(plots.buildings.length);
    const { street, farm } = plots.buildings[index]!;
    const suited = !farm && suits(plots.streets.get(street)!);
    const merit = taken?.has(buildingId(index))
      ? 0
      : 1 + 2 * Number(suited) + Number(doorsOf(plots, street)[0] !== index);
    if (merit > bestMerit) [best, bestMerit] = [index, merit];
  }
  return best;
}

/** The inns of the first page: on avenues, and each on its own while there are avenues to spare. */
export function rollInns(roller: Roller, plots: Plots, population: number, setting: Setting): Premises[] {
  const { book } = roller;
  const count = Math.min(book.number('city.inns'), Math.ceil(population / book.number('city.people-per-inn')));
  const dealer = new Dealer();
  const avenues = [...plots.streets.values()].filter(({ kind }) => kind === 'avenue').length;
  const taken = new Set<string>();
  const indices = times(count, (nth) => {
    if (taken.size >= avenues) taken.clear();
    const index = findBuilding(
      roller.at('inns', nth + 1),
      plots,
      ({ id, kind }) => kind === 'avenue' && !taken.has(id),
    );
    taken.add(plots.buildings[index]!.street);
    return index;
  });
  return [...new Set(indices)].map((index) => {
    const id = buildingId(index);
    const street = plots.streets.get(plots.buildings[index]!.street)!;
    return dealer.turn(roller.at('buildings', id), (holder) =>
      rollPremises(holder, id, { text: 'inn', sort: 'inn' }, street, setting, dealer),
    );
  });
}

/** Buildings are otherwise rolled when asked for. Those that are pinned, rerolled or to be explained are rolled now. */
export function rollSteeredBuildings(
  roller: Roller,
  plots: Plots,
  inns: readonly Premises[],
  setting: Setting,
): Premises[] {
  const steered = (roller.ledger?.steeredPaths() ?? []).flatMap((path) => /^buildings\.b(\d+)/.exec(path)?.[1] ?? []);
  return [...new Set(steered.map(Number))]
    .sort((a, b) => a - b)
    .flatMap((index) => {
      const id = buildingId(index);
      const building = plots.buildings[index];
      if (!building || inns.some((inn) => inn.id === id)) return [];
      const holder = roller.at('buildings', id);
      const street = plots.streets.get(building.street)!;
      return rollPremises(holder, id, rollUse(holder, plots, index, street, setting), street, setting);
    });
}

export const plotsOf = <S extends { id: string }>(buildings: readonly Building[], streets: readonly S[]): Plots<S> => ({
  buildings,
  streets: byId(streets),
});
