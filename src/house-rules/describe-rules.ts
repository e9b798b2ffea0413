import { counted } from '../base/grammar.ts';
import { ruleNotes } from '../pack/built/notes.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { RuleNote } from '../pack/types.ts';
import { table } from '../sheet/blocks.ts';
import type { Section } from '../sheet/sheet.ts';

export interface RuleInForce extends RuleNote {
  /** Dice, a chance or a number; for a table, its size. */
  value: string;
}

/** Every rule and table of a book, with what it is for and, for a ruling, why. */
export function rulesInForce(book: Rulebook): RuleInForce[] {
  const known = new Set(ruleNotes.map(({ id }) => id));
  const own = [...book.tables]
    .filter(([id]) => !known.has(id))
    .map(([id, { title = '' }]): RuleNote => ({ id, sort: 'table', about: title }));
  return [...ruleNotes, ...own].map((note) => ({
    ...note,
    value: book.rules.get(note.id) ?? counted(book.tables.get(note.id)!.rows.length, 'row'),
  }));
}

export function describeRules(title: string, rules: RuleInForce[]): Section {
  const sections = [...Map.groupBy(rules, ({ id }) => id.split('.')[0]!)].map(([topic, group]): Section => ({
    id: topic,
    title: topic,
    body: () => [
      table(
        ['Id', 'Value', 'Rule', 'What it is'],
        group.map(({ id, value, rule, about, reason }) => [
          id,
          value,
          rule,
          [about, reason && `${about && '. '}Ruling: ${reason}`],
        ]),
      ),
    ],
  }));
  return { id: 'rules', title, body: () => [], sections };
}
