import { editPlace } from '../../../campaign/campaign.ts';
import { withBuilding } from '../../../campaign/city-edits.ts';
import { withNote } from '../../../campaign/edits.ts';
import { renameIn } from '../../../campaign/openings.ts';
import { thingsIn } from '../../../place/things.ts';
import { allSections } from '../../../sheet/sheet.ts';
import { entryOf, update } from '../desk.ts';
import { rulesOf } from '../views.ts';

export function note(place: string, section: string, text: string): void {
  update({ label: 'note', place, section, joins: true }, (now) =>
    editPlace(now, place, (before) => withNote(before, section, text)),
  );
}

/** What can be renamed from a section: its own subject, then whatever it mentions. */
export async function names(placeId: string, id: string): Promise<{ id: string; name: string }[]> {
  const { kind, book } = await rulesOf(placeId);
  const place = withBuilding(entryOf(placeId).place, id, book);
  const section =
    allSections(kind.gm.describe(place, book)).find((one) => one.id === id) ?? kind.gm.entry?.(place, id, book);
  const text = JSON.stringify([section?.title, section?.tagline, section?.body()]);
  const mentioned = Array.from(text.matchAll(/\{@([^{}]+)\}/g), (match) => match[1]!);
  const things = thingsIn(place);
  return [...new Set([id, ...mentioned])].flatMap((one) =>
    things.has(one) ? { id: one, name: things.get(one)!.name } : [],
  );
}

/** `typed` holds the new names, by id. */
export async function rename(place: string, section: string, typed: Record<string, string>): Promise<void> {
  if (Object.keys(typed).length === 0) return;
  const { book } = await rulesOf(place);
  update({ label: 'rename', place, section }, (now) =>
    Object.entries(typed).reduce(
      (result, [id, name]) => renameIn(result, place, id, name),
      editPlace(now, place, (before) => withBuilding(before, section, book)),
    ),
  );
}
