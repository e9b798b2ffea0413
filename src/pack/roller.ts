import { nearestHint } from '../base/errors.ts';
import { percent } from '../base/grammar.ts';
import { readableSeed } from '../base/readable-seed.ts';
import type { Dice, Values } from '../dice/compile.ts';
import { packDice, type Chance } from '../dice/pack-forms.ts';
import { childKey, seedKey, Stream, type StreamKey } from '../dice/stream.ts';
import { fillTemplate, type FillOptions } from './fill.ts';
import { Ledger, type RollRecord, type Steering } from './ledger.ts';
import type { Pool } from './pool.ts';
import { diceChoices, diceValues, readAnswer, weightedChoices, type Choices } from './records.ts';
import { narrowed, type Rulebook } from './rulebook.ts';
import type { ChanceId, DiceId, Row, RowOf, Table, TableId } from './types.ts';

export interface PickOptions<R = Row> extends FillOptions {
  /** Leaves out rows that fail, unless all do. */
  where?: (row: R) => boolean;
}

/** Drawing again until a row suits means that ruling out one row changes only the draws that hit it. */
const REDRAWS = 12;

/**
 * Rolls for one part of a place. Every roll has a name, and a stream of its own keyed by the seed and its path, so no
 * roll disturbs another. Within a part each name is used once, and has no dot in it.
 */
export class Roller {
  readonly book: Rulebook;
  readonly ledger: Ledger | undefined;
  /** Whether anything beneath is pinned or reseeded, so that this part may roll otherwise than `unsteered()` does. */
  readonly isSteered: boolean;
  readonly #key: StreamKey;
  readonly #path: string;

  private constructor(book: Rulebook, ledger: Ledger | undefined, key: StreamKey, path: string, mayBeSteered = true) {
    this.book = book;
    this.ledger = ledger;
    this.isSteered = mayBeSteered && ledger !== undefined && ledger.steersBeneath(path);
    this.#key = key;
    this.#path = path;
  }

  static start(book: Rulebook, seed: string, steering: Steering = {}): Roller {
    return new Roller(book, Ledger.for(steering), seedKey(seed), '');
  }

