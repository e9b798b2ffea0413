// Rerolling, locking, explaining and picking.
import { BadInput } from '../../../base/errors.ts';
import { byId } from '../../../base/lists.ts';
import { editEntry } from '../../../campaign/campaign.ts';
import { streetsMoved } from '../../../campaign/city-edits.ts';
import { withLock } from '../../../campaign/locks.ts';
import { isSame, merge } from '../../../campaign/merge.ts';
import type { Entry } from '../../../campaign/model.ts';
import { withChildrenChecked } from '../../../campaign/openings.ts';
import { packsFor } from '../../../campaign/packs.ts';
import { rollsAsSaved, rollsUnder } from '../../../campaign/reroll.ts';
import type { RollRecord } from '../../../pack/ledger.ts';
import { parseTemplate } from '../../../pack/template.ts';
import type { Pack, RuleNote } from '../../../pack/types.ts';
import type { Part } from '../../../place/kind.ts';
import type { Recipe } from '../../../place/model.ts';
import { campaign, entryOf, update } from '../desk.ts';
import { isSlowToRoll, packed, unpacked } from '../packing.ts';
import { rulesOf } from '../views.ts';
import { steered, type Steer } from './steering.ts';

export interface ExplainedRoll extends Omit<RollRecord, 'choices'> {
  note?: RuleNote;
  choiceCount: number;
  /** Drawn from a list whose rows are not equally likely, which no plain die would give. */
  weighted: boolean;
  /** Where the die chose among a row's own words, those words. */
  words?: string[];
}

export interface Explanation {
  rolls: ExplainedRoll[];
  total: number;
  /** False where the place came from another version or other house rules, so that these may not be its rolls. */
  faithful: boolean;
}

const MOST_CHOICES = 2000;
let explained: { recipe: Recipe; path: string; rolls: RollRecord[] } | undefined;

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

/** Gives how many streets it moved. */
function keepSteered(place: string, section: string, how: Steer, edit: (entry: Entry) => Entry): number {
  const earlier = entryOf(place).place;
  update({ label: how.sort === 'pick' ? 'pick' : 'reroll', place, section }, (now) =>
    withChildrenChecked(editEntry(now, place, edit), place, earlier),
  );
  return streetsMoved(earlier, entryOf(place).place);
}

export async function steer(place: string, section: string, how: Steer): Promise<number> {
  const rules = await rulesOf(place);
  return keepSteered(place, section, how, (entry) => steered(entry, how, rules));
}

const packsOf = (placeId: string): Pack[] => packsFor(campaign(), entryOf(placeId).place.recipe);

/** Whether the work should go to a worker that the GM can stop. Rerolling around locks takes many rolls. */
export function isSlow(placeId: string, how?: Steer): boolean {
  const { place, locks = {} } = entryOf(placeId);
  return isSlowToRoll(place.recipe.options) || (how?.sort === 'rest' && Object.keys(locks).length > 0);
}

/** The entry that another worker is steering. */
let lent: Entry | undefined;

export function lend(placeId: string): Uint8Array {
  lent = entryOf(placeId);
  return packed([lent, packsOf(placeId)]);
}

export function takeBack(place: string, section: string, how: Steer, bytes: Uint8Array): number {
  if (entryOf(place) !== lent)
    throw new BadInput('The place was changed while it was being rerolled. That change stands; reroll again.');
  // Merging keeps the very objects that did not change, so that they are not saved again.
  return keepSteered(place, section, how, (entry) => merge(entry, entry, unpacked<Entry>(bytes)).value);
}

export function lock(place: string, section: string, part: Part, locked: boolean): void {
  update({ label: locked ? 'lock' : 'unlock', place, section }, (now) =>
    editEntry(now, place, (entry) => withLock(entry, part, locked)),
  );
}

/** What another worker needs to explain `path`; nothing if that is quick, or was done last. */
export function toExplain(placeId: string, path: string): [Recipe, Pack[]] | undefined {
  const { recipe } = entryOf(placeId).place;
  return isSlow(placeId) && !isExplained(recipe, path) ? [recipe, packsOf(placeId)] : undefined;
}

/** Takes the rolls that another worker made of `recipe`, unless the place has been rerolled since. */
export function learn(placeId: string, path: string, recipe: Recipe, rolls: RollRecord[]): void {
  if (isSame(recipe, entryOf(placeId).place.recipe)) explained = { recipe, path, rolls };
}

const isExplained = (recipe: Recipe, path: string): boolean =>
  explained?.path === path && isSame(explained.recipe, recipe);

async function rollsOf(placeId: string, path: string): Promise<RollRecord[]> {
  const rules = await rulesOf(placeId);
  const { recipe } = entryOf(placeId).place;
  if (!isExplained(recipe, path)) explained = { recipe, path, rolls: rollsUnder({ recipe }, [path], rules) };
  return explained!.rolls;
}

/** The words of a slot such as `{red|green}`, for the roll that filled it. It is numbered under its row's roll. */
function wordsOf({ path, source, dice }: RollRecord, all: RollRecord[]): string[] | undefined {
  const [, rowPath, number] = /^(.*)\.(\d+)$/.exec(path) ?? [];
  const row = source === undefined ? all.find((roll) => roll.path === rowPath) : undefined;
  const slot = parseTemplate(String(row?.result ?? '')).filter((piece) => typeof piece !== 'string')[
    Number(number) - 1
  ];
  return slot?.sort === 'choice' && dice === `1d${slot.options.length}` ? slot.options : undefined;
}

/** `count` of the rolls under `path`, starting at `from`. */
export async function explain(placeId: string, path: string, from: number, count: number): Promise<Explanation> {
  const notes = byId((await import('../../../pack/built/notes.ts')).ruleNotes);
  const all = await rollsOf(placeId, path);
  const { book } = await rulesOf(placeId);
  // A draw that could give only one thing explains nothing.
  const open = all.filter(({ p, pinned, source }) => pinned || p !== 1 || !book.tables.has(source ?? ''));
  const rolls = open.slice(from, from + count).map(({ choices = [], ...roll }): ExplainedRoll => {
    const table = book.tables.get(roll.source ?? '');
    const weighted = table !== undefined && table.dice === undefined && choices.some(({ p }) => p !== roll.p);
    return {
      ...roll,
      note: notes.get(roll.source ?? ''),
      choiceCount: choices.length,
      weighted,
      words: wordsOf(roll, all),
    };
  });
  return { rolls, total: open.length, faithful: rollsAsSaved(entryOf(placeId).place, book) };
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
