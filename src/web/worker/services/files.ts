import { withEntry } from '../../../campaign/campaign.ts';
import { fileStem } from '../../../export/file-name.ts';
import { keptCampaign, noteDownloaded, switchTo, update } from '../desk.ts';
import { newPlaceId } from './places.ts';

export function campaignFile(): File {
  const campaign = keptCampaign();
  noteDownloaded();
  return new File([JSON.stringify(campaign), '\n'], `${fileStem(campaign.name)}.json`, { type: 'application/json' });
}

/** A campaign opens beside those already here. A lone place joins the open campaign, and its id is given. */
export async function importFile(file: File): Promise<string | undefined> {
  const { checkSavedSize, readSaved } = await import('../../../campaign/read.ts');
  checkSavedSize(file.size, file.name);
  const saved = readSaved(await file.text(), file.name);
  if (saved.kind === 'campaign') return switchTo(saved).then(() => undefined);
  const place = newPlaceId(saved);
  update({ label: 'import', place }, (now) => withEntry(now, place, { place: saved }));
  return place;
}
