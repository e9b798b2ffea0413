// Campaigns in IndexedDB. Each place is a record of its own, so that a note does not rewrite a whole region.
import { openDB, type DBSchema } from 'idb';
import { BadInput, quoted } from '../../base/errors.ts';
import type { Campaign, Entry } from '../../campaign/model.ts';
import { FORMAT } from '../../place/roll.ts';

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
  revision: number;
}

interface Schema extends DBSchema {
  shelf: { key: string; value: Shelved };
  /** JSON, by campaign and place id. Under the place id '' is the rest of the campaign. */
  records: { key: [string, string]; value: string };
}

const database = openDB<Schema>('fellmark', 1, {
  upgrade(made) {
    made.createObjectStore('shelf', { keyPath: 'id' });
    made.createObjectStore('records');
  },
});

/** The most lately used first. */
export async function shelf(): Promise<Shelved[]> {
  return (await (await database).getAll('shelf')).sort((a, b) => b.usedAt - a.usedAt);
}

export async function load(id: string): Promise<Stored> {
  const reading = (await database).transaction(['shelf', 'records']);
  const shelved = await reading.objectStore('shelf').get(id);
  if (!shelved) throw new BadInput('That campaign is no longer in this browser.');
  const texts = await Promise.all(
    ['', ...shelved.placeIds].map((key) => reading.objectStore('records').get([id, key])),
  );
  const [rest, ...entries] = texts.map((text) => JSON.parse(text!)) as [Campaign, ...Entry[]];
  if (rest.format > FORMAT)
    throw new BadInput(`${quoted(shelved.name)} was saved by a newer Fellmark. It is untouched; update to open it.`);
  const places = Object.fromEntries(entries.map((entry, index) => [shelved.placeIds[index]!, entry]));
  return { campaign: { ...rest, places }, revision: shelved.revision };
}

/** Writes what differs from `before`, all or nothing. Gives nothing if storage no longer holds `before`. */
export async function save(id: string, campaign: Campaign, before?: Stored): Promise<Stored | undefined> {
  const { places, name } = campaign;
  const earlier = before?.campaign.places ?? {};
  const placeIds = Object.keys(places);
  const revision = (before?.revision ?? 0) + 1;
  const changed = placeIds.filter((key) => places[key] !== earlier[key]).map((key) => [key, places[key]] as const);
  const texts = [['', { ...campaign, places: {} }] as const, ...changed].map(
    ([key, value]) => [key, JSON.stringify(value)] as const,
  );
  // "Saved" is shown only once it is on the disk.
  const writing = (await database).transaction(['shelf', 'records'], 'readwrite', { durability: 'strict' });
  const [shelves, records] = [writing.objectStore('shelf'), writing.objectStore('records')];
  if ((await shelves.get(id))?.revision !== before?.revision) return undefined;
  await Promise.all([
    writing.done,
    ...texts.map(([key, text]) => records.put(text, [id, key])),
    ...Object.keys(earlier)
      .filter((key) => !Object.hasOwn(places, key))
      .map((key) => records.delete([id, key])),
    shelves.put({ id, name, placeIds, revision, usedAt: Date.now() }),
  ]);
  return { campaign, revision };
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
    writing.objectStore('records').delete(IDBKeyRange.bound([id], [id, []])),
  ]);
}
