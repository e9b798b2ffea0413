import { newCampaign } from '../../../campaign/campaign.ts';
import { checkName } from '../../../campaign/edits.ts';
import { announce, campaignId, switchTo, update } from '../desk.ts';
import { load, mark, shelf } from '../store.ts';

export { saveAgain, travel } from '../desk.ts';
export { erase, shelf } from '../store.ts';

/** Opens the campaign `wanted`, or else the one last used. If that fails, the desk still holds a blank one. */
export async function resume(wanted?: string): Promise<void> {
  announce();
  const live = (await shelf()).filter(({ deleted }) => !deleted);
  const found = live.find(({ id }) => id === wanted) ?? live[0];
  if (found) await open(found.id);
}

export async function open(id: string): Promise<void> {
  const stored = await load(id);
  await switchTo(stored.campaign, { id, stored });
  // This only orders the shelf, so a full disk is no reason to fail.
  await mark(id, { usedAt: Date.now() }).catch(console.warn);
}

export function start(name: string): Promise<void> {
  return switchTo(newCampaign(checkName(name)));
}

export function rename(typed: string): void {
  const name = checkName(typed);
  update({ label: 'rename' }, (now) => (now.name === name ? now : { ...now, name }));
}

/** A deleted campaign stays in storage until it is erased. */
export async function setDeleted(id: string, deleted: boolean): Promise<void> {
  if (deleted && id === campaignId()) await switchTo(undefined);
  await mark(id, { deleted });
}
