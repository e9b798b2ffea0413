// Gives a plot its name, its recipe and what is said of it.
import { times } from '../../base/lists.ts';
import type { Point } from '../../geometry/point.ts';
import { isSettlement, type Sort } from '../../pack/region-terms.ts';
import { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import type { Opening, OptionValues } from '../../place/model.ts';
import type { Profile } from '../../site/code.ts';
import type { SiteOptions, SiteTheme } from '../../site/options.ts';
import { LazySketch, type Sketch } from '../../site/sketch.ts';
import { levelRoller, rollHeight, rollLock } from '../../tower/frame.ts';
import { hexAt } from '../hexes.ts';
import { groundOf } from '../land/ground.ts';
import type { Lore, Spot } from '../model.ts';
import { cultureAt, rollFreshName } from '../names.ts';
import { featureIn } from '../words.ts';
import type { Country, Plot } from './plots.ts';
import { reputedSpot, watersAt } from './siting.ts';

export interface Founding {
  country: Country;
  level: number;
  /** The names, and the rows of text, that other places have. */
  taken: Set<string>;
  used: Set<Row>;
}

/** What a thread needs of a place. */
export interface Need {
  site?: Partial<SiteOptions>;
  /** A tower with a way sealed by a word, which its builder took to a grave elsewhere. */
  sealed?: boolean;
}

export interface Founded {
  spot: Spot;
  opening: Opening;
}

type Recipe = Pick<Opening, 'kind' | 'seed' | 'options'>;
export type Repute = Pick<Sketch, 'profile' | 'exists' | 'checks'>;

const SEED_TRIES = 40;
const TALES = 2;

const themeOf = (sort: Sort): SiteTheme =>
  sort === 'stronghold' ? 'tower' : sort === 'lost city' ? 'city' : (sort as SiteTheme);

export function foundPlace(part: Roller, plot: Omit<Plot, 'number'>, founding: Founding, need: Need = {}): Founded {
  const { id, sort, at } = plot;
  const { country, level, taken } = founding;
  const contents = part.at('contents');
  const { repute, ...recipe } = isSettlement(sort)
    ? settlementRecipe(contents, plot, country)
    : sort === 'tower'
      ? towerRecipe(contents, need)
      : siteRecipe(contents, plot, need);
  const table = isSettlement(sort) ? 'people.place' : sort === 'tower' ? 'tower.name' : 'region.site-name';
  const name = rollFreshName(part, table, taken, { tags: [themeOf(sort), cultureAt(country, at)] });
  return {
    spot: spotFor(part, plot, founding, repute),
    opening: { id, name, from: id, ...recipe, options: { ...recipe.options, level } },
  };
}

/** `repute` is a site's; a tower has none. */
export function spotFor(part: Roller, plot: Omit<Plot, 'number'>, founding: Founding, repute?: Repute): Spot {
  const { id, sort, at } = plot;
  const spot = { id, sort, ...standing(part, founding, sort, at) };
  return isSettlement(sort) ? spot : { ...spot, lore: rollLore(part, plot, founding, repute) };
}

/** All of a spot that depends on where it is. */
export function standing(
  part: Roller,
  { country, used }: Pick<Founding, 'country' | 'used'>,
  sort: Sort,
  at: Point,
): Pick<Spot, 'at' | 'hex' | 'approach'> {
  const { harbor, river } = watersAt(country.land, at);
  const terrain = groundOf(country.land).terrainAt(at);
  const tags = isSettlement(sort)
    ? ['settled', sort, terrain, harbor ? 'harbor' : 'inland', river ? 'river' : 'well']
    : ['wild', terrain];
  return { at, hex: hexAt(country, at)!, approach: part.text('approach', 'region.approach', { tags, used }) };
}

/** The options that give a settlement, on its own map, the water that it stands on. */
export function waterOptions({ land }: Pick<Country, 'land'>, at: Point): OptionValues {
  const { harbor, river } = watersAt(land, at);
  const named = river?.river === undefined ? undefined : featureIn(land, river.river);
  return { harbor, river: river !== undefined, ...(named && { riverName: named.name }) };
}

function settlementRecipe(
  contents: Roller,
  { sort, at, starting }: Omit<Plot, 'number'>,
  country: Country,
): Recipe & { repute?: undefined } {
  const rule =
    sort === 'city'
      ? starting
        ? 'region.population.start'
        : 'region.population.city'
      : sort === 'town'
        ? 'region.population.town'
        : 'region.population.village';
  const population = Math.max(20, Math.min(1_000_000, Math.round(contents.roll('population', rule))));
  return {
    kind: 'city',
    seed: contents.seed('seed'),
    options: { population, ...waterOptions(country, at), culture: cultureAt(country, at) },
  };
}

/** The first of a few seeds that gives what is wanted; failing that, the last. */
function seedThat(contents: Roller, suits: (roller: Roller) => boolean): string {
  for (let tried = 1; ; tried++) {
    const seed = contents.seed(`seed-${tried}`);
    if (tried === SEED_TRIES || suits(Roller.start(contents.book, seed))) return seed;
  }
}

function towerRecipe(contents: Roller, { sealed }: Need): Recipe & { repute?: undefined } {
  const hasSeal = (tower: Roller): boolean =>
    times(rollHeight(tower), (index) => rollLock(levelRoller(tower, index + 1).at('way'))).includes('magic');
  return {
    kind: 'tower',
    seed: seedThat(contents, (tower) => !sealed || hasSeal(tower)),
    options: sealed ? { buried: true } : {},
  };
}

/** The seed is one whose own dice give a Type of this sort, so that the digits hang together as S4 means them to. */
function siteRecipe(
  contents: Roller,
  { sort, starting }: Omit<Plot, 'number'>,
  need: Need,
): Recipe & { repute: Repute } {
  const { book } = contents;
  const wanted = { ...need.site, ...(starting && { real: true }) };
  const types = book.table('site.theme').rows.find((row) => row.text === themeOf(sort))?.types;
  const suits = ({ type, reputation }: Profile): boolean =>
    (types?.includes(type) ?? true) && (!starting || reputation >= book.number('region.start-reputation'));
  const seed = seedThat(contents, (site) => suits(new LazySketch(site, wanted).profile));
  const options = { ...wanted, sort: themeOf(sort) };
  const repute = new LazySketch(Roller.start(book, seed), options);
  return { kind: 'site', seed, options: { ...options, code: repute.udp }, repute };
}

/** A false site is told of just as a true one is: nothing here turns on which it is. */
function rollLore(
  part: Roller,
  { at, sort }: Omit<Plot, 'number'>,
  { country, used }: Founding,
  repute?: Repute,
): Lore {
  const { book } = part;
  const heardOf = repute?.checks.heardOf ?? part.at('contents').roll('reputation', 'region.tower-reputation');
  const hoard = repute && book.row('region.hoard-repute', repute.profile.hoard).text;
  const options = { tags: repute ? ['site', themeOf(sort), repute.profile.challenge, hoard!] : ['spire'], used };
  const own = new Set<Row>();
  const clause = (tale: Roller, name: 'danger' | 'lure'): string => {
    const row = tale.pick(name, `region.tale.${name}`, { ...options, where: (other) => !own.has(other) });
    own.add(row);
    return tale.fill(name, row.text, options);
  };
  const tales = times(TALES, (index) => {
    const tale = part.at('tales', index + 1);
    return `${clause(tale, 'danger')} ${clause(tale, 'lure')}`;
  });
  return {
    heardOf,
    exists: repute?.exists ?? true,
    common: heardOf >= book.number('region.common-knowledge'),
    reputed: reputedSpot(country, at, part.stream('reputed')),
    tales,
  };
}
