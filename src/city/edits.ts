// The GM's own changes to a city. Each gives a new city, and leaves the old one as it was.
import { BadInput } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { checkOption, COMMON_OPTIONS } from '../place/options.ts';
import { rollerOf } from '../place/roll.ts';
import { doorsOf } from './doors.ts';
import { findStreet } from './find-street.ts';
import { MODIFIERS, type Modifier } from './ground/terms.ts';
import { Dealer } from './life/dealer.ts';
import { rollFace, seemingOf } from './life/face.ts';
import { takeOver } from './life/gangs.ts';
import { settingOf } from './life/setting.ts';
import { lairOpening, rollTells, rollTruth } from './life/truth.ts';
import { MOST_TENSION } from './limits.ts';
import type { City, Face, Gang, Placed, Street, Truth } from './model.ts';
import { ROW, trueRow } from './rows.ts';
import { dayTension } from './tension.ts';

/** What is left out stays, except that the day T follows new modifiers, and a front goes once it hides nothing. */
export interface StreetChange {
  /** The day T. */
  tension?: number;
  /** The T that it passes for, or null for no front. */
  front?: number | null;
  modifiers?: readonly Modifier[];
}

/** Sets a street's standing. What it is, and how it looks, are rolled anew only where they no longer fit. */
export function setStreet(city: City, streetId: string, change: StreetChange, book: Rulebook): City {
  const old = findStreet(city, streetId);
  const roller = rollerOf(city, book);
  const part = roller.at('streets', old.id).at('character');
  const street = withStanding(old, change, book);

  const stays = trueRow(street) === trueRow(old) && (!old.truth.lair || street.tension === old.tension);
  const { gangs, gang } = stays ? { gangs: city.gangs } : gangFor(city, street, roller);
  street.truth = stays
    ? withTells(old.truth, part, street)
    : rollTruth(part, street, gang, settingOf(city, book), new Dealer());
  street.face = fittingFace(city, old, street, part);

  const { lair } = street.truth;
  const level = Number(city.recipe.options.level ?? COMMON_OPTIONS.level.default);
  const opened = lair ? [lairOpening(roller, old.id, lair, level)] : [];
  return {
    ...city,
    gangs,
    streets: city.streets.map((other) => (other === old ? street : other)),
    guardhouses: withGuardhouse(city, street),
    openings: stays ? city.openings : [...city.openings.filter(({ from }) => from !== old.id), ...opened],
  };
}

function withStanding(old: Street, change: StreetChange, book: Rulebook): Street {
  const whole = (name: string, value: number, max: number): number =>
    checkOption(
      name,
      { type: 'integer', min: book.number('city.least-tension'), max, about: '' },
      String(value),
    ) as number;
  const asked = (change.modifiers ?? old.modifiers).map((modifier) =>
    checkOption('modifier', { type: 'choice', choices: MODIFIERS, about: '' }, modifier),
  );
  const modifiers = MODIFIERS.filter((modifier) => asked.includes(modifier));
  const base =
    change.tension === undefined
      ? old.base
      : whole('tension', change.tension, MOST_TENSION) - sum(modifiers, (name) => book.number(`city.modifier.${name}`));
  const tension = dayTension({ base, modifiers }, book);
  if (typeof change.front === 'number' && whole('front', change.front, MOST_TENSION) >= tension)
    throw new BadInput(`A front must be milder than its street, which is T-${tension}. Raise the tension first.`);
  const front = change.front === undefined ? old.front : change.front;
  const wealth = modifiers.includes('rich') ? 'rich' : old.wealth === 'rich' ? 'mercantile' : old.wealth;
  return { ...old, base, modifiers, tension, wealth, front: front !== null && front < tension ? front : null };
}

function gangFor(city: City, street: Street, roller: Roller): { gangs: Gang[]; gang?: Gang } {
  const { gangs, quarters } = city;
  if (trueRow(street) !== ROW.held) return { gangs };
  const holderOf = (id: string): string | undefined => findStreet(city, id).truth.gang;
  return takeOver(roller, street, { gangs, quarters, holderOf }, settingOf(city, roller.book));
}

function withTells({ tells: old, ...truth }: Truth, part: Roller, street: Street): Truth {
  const tells = rollTells(part, street);
  return tells ? { ...truth, tells: old ?? tells } : truth;
}

function fittingFace(city: City, old: Street, street: Street, part: Roller): Face {
  const { book } = part;
  const { minority } = city.quarters.find(({ id }) => id === street.quarter)!;
  const around = { ...settingOf(city, book), minority, trade: street.trade, doors: doorsOf(city, street.id).length };
  const before = seemingOf(old, old.truth, around, book);
  const after = seemingOf(street, street.truth, around, book);
  const fresh = rollFace(part, street, after, around, new Dealer());
  const source = (aspect: 'lookTags' | 'moodTags' | 'modifiers'): Face =>
    before[aspect].join() === after[aspect].join() ? old.face : fresh;
  const { look, frontage } = source('lookTags');
  const { features } = source('modifiers');
  const face = { ...source('moodTags'), look, frontage, features };
  if (features === undefined) delete face.features;
  return face;
}

/** A street that gains the modifier needs a guardhouse for the map to draw. */
function withGuardhouse({ guardhouses }: City, { id, modifiers, path }: Street): City['guardhouses'] {
  const lacking = modifiers.includes('guardhouse') && !guardhouses.some(({ streets }) => streets.includes(id));
  return lacking ? [...guardhouses, { at: path[0]!, streets: [id] }] : guardhouses;
}

/** C1: puts the GM's own resident or fixed encounter in a street. It is the last of the city's `placed`. */
export function placeInStreet(
  city: City,
  streetId: string,
  { sort, name, text }: Pick<Placed, 'sort' | 'name' | 'text'>,
): City {
  const street = findStreet(city, streetId).id;
  if (name.trim() === '') throw new BadInput(`Give the ${sort} a name.`);
  // An id that still has a note is not used again, or the note would pass to a stranger.
  const taken = new Set([...city.placed.map(({ id }) => id), ...Object.keys(city.notes)]);
  let nth = 1;
  while (taken.has(`placed-${nth}`)) nth++;
  return { ...city, placed: [...city.placed, { id: `placed-${nth}`, name: name.trim(), street, sort, text }] };
}

export function removePlaced(city: City, placedId: string): City {
  return { ...city, placed: city.placed.filter(({ id }) => id !== placedId) };
}
