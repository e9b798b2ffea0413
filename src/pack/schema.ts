import * as z from 'zod';
import { BadInput } from '../base/errors.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';

const scalar = z.union([z.string(), z.number()], 'expected text or a number');

/** Text that `read` understands. */
function readBy(read: (text: string) => unknown): z.ZodType<string, string | number> {
  return scalar.transform((value, context) => {
    try {
      read(String(value));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      context.addIssue(error.message);
    }
    return String(value);
  });
}

/** Dice, a number or a range, such as `2d6+level`, `4` or `2-5`. */
export const diceText = readBy(packDice);
/** Such as `25%`, `1 in 6` or `10+`. */
export const chanceText = readBy(packChance);

export const topic = z.enum(['vice', 'torture', 'disease']);
export type Topic = z.output<typeof topic>;

/** What any row may hold. */
export const rowFields = {
  text: scalar.transform(String),
  /** The results that give this row: `3` or `1-4`. */
  roll: scalar.optional(),
  weight: z.number().positive().optional(),
  /** Tags that must all hold for this row to be drawn: `lane|alley poor !night`. */
  when: z.string().optional(),
  topic: topic.optional(),
};

/** Once compiled, `roll` has become `min` and `max`. */
export type Row = Omit<z.output<z.ZodObject<typeof rowFields>>, 'roll'> & { min?: number; max?: number };

const note = { rule: z.string().optional(), reason: z.string().optional() };
const tableFields = {
  title: z.string().optional(),
  dice: diceText.optional(),
  /** Checked in compile-table.ts, since each table has row fields of its own. */
  rows: z.array(z.unknown()).min(1),
};
const rowList = tableFields.rows.transform((rows) => ({ rows }));

const described = { ...note, about: z.string() };
const bounded = { ...described, min: z.number().optional(), max: z.number().optional() };

/** A file of the built-in pack. */
export const builtInFile = z.strictObject({
  rules: z
    .record(
      z.string(),
      z.union([
        z.strictObject({ ...bounded, dice: diceText }),
        z.strictObject({ ...described, chance: chanceText }),
        z.strictObject({ ...bounded, number: z.number() }),
      ]),
    )
    .default({}),
  tables: z.record(z.string(), z.union([rowList, z.strictObject({ ...tableFields, ...note })])).default({}),
});

/** A heading whose lines have all been commented out reads as null. */
const orEmpty = <S extends z.ZodType>(schema: S, empty: () => z.output<S>): z.ZodType<z.output<S>> =>
  schema.nullish().transform((given) => given ?? empty());

/** A GM's pack: the same rules and tables, with nothing but what differs. */
export const packFile = z.strictObject({
  name: scalar.transform(String).optional(),
  avoid: orEmpty(z.array(topic), () => []),
  rules: orEmpty(z.record(z.string(), scalar), () => ({})),
  tables: orEmpty(
    z.record(
      z.string(),
      z.union([rowList, z.strictObject({ ...tableFields, ...note, extend: z.boolean().optional() })]),
    ),
    () => ({}),
  ),
});
