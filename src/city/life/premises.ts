// One building in detail: its use, name and keeper.
import { titleCased } from '../../base/grammar.ts';
import { byId, times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { RowOf } from '../../pack/types.ts';
import { rollName, rollPerson } from '../../stock/people.ts';
import type { Building } from '../ground/model.ts';
import { buildingId } from '../ground/terms.ts';
import type { Premises, Street } from '../model.ts';
import { ROW, seemingRow } from '../rows.ts';
import { Dealer } from './dealer.ts';
import { builtTag, tagsOf, type Setting } from './setting.ts';

export type Use = Pick<RowOf<'city.building.use'>, 'text' | 'sort'>;

export interface Plots {
  buildings: readonly Building[];
  streets: ReadonlyMap<string, Street>;
}

const KEPT = new Set<Use['sort']>(['inn', 'tavern', 'shop', 'temple']);
const SEARCHES = 300;

/** Whether such a building is open to the public, and so has a keeper. */
export const isKept = ({ sort }: Pick<Use, 'sort'>): boolean => KEPT.has(sort);

/** `holder` is the building's own roller. */
export function rollUse(holder: Roller, building: Building, street: Street, setting: Setting): Use {
  const derelict = seemingRow(street, holder.book) >= ROW.waste;
  const tags = building.farm
    ? ['farm']
    : tagsOf(builtTag(setting), street.kind, street.ringedBy, derelict ? 'derelict' : street.wealth);
  return holder.pick('use', 'city.building.use', { tags });
}

export function rollPremises(
  holder: Roller,
  id: string,
  { text, sort }: Use,
  street: Street,
  setting: Setting,
  dealer = new Dealer(),
): Premises {
  const { foreigners } = street.face;
  const culture = foreigners?.enclave ? foreigners.culture : setting.culture;
  const part = holder.at('character');
  const use = sort === 'shop' ? `${rollShopTrade(part, street, setting)}'s ${text}` : text;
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

/** The index of a building in a street that `suits`, or failing that of any building. */
export function findBuilding(part: Roller, plots: Plots, suits: (street: Street) => boolean): number {
  const stream = part.stream('address');
  let index = 0;
  for (let tries = 0; tries < SEARCHES; tries++) {
    index = stream.below(plots.buildings.length);
    const { street, farm } = plots.buildings[index]!;
    if (!farm && suits(plots.streets.get(street)!)) break;
  }
  return index;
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
      return rollPremises(holder, id, rollUse(holder, building, street, setting), street, setting);
    });
}

export const plotsOf = (buildings: readonly Building[], streets: readonly Street[]): Plots => ({
  buildings,
  streets: byId(streets),
});
