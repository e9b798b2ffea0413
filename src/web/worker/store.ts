// Campaigns in IndexedDB. Each piece of one is a record of its own.
import { openDB, type DBSchema } from 'idb';
import { BadInput, quoted } from '../../base/errors.ts';
import type { Campaign } from '../../campaign/model.ts';
import { FORMAT } from '../../place/roll.ts';
import { isUnchanged, joined, piecesOf, type Path, type Piece } from './pieces.ts';

export interface Shelved {
  id: string;
  name: string;
  placeIds: string[];
  /** Counts saves, so that a tab can tell when another has saved since it last looked. */
  revision: number;
  usedAt: number;
  deleted?: boolean;
}

/** A campaign as it stands in storage. */
export interface Stored {
  campaign: Campaign;
  pieces: Map<string, Piece>;
  revision: number;
}

interface Schema extends DBSchema {
  shelf: { key: string; value: Shelved };
  /** JSON, by campaign id and path. */
  records: { key: [string, ...Path]; value: string };
}

const database = openDB<Schema>('fellmark', 1, {
  upgrade(made) {
    made.createObjectStore('shelf', { keyPath: 'id' });
    made.createObjectStore('records');
  },
});

const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The most lately used first. */
export async function shelf(): Promise<Shelved[]> {
  return (await (await database).getAll('shelf')).sort((a, b) => b.usedAt - a.usedAt);
}

export async function load(id: string): Promise<Stored> {
  const reading = (await database).transaction(['shelf', 'records']);
  const shelved = await reading.objectStore('shelf').get(id);
  if (!shelved) throw new BadInput('That campaign is no longer in this browser.');
  const records = reading.objectStore('records');
  const [keys, texts] = await Promise.all([records.getAllKeys(recordsOf(id)), records.getAll(recordsOf(id))]);
  const pieces = keys.map(([, ...path], index) => ({ path, value: JSON.parse(texts[index]!) as unknown }));
  if ((pieces[0]!.value as Campaign).format > FORMAT)
    throw new BadInput(`${quoted(shelved.name)} was saved by a newer Fellmark. It is untouched; update to open it.`);
  const campaign = joined(pieces);
  return { campaign, pieces: piecesOf(campaign), revision: shelved.revision };
}

/** Writes what differs from `before`, all or nothing. Gives nothing if storage no longer holds `before`. */
export async function save(id: string, campaign: Campaign, before?: Stored): Promise<Stored | undefined> {
  const pieces = piecesOf(campaign);
  const revision = (before?.revision ?? 0) + 1;
  const changed = [...pieces].flatMap(([key, piece]) =>
    isUnchanged(piece, before?.pieces.get(key)) ? [] : { path: piece.path, text: JSON.stringify(piece.value) },
  );
  const gone = [...(before?.pieces ?? [])].filter(([key]) => !pieces.has(key));
  // "Saved" is shown only once it is on the disk.
  const writing = (await database).transaction(['shelf', 'records'], 'readwrite', { durability: 'strict' });
  const [shelves, records] = [writing.objectStore('shelf'), writing.objectStore('records')];
  if ((await shelves.get(id))?.revision !== before?.revision) return undefined;
  await Promise.all([
    writing.done,
    ...changed.map(({ path, text }) => records.put(text, [id, ...path])),
    ...gone.map(([, { path }]) => records.delete([id, ...path])),
    shelves.put({ id, name: campaign.name, placeIds: Object.keys(campaign.places), revision, usedAt: Date.now() }),
  ]);
  return { campaign, pieces, revision };
}

export async function mark(id: string, marks: Partial<Pick<Shelved, 'deleted' | 'usedAt'>>): Promise<void> {
  const writing = (await database).transaction('shelf', 'readwrite');
  const shelved = await writing.store.get(id);
  await Promise.all([writing.done, shelved && writing.store.put({ ...shelved, ...marks })]);
}

export async function erase(id: string): Promise<void> {
  const writing = (await database).transaction(['shelf', 'records'], 'readwrite');
  await Promise.all([
    writing.done,
    writing.objectStore('shelf').delete(id),
    writing.objectStore('records').delete(recordsOf(id)),
  ]);
}
