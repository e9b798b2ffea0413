// What is going on, and what informants know (P3). It is all told of this city's own people and streets.
import { clamp, times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { TableId } from '../../pack/types.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollName } from '../../stock/people.ts';
import type { Ground, GroundStreet } from '../ground/model.ts';
import { buildingId } from '../ground/terms.ts';
import type { City, News } from '../model.ts';
import { mostDangerous, ROW } from '../rows.ts';
import { Dealer } from './dealer.ts';
import { claimName, uniqueNames } from './names.ts';
import { findBuilding, plotsOf } from './premises.ts';
import type { Setting } from './setting.ts';

/** Its streets and gangs are the natural ones, so that no story is recast when one street's standing is steered. */
type Cast = Ground & Pick<City, 'gangs' | 'powers' | 'premises'>;

/** Finds an address of its own for a fence or a vice. */
type Lodger = (part: Roller) => { building: string; street: string };

/** Draws a row of a table, and casts it from the city. */
type Teller = (part: Roller, name: string, id: TableId, values?: Record<string, string>) => string;

const VICES = ['brothel', 'drugs', 'gambling'] as const;
/** Stories send the party to this many of the worst streets. */
const WORST = 6;

function tellerOf(cast: Cast, townTags: string[], { culture }: Setting, dealer: Dealer): Teller {
  const { streets, quarters, gates, gangs, powers, premises } = cast;
  const tags = gangs.length > 0 ? [...townTags, 'gang'] : townTags;
  const ofKind = (kind: GroundStreet['kind']): GroundStreet[] => streets.filter((street) => street.kind === kind);
  const roles = Object.entries({
    lane: ofKind('lane'),
    square: ofKind('plaza'),
    danger: mostDangerous(streets, Math.min(WORST, Math.ceil(streets.length / WORST))),
    quarter: quarters,
    gate: gates,
    gang: gangs,
    inn: premises,
  });
  const offices = powers.map((power): [string, string] => [power.id, `${mention(power)} (${power.title})`]);
  return (part, name, id, values = {}) => {
    const own = part.at(name);
    const stream = own.stream('cast');
    for (const [office, holder] of offices) values[office] = holder;
    // Where a place lacks something, as a village does a plaza, its main street stands in.
    for (const [role, things] of roles)
      values[role] = mention(things[Math.floor(stream.float() * things.length)] ?? streets[0]!);
    values.person = rollName(own, 'person', culture);
    return dealer.text(part, name, id, tags, values);
  };
}

/** `count` things, each rolled apart under `list`. */
function series<T>(list: Roller, count: number, dealer: Dealer, roll: (part: Roller, nth: number) => T): T[] {
  return times(count, (index) => dealer.turn(list, (own) => roll(own.at(index + 1), index + 1)));
}

export function rollStories(
  roller: Roller,
  cast: Cast,
  townTags: string[],
  setting: Setting,
): Pick<City, 'goingsOn' | 'news'> {
  const { book } = roller;
  const dealer = new Dealer();
  const tell = tellerOf(cast, townTags, setting, dealer);
  const least = book.number('city.news.least');
  const count = clamp(
    least + Math.floor(cast.population / book.number('city.news.people-per-piece')),
    least,
    book.number('city.news.most'),
  );
  const news = roller.at('news');
  const lodge = lodgerOf(cast);
  const pieces = <T>(name: string, roll: (part: Roller, nth: number) => T): T[] =>
    series(news.at(name), count, dealer, roll);
  return {
    goingsOn: series(roller.at('goings-on'), book.number('city.goings-on'), dealer, (part) =>
      tell(part, 'story', 'city.going-on'),
    ),
    news: {
      fences: pieces('fences', (part, nth) => ({
        id: `fence-${nth}`,
        name: rollName(part, 'name', setting.culture),
        about: tell(part, 'about', 'city.news.fence'),
      })).map((fence, index) => ({ ...fence, ...lodge(news.at('fences', index + 1)) })),
      vices: book.avoids('vice') ? [] : rollVices(news.at('vices'), Math.ceil(count / 2), lodge, setting, dealer),
      jobs: pieces('jobs', (part) => tell(part, 'story', 'city.news.job')),
      movements: pieces('movements', (part) => tell(part, 'story', 'city.news.movement')),
      money: pieces('money', (part) => tell(part, 'story', 'city.news.money')),
      crimes: pieces('crimes', (part, nth) => {
        const victim = { id: `victim-${nth}`, name: rollName(part, 'victim', setting.culture) };
        return {
          victim,
          deed: tell(part, 'deed', 'city.news.deed', { victim: mention(victim) }),
          killer: tell(part, 'killer', 'city.news.killer'),
          employer: tell(part, 'employer', 'city.news.employer'),
        };
      }),
    },
  };
}

/** The addresses are where the watch seldom comes, but customers still dare to. */
function lodgerOf({ buildings, streets, premises }: Cast): Lodger {
  const plots = plotsOf(buildings, streets);
  const taken = new Set(premises.map(({ id }) => id));
  const suits = ({ tension }: GroundStreet): boolean => tension === ROW.seedy || tension === ROW.lawless;
  return (part) => {
    const index = findBuilding(part, plots, suits, taken);
    taken.add(buildingId(index));
    return { building: buildingId(index), street: buildings[index]!.street };
  };
}

function rollVices(
  list: Roller,
  count: number,
  lodge: Lodger,
  { size, culture }: Setting,
  dealer: Dealer,
): News['vices'] {
  const drafts = VICES.flatMap((sort) => times(count, (index) => ({ sort, id: `${sort}-${index + 1}` })));
  const names = uniqueNames(
    drafts,
    ({ id }) => list.at(id),
    (part, { sort }, claim) => claimName(part, 'city.vice.name', [sort, size, culture], claim),
  );
  return drafts.map(({ id, sort }, index) => ({
    id,
    name: names[index]!,
    sort,
    ...lodge(list.at(id)),
    about: dealer.turn(list.at(id), (part) => dealer.text(part, 'about', 'city.news.vice', [sort, size])),
  }));
}
