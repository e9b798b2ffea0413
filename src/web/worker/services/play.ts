// The Play panel's side of the worker.
import { freshSeed } from '../../../base/fresh-seed.ts';
import { packsInForce } from '../../../campaign/packs.ts';
import type { Action, Actions, Throw } from '../../../campaign/play/actions.ts';
import { placeAsPlayed } from '../../../campaign/play/as-played.ts';
import { haulText } from '../../../campaign/play/marking.ts';
import { perform, throwsFor } from '../../../campaign/play/perform.ts';
import { momentOf, placeOnScreen, playersScreen, type Moment } from '../../../campaign/play/screen.ts';
import { campaignLog, lastScene, standingOf, wholeHaul, type Standing } from '../../../campaign/play/standing.ts';
import { knowledgeOf, playOf, whereabouts } from '../../../campaign/play/state.ts';
import { loadKind } from '../../../catalog/kinds.ts';
import { fileStem } from '../../../export/file-name.ts';
import type { Rulebook } from '../../../pack/rulebook.ts';
import { clockText, minutesOfLight } from '../../../play/clock.ts';
import { lineBlocks } from '../../../play/log.ts';
import type { LogEntry, Play } from '../../../play/model.ts';
import { finishBlocks } from '../../../sheet/finish.ts';
import type { Block } from '../../../sheet/sheet.ts';
import { inUnits, type Units } from '../../../sheet/units.ts';
import { loadBook } from '../books.ts';
import { campaign, entryOf, update } from '../desk.ts';
import { recent } from '../recent.ts';

export interface Told extends Pick<LogEntry, 'title' | 'tagline' | 'trouble' | 'step'> {
  clock: string;
  blocks: Block[];
}

/** How play stands. */
export interface Table extends Pick<Play, 'party' | 'minute' | 'upheaval' | 'torches' | 'at'>, Omit<Moment, 'spot'> {
  /** Until the next dusk or dawn. */
  minutesOfLight: number;
  standing?: Standing;
  haul: string;
  /** What the last action brought. */
  recent: Told[];
}

/** Each follows "Undo". */
const LABELS: Record<keyof Actions, string> = {
  party: 'party change',
  set: 'conditions',
  wait: 'wait',
  arrive: 'arrival',
  mark: 'mark',
  roll: 'dice roll',
  note: 'log note',
  walk: 'walk',
  linger: 'stay',
  ask: 'question',
  seek: 'check',
  go: 'move',
  turn: 'turn',
  settle: 'fight',
  alarm: 'alarm',
  torch: 'torch',
  travel: 'journey',
  hear: 'rumour',
  trace: 'check',
  visit: 'visit',
};

export const playBook = (): Promise<Rulebook> => loadBook(packsInForce(campaign()));

function told({ title, tagline, trouble, step, minute, lines }: LogEntry, units: Units): Told {
  const nothing = (): undefined => undefined;
  const finish = { units, nameOf: nothing, note: nothing, hasSection: () => false, asides: () => [] };
  const blocks = finishBlocks(lineBlocks(lines), finish);
  return { title, tagline: tagline && inUnits(tagline, units), trouble, step, clock: clockText(minute), blocks };
}

export async function table(units: Units): Promise<Table> {
  const book = await playBook();
  const now = campaign();
  const { party, minute, upheaval, torches } = playOf(now);
  const at = whereabouts(now);
  return {
    ...momentOf(now, book),
    party,
    minute,
    upheaval,
    torches,
    at,
    minutesOfLight: minutesOfLight(minute, book),
    standing: at && standingOf(now, book),
    haul: haulText(wholeHaul(now)),
    recent: lastScene(now).map((entry) => told(entry, units)),
  };
}

export async function throws(action: Action): Promise<Throw[]> {
  const book = await playBook();
  return throwsFor(campaign(), action, book);
}

/** Gives where the party is afterwards. */
export async function act(action: Action, typed: (number | undefined)[]): Promise<Play['at']> {
  const book = await playBook();
  const from = ['walk', 'go', 'arrive', 'seek', 'travel', 'visit'].includes(action.do)
    ? whereabouts(campaign())
    : undefined;
  update({ label: LABELS[action.do], place: from?.place, section: from?.spot }, (now) =>
    perform(now, action, { book, seed: freshSeed(), typed }),
  );
  return whereabouts(campaign());
}

/** The newest first. */
export function log(units: Units, from: number, count: number): { entries: Told[]; total: number } {
  const all = playOf(campaign()).log;
  const entries = all.toReversed().slice(from, from + count);
  return { entries: entries.map((entry) => told(entry, units)), total: all.length };
}

export async function logFile(): Promise<File> {
  const { toMarkdown } = await import('../../../export/markdown.ts');
  const sheet = campaignLog(campaign());
  return new File([toMarkdown(sheet)], `${fileStem(sheet.title)}.md`, { type: 'text/markdown' });
}

const views = recent<string>(1);
let lastView: string | undefined;

/** For the players' window. The view, as JSON, is left out where it is the one last given, unless it is wanted `afresh`. */
export async function screen(afresh: boolean): Promise<{ moment: Moment; view?: Blob }> {
  const kindOnScreen = (): ReturnType<typeof entryOf>['place']['kind'] | undefined => {
    const id = placeOnScreen(campaign());
    return id === undefined ? undefined : entryOf(id).place.kind;
  };
  const name = kindOnScreen();
  const [book, kind] = await Promise.all([playBook(), name && loadKind(name)]);
  if (name !== kindOnScreen()) return screen(afresh);
  const now = campaign();
  const id = placeOnScreen(now);
  // A great city's view is large, and does not depend on the streets walked.
  const known = id === undefined ? {} : { ...knowledgeOf(now, id), ...(name === 'city' && { seen: [] }) };
  const { notes: _unseen, ...played } = id === undefined ? { notes: {} } : placeAsPlayed(now, id);
  const view = views([...Object.values(played), book, JSON.stringify(known)], () =>
    JSON.stringify(playersScreen(now, kind, book).view ?? null),
  );
  const isNew = afresh || view !== lastView;
  lastView = view;
  return { moment: momentOf(now, book), ...(isNew && { view: new Blob([view]) }) };
}