  /** The roller for a part of this part, or for item `index` of it: `at('floors', 3)`. */
  at(name: string | number, index?: string | number): Roller {
    const path = this.ledger ? (this.#path ? `${this.#path}.${name}` : String(name)) : '';
    const partSeed = this.isSteered ? this.ledger!.partSeed(path) : undefined;
    const key =
      partSeed === undefined ? childKey(this.#key, String(name)) : path.split('.').reduce(childKey, seedKey(partSeed));
    const part = new Roller(this.book, this.ledger, key, path, this.isSteered);
    return index === undefined ? part : part.at(index);
  }

  /** This part as it would roll with nothing pinned or reseeded beneath it, so that a change need not spread. */
  unsteered(): Roller {
    return new Roller(this.book, undefined, this.#key, '');
  }

  /** Raw chance, for laying out and drawing. It is neither explained nor pinned. */
  stream(name: string | number): Stream {
    return new Stream(this.at(name).#key);
  }

  /** A seed for another place that this one opens into. */
  seed(name: string): string {
    const stream = this.stream(name);
    return readableSeed((count) => stream.below(count));
  }

  /** Rolls a rule of the pack, or dice from a table row (`packDice(row.count)`). */
  roll(name: string | number, rule: DiceId | Dice, values?: Values): number {
    const dice = typeof rule === 'string' ? this.book.dice(rule) : rule;
    const spot = this.at(name);
    if (!this.ledger) return dice.roll(new Stream(spot.#key), values);
    const choices = (): Choices => diceChoices(dice, values);
    const pinned = this.ledger.pinned(
      spot.#path,
      (pin) => choices().find(({ result }) => pin !== '' && result === Number(pin))?.result as number | undefined,
      () => `It is a result of ${dice.text}, from ${choices()[0]?.result} to ${choices().at(-1)?.result}.`,
    );
    const faces: number[] = [];
    const result = pinned ?? dice.roll(new Stream(spot.#key), values, faces);
    spot.#record(rule, pinned, choices, { dice: dice.text, faces, result, values: diceValues(dice, values) });
    return result;
  }

  /** One of `items`, which must not be empty, by a die with a face for each. */
  oneOf<T>(name: string | number, items: readonly T[]): T {
    return items[this.roll(name, packDice(`1d${items.length}`)) - 1]!;
  }

  /** Tries a chance of the pack, one from a table row (`packChance(row.monsters)`), or one worked out from 0 to 1. */
  chance(name: string | number, rule: ChanceId | Chance | number): boolean {
    const chance =
      typeof rule === 'string' ? this.book.chance(rule) : typeof rule === 'number' ? exactChance(rule) : rule;
    const spot = this.at(name);
    if (!this.ledger) return chance.test(new Stream(spot.#key));
    const pinned = this.ledger.pinned(spot.#path, readAnswer, () => 'It is yes or no.');
    const faces: number[] = [];
    const happened = pinned ?? chance.test(new Stream(spot.#key), faces);
    const choices = (): Choices => [
      { result: 'yes', p: chance.p },
      { result: 'no', p: 1 - chance.p },
    ];
    spot.#record(rule, pinned, choices, { dice: chance.text, faces, result: happened ? 'yes' : 'no' });
    return happened;
  }

  /** Draws a row. Its text is as written: `text` and `fill` roll the slots in it. */
  pick<Id extends TableId>(name: string | number, id: Id, options: PickOptions<RowOf<Id>> = {}): RowOf<Id> {
    const { tags, where, used } = options;
    const table = this.book.table(id);
    const pool = this.book.pool(id, tags);
    const spot = this.at(name);
    const pinned = this.ledger && spot.#pinnedRow(id, pool, where);
    const stream = new Stream(spot.#key);
    const dice = table.dice === undefined ? undefined : packDice(table.dice);
    let faces: number[] | undefined;
    let hit = pinned;
    for (let draws = 0; !hit && draws < REDRAWS; draws++) {
      faces = this.ledger && [];
      const drawn = dice ? this.book.row(id, dice.roll(stream, options.values as Values, faces)) : pool.draw(stream);
      const pooled = !dice || pool.rows.length === table.rows.length || pool.rows.includes(drawn);
      if (pooled && !used?.has(drawn) && (!where || where(drawn))) hit = drawn;
      else faces = undefined;
    }
    const row: RowOf<Id> = hit ?? pool.only(eligible(pool, where, used)).draw(stream);

    if (this.ledger?.explains(spot.#path)) {
      const rows = eligible(pool, where, pinned ? undefined : used);
      const shown = dice || pinned ? (faces ?? []) : [rows.indexOf(row) + 1];
      spot.#record(id, pinned, choicesAmong(rows, pool), {
        dice: table.dice ?? `1d${rows.length}`,
        faces: shown,
        result: row.text,
      });
    }
    used?.add(row);
    return row;
  }

  /** Draws a row, and gives its text with every slot rolled. */
  text<Id extends TableId>(name: string | number, id: Id, options: PickOptions<RowOf<Id>> = {}): string {
    return this.fill(name, this.pick(name, id, options).text, options);
  }

  /** Rolls the slots of some text, such as a field of a row. They are listed under `name`, numbered from 1. */
  fill(name: string | number, template: string, options: FillOptions = {}): string {
    return template.includes('{') ? fillTemplate(this.at(name), template, options) : template;
  }

  #pinnedRow<R extends Row>(id: TableId, pool: Pool<R>, where: PickOptions<R>['where']): R | undefined {
    return this.ledger?.pinned(
      this.#path,
      (pin) => pinnedRow(this.book.table(id), eligible(pool, where), pin),
      (pin) =>
        `It is a row of the table ${id} that suits this spot.${nearestHint(
          pin,
          eligible(pool, where).map((row) => row.text),
        )}`,
    );
  }

  #record(
    rule: unknown,
    pin: unknown,
    choices: () => Choices,
    roll: Pick<RollRecord, 'dice' | 'faces' | 'result' | 'values'>,
  ): void {
    if (!this.ledger?.explains(this.#path)) return;
    const all = choices();
    this.ledger.rolls.push({
      path: this.#path,
      ...roll,
      p: all.find(({ result }) => result === roll.result)?.p,
      source: typeof rule === 'string' ? rule : undefined,
      pinned: pin !== undefined || undefined,
      choices: this.ledger.listsChoices ? all : undefined,
    });
  }
}

function eligible<R extends Row>({ rows }: Pool<R>, where: PickOptions<R>['where'], used?: Set<Row>): readonly R[] {
  const fitting = where ? narrowed(rows, where) : rows;
  return used ? narrowed(fitting, (row) => !used.has(row)) : fitting;
}

function choicesAmong<R extends Row>(rows: readonly R[], { weightOf }: Pool<R>): () => Choices {
  return () => weightedChoices(rows, weightOf);
}

function exactChance(p: number): Chance {
  return {
    get text(): string {
      return percent(p);
    },
    p,
    test: (stream) => stream.chance(p),
  };
}

/** A row is pinned by its text, or by the number that would roll it. */
function pinnedRow<R extends Row>(table: Table, rows: readonly R[], pin: string): R | undefined {
  const result = Number(pin);
  const byText =
    rows.find((row) => row.text === pin) ?? rows.find((row) => row.text.toLowerCase() === pin.toLowerCase());
  return (
    byText ??
    (table.dice === undefined ? rows[result - 1] : rows.find((row) => row.min! <= result && result <= row.max!))
  );
}
