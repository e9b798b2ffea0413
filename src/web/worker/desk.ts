// The open campaign. Every change to it goes through `update`, which saves it and makes it undoable.
import { BadInput, quoted } from '../../base/errors.ts';
import { entryIn, hasPlace, newCampaign, withEntry, withoutPlace } from '../../campaign/campaign.ts';
import { linkTo } from '../../campaign/link.ts';
import type { Campaign, Entry } from '../../campaign/model.ts';
import type { KindName } from '../../place/model.ts';
import { Keeper, type KeeperEvents, type SaveState } from './keeper.ts';
import type { Stored } from './store.ts';

export interface PlaceSummary extends Pick<Entry, 'parent'> {
  id: string;
  kind: KindName;
  name: string;
  link: string;
  /** False for a place that was rolled and only looked at. */
  kept: boolean;
}

/** What the page knows of the campaign. It is sent after every change, ahead of the answer to the call that made it. */
export interface DeskState {
  id: string;
  name: string;
  /** Rises with every change. */
  revision: number;
  places: PlaceSummary[];
  undo?: string;
  redo?: string;
  save: SaveState;
}

export interface Change {
  /** Follows "Undo", as in "Undo reroll". */
  label: string;
  /** The place and section that undoing it goes back to. */
  place?: string;
  section?: string;
  /** A run of changes with the same label, place and section is undone as one, as when typing. */
  joins?: boolean;
}

type Step = Change & { campaign: Campaign };

const UNNAMED = 'My campaign';
const MOST_STEPS = 200;

const events: KeeperEvents = {
  changed: announce,
  overtaken(theirs) {
    // Undoing from here would undo the other tab's work too.
    [kept, past, future] = [theirs, [], []];
    revision++;
  },
  forked() {
    const name = `${kept.name} (second copy)`;
    postMessage({
      notice: `Another tab changed this campaign at the same time. Nothing is lost: this tab's version is now ${quoted(name)}.`,
    });
    settle({ ...kept, name });
  },
};

let kept = newCampaign(UNNAMED);
let keeper = new Keeper(events);
let draft: [id: string, entry: Entry] | undefined;
let past: Step[] = [];
let future: Step[] = [];
let revision = 0;
let downloaded: Campaign | undefined;

/** The campaign as it is saved. */
export const keptCampaign = (): Campaign => kept;

/** The campaign with the place that was last rolled, whether or not that has been kept. */
export function campaign(): Campaign {
  return draft && !hasPlace(kept, draft[0]) ? withEntry(kept, ...draft) : kept;
}

export const entryOf = (placeId: string): Entry => entryIn(campaign(), placeId);

/** `edit` must not wait on anything: load what it needs first. */
export function update(change: Change, edit: (campaign: Campaign) => Campaign): void {
  const before = campaign();
  const after = edit(before);
  if (after === before) return;
  const last = past.at(-1);
  const joined =
    change.joins &&
    !future.length &&
    (['label', 'place', 'section'] as const).every((field) => last?.[field] === change[field]);
  if (!joined) past = [...past.slice(1 - MOST_STEPS), { ...change, campaign: kept }];
  future = [];
  if (draft && !hasPlace(after, draft[0])) draft = undefined;
  settle(withoutIdleDraft(after));
}

/** A rolled place joins the campaign once it is changed, or anything else refers to it. */
function withoutIdleDraft(after: Campaign): Campaign {
  if (!draft || hasPlace(kept, draft[0]) || after.places[draft[0]] !== draft[1]) return after;
  const references = JSON.stringify([after.play, Object.values(after.places).map(({ parent }) => parent)]);
  return references.includes(draft[0]) ? after : withoutPlace(after, draft[0]);
}

export function setDraft(id: string, entry: Entry): void {
  draft = [id, entry];
  revision++;
  announce();
}

export function travel(way: 'undo' | 'redo'): Change | undefined {
  const [from, to] = way === 'undo' ? [past, future] : [future, past];
  const step = from.pop();
  if (!step) return undefined;
  const { campaign: target, ...change } = step;
  to.push({ ...change, campaign: kept });
  settle(target);
  return change;
}

/** Puts another campaign on the desk: one from storage, or a new one, which is saved unless it is blank. */
export async function switchTo(next: Campaign | undefined, from?: { id: string; stored: Stored }): Promise<void> {
  await keeper.settled();
  if (keeper.state !== 'saved' && downloaded !== kept)
    throw new BadInput('This campaign has changes that could not be saved. Download it before opening another.');
  keeper.close();
  keeper = new Keeper(events, from?.id, from?.stored);
  [kept, draft, past, future] = [next ?? newCampaign(UNNAMED), undefined, [], []];
  revision++;
  if (next && !from) keeper.keep(next);
  announce();
}

export const campaignId = (): string => keeper.id;

export function noteDownloaded(): void {
  downloaded = kept;
}

export function saveAgain(): void {
  settle(kept);
}

function settle(next: Campaign): void {
  kept = next;
  revision++;
  keeper.keep(next);
  announce();
}

export function announce(): void {
  const places = Object.entries(campaign().places).map(([id, entry]): PlaceSummary => {
    const { kind, name } = entry.place;
    return { id, kind, name, parent: entry.parent, link: linkTo(entry), kept: hasPlace(kept, id) };
  });
  const [undo, redo] = [past.at(-1)?.label, future.at(-1)?.label];
  const desk: DeskState = { id: keeper.id, name: kept.name, revision, places, undo, redo, save: keeper.state };
  postMessage({ desk });
}
