// How a street strikes a passer-by. Nothing here may read what a front hides.
import type { TextValues } from '../../pack/fill.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Culture } from '../../stock/cultures.ts';
import { rollCulture, rollName } from '../../stock/people.ts';
import type { GroundStreet } from '../ground/model.ts';
import type { Modifier } from '../ground/terms.ts';
import type { Face, Truth } from '../model.ts';
import { groundCover, ROW, seemingRow, shownModifiers } from '../rows.ts';
import type { Dealer } from './dealer.ts';
import { tradersOf } from './names.ts';
import { builtTag, tagsOf, type Setting } from './setting.ts';

/** All of a street's standing that shows. */
export interface Seeming {
  row: number;
  modifiers: Modifier[];
  lookTags: string[];
  moodTags: string[];
}

export interface Surroundings extends Setting {
  /** Where most foreigners of the quarter come from. */
  minority: Culture;
  trade: string | undefined;
  /** How many buildings front the street. */
  doors: number;
}

/** With fewer front doors than this, a street is mostly the backs and sides of other streets' houses. */
const LIVED_IN = 3;

export function seemingOf(street: GroundStreet, truth: Truth, setting: Surroundings, book: Rulebook): Seeming {
  const { kind, form, quay, purpose, ringedBy, wealth, front } = street;
  const row = seemingRow(street, book);
  const shape = setting.size === 'village' ? `village-${form ?? kind}` : (purpose ?? form ?? (quay ? 'quay' : kind));
  const cover = (front === null ? groundCover(truth) : undefined) ?? (row === ROW.waste && 'dump');
  return {
    row,
    modifiers: shownModifiers(street),
    lookTags: tagsOf(
      shape,
      purpose && kind,
      ringedBy,
      row >= ROW.waste ? 'derelict' : wealth,
      setting.doors < LIVED_IN && 'backs',
    ),
    moodTags: tagsOf(`t${row}`, builtTag(setting), isNarrow(street) ? 'narrow' : 'wide', cover),
  };
}

export const isNarrow = ({ kind }: Pick<GroundStreet, 'kind'>): boolean => kind === 'alley' || kind === 'court';

export function rollFace(
  part: Roller,
  street: GroundStreet,
  seeming: Seeming,
  around: Surroundings,
  dealer: Dealer,
): Face {
  const { row, modifiers, lookTags, moodTags } = seeming;
  const face: Face = {
    look: dealer.text(part, 'look', 'city.street.look', lookTags),
    mood: dealer.text(part, 'mood', 'city.street.mood', moodTags),
    frontage: dealer.text(part, 'frontage', 'city.street.frontage', lookTags, tradeValues(around.trade, part.book)),
  };
  const features = modifiers
    .filter((modifier) => modifier !== 'rich')
    .map((modifier) => dealer.text(part, modifier, 'city.street.feature', [modifier]));
  if (features.length > 0) face.features = features.join(' ');
  const foreigners = rollForeigners(part, street, row, around);
  if (foreigners) face.foreigners = foreigners;
  if (row !== ROW.seedy) return face;
  const informant = part.at('informant');
  face.informant = {
    id: `${street.id}-informant`,
    name: rollName(informant, 'name', foreigners?.enclave ? foreigners.culture : around.culture),
    guise: dealer.text(informant, 'guise', 'city.informant.guise'),
    patter: dealer.text(informant, 'patter', 'city.informant.patter'),
  };
  return face;
}

function tradeValues(trade: string | undefined, book: Rulebook): TextValues {
  const sign = trade && book.table('city.trade').rows.find((row) => row.text === trade)?.sign;
  return { traders: trade ? tradersOf(trade) : '', sign: sign ?? '' };
}

function rollForeigners(part: Roller, street: GroundStreet, row: number, around: Surroundings): Face['foreigners'] {
  const { minority } = around;
  if (row === ROW.patrolled)
    return { culture: minority, percent: part.roll('foreigners', 'city.foreigners.few'), enclave: false };
  if (row !== ROW.seedy) return undefined;
  if (!isNarrow(street))
    return { culture: minority, percent: part.roll('foreigners', 'city.foreigners.many'), enclave: false };
  if (!part.chance('enclave', 'city.enclave')) return undefined;
  const fromAfar = part.chance('from-afar', 'city.enclave.from-afar');
  const culture = fromAfar ? rollCulture(part, 'culture', around.culture) : minority;
  return {
    culture,
    percent: part.roll('foreigners', 'street.enclave-share'),
    enclave: true,
    story: part.text('story', 'city.enclave.story', { tags: [culture] }),
  };
}
