// A three-way merge of plain JSON: how a reroll reaches a saved place without undoing the GM's edits.
import { byId } from '../base/lists.ts';

type Fields = Record<string, unknown>;
type Keyed = { id: string }[];

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isFields = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);
const isFieldsList = (value: unknown): value is Fields[] => Array.isArray(value) && value.every(isFields);
const isKeyed = (list: Fields[]): list is Keyed =>
  list.every(({ id }) => typeof id === 'string') && new Set(list.map(({ id }) => id)).size === list.length;

/** Whether two values would be saved alike. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isNested(a) || !isNested(b)) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (Array.isArray(b)) return false;
  for (const key in a) if (!isSame((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if (!(key in a) && (b as Fields)[key] !== undefined) return false;
  return true;
}

export interface Merged<T> {
  value: T;
  /** Whether `saved` differed from `before`, in more than a name, in something that the change touched. */
  clashed: boolean;
}

/** `saved`, changed as `before` was changed into `after`. Where both changed one value, `after` wins. */
export function merge<T>(saved: T, before: T, after: T): Merged<T> {
  let clashed = false;

  function mergeValue(ours: unknown, old: unknown, fresh: unknown): unknown {
    if (isSame(old, fresh)) return ours;
    if (isFields(ours) && isFields(old) && isFields(fresh)) return mergeFields(ours, old, fresh);
    if (isFieldsList(ours) && isFieldsList(old) && isFieldsList(fresh)) {
      if (isKeyed(ours) && isKeyed(old) && isKeyed(fresh)) return mergeKeyed(ours, old, fresh);
      if (ours.length === old.length && old.length === fresh.length)
        return fresh.map((item, index) => mergeValue(ours[index], old[index], item));
    }
    clashed ||= !isSame(ours, old);
    return fresh;
  }

  function mergeFields(ours: Fields, old: Fields, fresh: Fields): Fields {
    const merged: Fields = {};
    for (const key of Object.keys({ ...ours, ...fresh })) {
      const isName = key === 'name';
      const value = isName && old.name !== fresh.name ? fresh.name : mergeValue(ours[key], old[key], fresh[key]);
      clashed ||= !isName && !isNested(ours[key]) && ours[key] !== old[key];
      if (value !== undefined) merged[key] = value;
    }
    return merged;
  }

  /** What the GM removed stays away, and what they added stays, after the rolled things. */
  function mergeKeyed(ours: Keyed, old: Keyed, fresh: Keyed): unknown[] {
    const [oursById, oldById, freshById] = [byId(ours), byId(old), byId(fresh)];
    clashed ||= ours.length !== old.length || ours.some(({ id }) => !oldById.has(id));
    const rolled = fresh
      .filter(({ id }) => oursById.has(id) || !oldById.has(id))
      .map((item) => mergeValue(oursById.get(item.id), oldById.get(item.id), item));
    return [...rolled, ...ours.filter(({ id }) => !oldById.has(id) && !freshById.has(id))];
  }

  const value = mergeValue(saved, before, after) as T;
  return { value, clashed };
}
