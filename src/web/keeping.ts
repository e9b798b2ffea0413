// Files in and out, and the guards around unsaved work.
import { effect } from '@preact/signals';
import { services } from './client.ts';
import { showPlace } from './navigation.ts';
import { desk, place } from './state.ts';
import { attempt, notify } from './work.ts';

const LINK_LIFE_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export async function downloadCampaign(): Promise<void> {
  await attempt('Writing the campaign', async () => download(await services.files.campaignFile()));
}

/** Gives whether it opened. */
export async function importFile(file: File): Promise<boolean | undefined> {
  return attempt(`Reading ${file.name}`, async () => {
    const id = await services.files.importFile(file);
    if (id) showPlace(id);
    const { name } = desk.peek();
    notify({
      text: id ? `Added to ${name}.` : `Opened ${name} as a campaign of its own. Your others are as they were.`,
    });
    return true;
  });
}

export async function copyLink(): Promise<void> {
  await attempt('Copying the link', async () => {
    await navigator.clipboard.writeText(location.href);
    const copied = 'Link copied. It shows every secret, so it is not for players.';
    if (!place.peek()?.kept) return notify({ text: copied });
    notify({
      text: `${copied} It holds your rerolls and names, but your notes and other edits travel only in a file.`,
      warning: true,
      action: { label: 'Download', run: downloadCampaign },
    });
  });
}

export function guardWork(): void {
  addEventListener('beforeunload', (event) => desk.peek().save !== 'saved' && event.preventDefault());
  let asked = false;
  effect(() => {
    if (asked || !desk.value.places.some(({ kept }) => kept)) return;
    asked = true;
    void navigator.storage?.persist();
  });
}
