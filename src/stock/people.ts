import { capitalised } from '../base/grammar.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Row } from '../pack/types.ts';
import { CULTURES, type Culture } from './cultures.ts';
import type { Person } from './model.ts';

export interface PersonQuery {
  id: string;
  culture: Culture;
  /** Keeps given names, looks, manners, wants and secrets from repeating. */
  used?: Set<Row>;
}

export function rollPerson(roller: Roller, name: string | number, { id, culture, used }: PersonQuery): Person {
  const part = roller.at(name);
  const options = { tags: [culture], used };
  return {
    id,
    name: used ? rollNewName(part, 'name', culture, used) : rollName(part, 'name', culture),
    look: part.text('look', 'people.look', options),
    manner: part.text('manner', 'people.manner', options),
    want: part.text('want', 'people.want', options),
    secret: part.text('secret', 'people.secret', options),
  };
}

/** A whole name, or one `part` of it. */
export function rollName(
  roller: Roller,
  name: string | number,
  culture: Culture,
  part: 'name' | 'given' | 'family' = 'name',
): string {
  return roller.text(name, `people.${part}`, { tags: [culture] });
}

/** A whole name whose given name is not among the `used` rows, and is added to them. */
export function rollNewName(roller: Roller, name: string | number, culture: Culture, used: Set<Row>): string {
  const tags = [culture];
  const given = roller.book.pool('people.given', tags).rows;
  const drawn = new Set<Row>(given.filter((row) => used.has(row)));
  const whole = roller.text(name, 'people.name', { tags, used: drawn });
  for (const row of given) if (drawn.has(row)) used.add(row);
  return whole;
}

/** One word, for a settlement or any other place. */
export function rollPlaceName(roller: Roller, name: string | number, culture: Culture): string {
  return roller.text(name, 'people.place', { tags: [culture] });
}

/** Any culture, or any but the one given. */
export function rollCulture(roller: Roller, name: string | number, except?: Culture): Culture {
  const others = CULTURES.filter((culture) => culture !== except);
  const { text } = roller.pick(name, 'people.culture', { where: (row) => row.text !== except });
  // A GM's own rows have no names to go with them.
  return others.find((culture) => culture === text) ?? roller.stream(name).pick(others);
}

/** The people's name, which also serves as an adjective, and a phrase on how a stranger knows them. */
export function cultureNotes(book: Rulebook, culture: Culture): { name: string; about: string } {
  const row = book.table('people.culture').rows.find(({ text }) => text === culture);
  return { name: row?.name ?? capitalised(culture), about: row?.about ?? '' };
}
