import { BadInput, nearestHint } from '../base/errors.ts';
import { article, capitalised, figure } from '../base/grammar.ts';
import { cached } from '../base/lists.ts';
import type { Dice, Values } from '../dice/compile.ts';
import { packDice } from '../dice/pack-forms.ts';
import { parseTemplate, type Slot } from './template.ts';
import type { Row, TableId } from './types.ts';

export type TextValues = Readonly<Record<string, string | number>>;

export interface FillOptions {
  /** What holds here. A row whose `when` asks for more is left out. */
  tags?: readonly string[];
  /** Rows to avoid while others remain. The row drawn is added. */
  used?: Set<Row>;
  /** For `{$name}` slots, and for named values in dice. */
  values?: TextValues;
  /** Rolled apart from any place, so that a slot which needs a value is shown in brackets. */
  alone?: boolean;
}

/** As much of a Roller as filling needs. */
interface SlotRoller {
  book: { tables: ReadonlyMap<string, unknown> };
  at(name: number): SlotRoller;
  roll(name: number, dice: Dice, values?: Values): number;
  pick(name: number, id: TableId, options: FillOptions): Row;
}

const MOST_DEPTH = 50;
const MOST_SLOTS = 10_000;
const ENDS_IN_ARTICLE = /(^|[\s("“])([Aa])n? $/;
const templates = new Map<string, (string | Slot)[]>();

/** Rolls every slot of `template`. An "a" or "an" before a slot is set to suit what comes. */
export function fillTemplate(
  start: SlotRoller,
  template: string,
  { tags, used, values = {}, alone }: FillOptions,
): string {
  let slots = 0;

  function fill(roller: SlotRoller, text: string, depth: number): string {
    let written = '';
    let number = 0;
    for (const piece of cached(templates, text, parseTemplate)) {
      if (typeof piece === 'string') written += piece;
      else written = joined(written, rollSlot(roller, ++number, piece, depth), piece);
    }
    return written;
  }

  function rollSlot(roller: SlotRoller, number: number, slot: Slot, depth: number): string {
    if (++slots > MOST_SLOTS)
      throw new BadInput(`One row calls for more than ${figure(MOST_SLOTS)} rolls, which is the limit.`);
    if (slot.sort === 'value') return alone ? `[${slot.name}]` : supplied(values, slot.name);
    if (slot.sort === 'choice')
      return slot.options[roller.roll(number, packDice(`1d${slot.options.length}`)) - 1] ?? '';
    if (!roller.book.tables.has(slot.source)) {
      const dice = packDice(slot.source);
      return alone && dice.names.length > 0 ? `[${dice.text}]` : figure(roller.roll(number, dice, values as Values));
    }
    if (depth === MOST_DEPTH)
      throw new BadInput(`Tables call tables more than ${MOST_DEPTH} deep, which is the limit.`);
    const { text } = roller.pick(number, slot.source as TableId, { tags, used, values });
    return text.includes('{') ? fill(roller.at(number), text, depth + 1) : text;
  }

  return fill(start, template, 0);
}

function supplied(values: TextValues, name: string): string {
  const value = Object.hasOwn(values, name) ? values[name] : undefined;
  if (value === undefined)
    throw new BadInput(`A row asks for {$${name}}, which is not known here.${nearestHint(name, Object.keys(values))}`);
  return typeof value === 'number' ? figure(value) : value;
}

function joined(before: string, rolled: string, { capital, fused }: Slot): string {
  if (fused) return before + (before.endsWith(rolled.charAt(0)) ? rolled.slice(1) : rolled);
  const lead = ENDS_IN_ARTICLE.test(before.slice(-' an '.length))
    ? before.replace(ENDS_IN_ARTICLE, `$1$2${article(rolled).slice(1)} `)
    : before;
  return lead + (capital || before.endsWith('. ') ? capitalised(rolled) : rolled);
}
