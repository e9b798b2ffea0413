import type { VNode } from 'preact';
import { inWords } from '../ui/in-words.ts';
import type { ListedRule } from '../worker/services/house-rules.ts';

/** The tables that a GM's own most often stand in for. */
const MOST_WANTED = [
  'creature.any',
  'trap.any',
  'treasure.valuable',
  'treasure.magic-item',
  'treasure.mushroom',
  'people.given',
  'people.family',
  'people.place',
];

export const subjectOf = ({ id }: { id: string }): string => inWords(id.split('.')[0]!);

export function mostWantedFirst(tables: ListedRule[]): ListedRule[] {
  const wanted = MOST_WANTED.flatMap((id) => tables.find((table) => table.id === id) ?? []);
  return [...new Set([...wanted, ...tables])];
}

/** Every table by its title, for a `select`. */
export function TableOptions({ tables }: { tables: ListedRule[] }): VNode {
  const groups = Map.groupBy(mostWantedFirst(tables), (table) =>
    MOST_WANTED.includes(table.id) ? 'Common tables' : `${subjectOf(table)} tables`,
  );
  return (
    <>
      {[...groups].map(([label, within]) => (
        <optgroup key={label} label={label}>
          {within.map(({ id, about }) => (
            <option key={id} value={id}>
              {about || id}
            </option>
          ))}
        </optgroup>
      ))}
    </>
  );
}
