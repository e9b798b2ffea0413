import type * as z from 'zod';
import type { TableId } from './built/ids.ts';
import type { rowShapes } from './built/row-shapes.ts';
import type { Row, Topic } from './schema.ts';

export type { ChanceId, DiceId, NumberId, TableId } from './built/ids.ts';
export type { Row, Topic } from './schema.ts';

type RowShapes = typeof rowShapes;

/** A row of the table `Id`, with the fields that src/pack/rows gives that table. */
export type RowOf<Id extends TableId> = Id extends keyof RowShapes ? Row & z.output<z.ZodObject<RowShapes[Id]>> : Row;

export interface Table<R extends Row = Row> {
  title?: string;
  /** Without dice, rows are drawn by weight. */
  dice?: string;
  rows: R[];
}

/** Rules and tables, checked and compiled: one folder of the built-in pack. */
export interface PackSection {
  /** Dice, chances and numbers, each as text. */
  rules: Record<string, string>;
  tables: Record<string, Table>;
}

/** A GM's pack, checked and compiled, to lay over the built-in one. It is plain JSON. */
export interface Pack extends PackSection {
  name: string;
  /** The tables whose rows are added to those beneath, where others replace them. */
  extends: string[];
  avoid: Topic[];
}

/** What the manual and the house-rules form say of a rule or table. */
export interface RuleNote {
  id: string;
  sort: 'dice' | 'chance' | 'number' | 'table';
  /** The numbered rule that it belongs to, such as T1. */
  rule?: string;
  about: string;
  /** Only a ruling has one. */
  reason?: string;
  /** The bounds that a house rule must keep to, where the usual ones do not serve. */
  min?: number;
  max?: number;
}
