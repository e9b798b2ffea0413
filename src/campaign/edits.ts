import { BadInput, quoted } from '../base/errors.ts';
import type { Place } from '../place/model.ts';
import { thingsIn } from '../place/things.ts';
import type { Entry } from './model.ts';
import { withRiversFollowed } from './region/rivers.ts';

const MOST_NAME = 200;

/** A name as typed, on one line. */
export function checkName(typed: string): string {
  const name = typed.replace(/\s+/g, ' ').trim();
  if (name === '') throw new BadInput('A name cannot be empty.');
  if (name.length > MOST_NAME) throw new BadInput(`A name can be at most ${MOST_NAME} characters long.`);
  return name;
}

/** Text mentions a thing by its id, so the new name shows everywhere. */
export function rename(entry: Entry, id: string, typed: string): Entry {
  if (!thingsIn(entry.place).has(id)) throw new BadInput(`There is nothing with the id ${quoted(id)} to rename.`);
  return withRenames(entry, { [id]: typed });
}

/** Gives each name to the thing with that id, where there is one. */
export function withRenames(entry: Entry, typed: Readonly<Record<string, string>>): Entry {
  if (Object.keys(typed).length === 0) return entry;
  const things = thingsIn(entry.place);
  const given = Object.entries(typed).flatMap(([id, name]) => (things.has(id) ? [[id, checkName(name)] as const] : []));
  const names = new Map<unknown, string>(given.map(([id, name]) => [things.get(id), name]));
  return {
    ...entry,
    place: withRiversFollowed(renamed(entry.place, names) as Place, entry.place),
    renames: { ...entry.renames, ...Object.fromEntries(given) },
  };
}

/** Copies only what lies on the way to a renamed thing. */
function renamed(value: unknown, names: Map<unknown, string>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    if (typeof value[0] !== 'object') return value;
    const items = value.map((item) => renamed(item, names));
    return items.some((item, index) => item !== value[index]) ? items : value;
  }
  let result = names.has(value) ? { ...value, name: names.get(value) } : value;
  for (const [key, field] of Object.entries(value)) {
    const changed = renamed(field, names);
    if (changed !== field) result = { ...result, [key]: changed };
  }
  return result;
}

/** An empty note is removed. */
export function withNote(place: Place, id: string, text: string): Place {
  const notes = { ...place.notes, [id]: text };
  if (text.trim() === '') delete notes[id];
  return { ...place, notes };
}
