// Rerolling, locking, explaining and picking.
import { freshSeed } from '../../../base/fresh-seed.ts';
import { byId } from '../../../base/lists.ts';
import { editEntry, entryIn } from '../../../campaign/campaign.ts';
import { isSame } from '../../../campaign/merge.ts';
import type { Entry } from '../../../campaign/model.ts';
import { withChildrenChecked } from '../../../campaign/openings.ts';
import {
  pickResult,
  rerollPart,
  rerollRest,
  rollsAsSaved,
  rollsUnder,
  withLock,
  type Rules,
} from '../../../campaign/reroll.ts';
import type { RollRecord } from '../../../pack/ledger.ts';
import type { RuleNote } from '../../../pack/types.ts';
import type { Part } from '../../../place/kind.ts';
import { entryOf, update, type Change } from '../desk.ts';
import { recent } from '../recent.ts';
import { rulesOf } from '../views.ts';

export interface ExplainedRoll extends Omit<RollRecord, 'choices'> {
  note?: RuleNote;
  choiceCount: number;
  /** Drawn from a list whose rows are not equally likely, which no plain die would give. */
  weighted: boolean;
}

export interface Explanation {
  rolls: ExplainedRoll[];
  total: number;
  /** False where the place came from another version or other house rules, so that these may not be its rolls. */
  faithful: boolean;
}

/** A reroll that gives the same again looks broken, so it is tried this often. */
const TRIES = 4;
const MOST_CHOICES = 2000;
const explained = recent<RollRecord[]>(1);

export async function parts(
  placeId: string,
  id: string,
): Promise<{ parts: (Part & { locked: boolean })[]; locks: number }> {
  const { kind } = await rulesOf(placeId);
  const { place, locks = {} } = entryOf(placeId);
  return {
    parts: kind.parts(place, id).map((part) => ({ ...part, locked: Object.hasOwn(locks, part.path) })),
    locks: Object.keys(locks).length,
  };
}

/** The parts of a section whose rolls can be shown, then the path that holds them all and any other rolls of its own. */
export async function explainable(placeId: string, id: string): Promise<Part[]> {
  const { kind } = await rulesOf(placeId);
  const { place } = entryOf(placeId);
  const own = kind.parts(place, id);
  const [first = [], ...others] = own.map(({ path }) => path.split('.'));
  const parting = first.findIndex((step, index) => others.some((steps) => steps[index] !== step));
  const path = first.slice(0, parting < 0 ? undefined : parting).join('.');
  // All of a city's rolls would be far too many to read.
  const needless = own.some((part) => part.path === path) || (path === '' && place.kind === 'city');
  return needless ? own : [...own, { label: 'Every roll', path }];
}

async function steer(change: Change & { place: string }, edit: (entry: Entry, rules: Rules) => Entry): Promise<void> {
  const rules = await rulesOf(change.place);
  update(change, (now) =>
    withChildrenChecked(
      editEntry(now, change.place, (entry) => edit(entry, rules)),
      change.place,
      entryIn(now, change.place).place,
    ),
  );
}

export function reroll(place: string, section: string, path: string): Promise<void> {
  return steer({ label: 'reroll', place, section }, (entry, rules) => {
    for (let tries = 1; ; tries++) {
      const result = rerollPart(entry, path, freshSeed(), rules);
      if (tries === TRIES || !isSame({ ...result.place, recipe: entry.place.recipe }, entry.place)) return result;
    }
  });
}

export function rerollUnlocked(place: string): Promise<void> {
  return steer({ label: 'reroll', place }, (entry, rules) => rerollRest(entry, freshSeed(), rules));
}

export function pick(place: string, section: string, path: string, result: string | undefined): Promise<void> {
  return steer({ label: 'pick', place, section }, (entry, rules) => pickResult(entry, path, result, rules));
}

export function lock(place: string, section: string, part: Part, locked: boolean): void {
  update({ label: locked ? 'lock' : 'unlock', place, section }, (now) =>
    editEntry(now, place, (entry) => withLock(entry, part, locked)),
  );
}

async function rollsOf(placeId: string, path: string): Promise<RollRecord[]> {
  const rules = await rulesOf(placeId);
  const { place } = entryOf(placeId);
  return explained([place.recipe, path], () => rollsUnder(place, [path], rules));
}

/** `count` of the rolls under `path`, starting at `from`. */
export async function explain(placeId: string, path: string, from: number, count: number): Promise<Explanation> {
  const notes = byId((await import('../../../pack/built/notes.ts')).ruleNotes);
  const all = await rollsOf(placeId, path);
  const { book } = await rulesOf(placeId);
  const rolls = all.slice(from, from + count).map(({ choices = [], ...roll }): ExplainedRoll => {
    const table = book.tables.get(roll.source ?? '');
    const weighted = table !== undefined && table.dice === undefined && choices.some(({ p }) => p !== roll.p);
    return { ...roll, note: notes.get(roll.source ?? ''), choiceCount: choices.length, weighted };
  });
  return { rolls, total: all.length, faithful: rollsAsSaved(entryOf(placeId).place, book) };
}

/** What the roll at `rollPath`, within the part at `path`, could have given. */
export async function choices(
  placeId: string,
  path: string,
  rollPath: string,
): Promise<NonNullable<RollRecord['choices']>> {
  const all = await rollsOf(placeId, path);
  return all.find((roll) => roll.path === rollPath)?.choices?.slice(0, MOST_CHOICES) ?? [];
}
