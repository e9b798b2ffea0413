import type * as z from 'zod';
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { DIGITS } from '../site/code.ts';
import { fieldType, type FieldType } from './fields.ts';
import { parseTest, type Comparison, type ParsedTest } from './parse-test.ts';

/** A test that has been checked against the fields of a kind of place. */
export interface Condition {
  text: string;
  /** The fields that it reads, each from the top: `['basements', 'uses', 'type']`. */
  paths: string[][];
  /** Where it asks only about one value or one count: its path with dots, and what the value must pass. */
  simple?: { field: string; passes(value: unknown): boolean };
  /** What follows from its passing. It may ask more than these. */
  demands: Demand[];
  holds(data: unknown): boolean;
}

/** Some value of `field` must pass. */
export interface Demand {
  field: string;
  /** Names an item of a list, so that demands on one item can be told. Empty for the place itself. */
  item: string;
  type: FieldType;
  /** The value is the length of a list. */
  counts: boolean;
  /** The values that the test names. */
  named: unknown[];
  passes: Check;
}

type Check = (value: unknown) => boolean;

const ORDERS: Partial<Record<Comparison, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function conditionOf(text: string, schema: z.ZodType): Condition {
  return { text, ...compile(parseTest(text), fieldType(schema)) };
}

/** A path through a list passes if any item does. A list of things, compared with a number, is counted. */
function compile(test: ParsedTest, top: FieldType): Omit<Condition, 'text'> {
  const counted = test.steps.length > 1 && test.steps.at(-1)!.field === 'length';
  const names: string[] = [];
  const paths: string[][] = [];
  let type = top;
  const steps = (counted ? test.steps.slice(0, -1) : test.steps).map(({ field, filters }) => {
    const name = fieldNamed(field, type, names);
    names.push(name);
    type = fieldType(type.fields.get(name)!);
    const inner = filters.map((filter) => compile(filter, type));
    paths.push(...inner.flatMap((filter) => filter.paths.map((path) => [...names, ...path])));
    return { name, list: type.list, inner, field: names.join('.'), type };
  });
  const field = names.join('.');
  const counts = type.list && (counted || type.sort === 'record');
  const compared: FieldType = counts ? { ...type, sort: 'number' } : type;
  const check = valueCheck(test, compared, field);

  const holdsFrom = (data: unknown, depth: number): boolean => {
    const { name, list, inner } = steps[depth]!;
    const value = (data as Record<string, unknown> | null | undefined)?.[name];
    const last = depth === steps.length - 1;
    if (!list && inner.length === 0) return last ? check(value) : holdsFrom(value, depth + 1);
    const items = ((list ? (value ?? []) : [value]) as unknown[]).filter((item) =>
      inner.every((filter) => filter.holds(item)),
    );
    if (last) return counts ? check(items.length) : items.some(check);
    return items.some((item) => holdsFrom(item, depth + 1));
  };
  const single = steps.every(
    ({ list, inner }, depth) => inner.length === 0 && (!list || (counts && depth === steps.length - 1)),
  );
  const passes: Check = (value) => check(value) !== test.negated;

  const demandsOf = (): Demand[] => {
    const named = test.comparison === '~' ? undefined : test.values.map((value) => typedValue(value, compared, field));
    const own = named ? [{ field, item: single ? '' : '.any', type, counts, named, passes }] : [];
    if (single) return own;
    // Neither a negation nor a count that may be 0 says that any item is there.
    if (test.negated || (counts && check(0))) return [];
    const [{ list, field: outer, type: outerType }] = steps as [(typeof steps)[number]];
    const filled: Demand = { field: outer, item: '', type: outerType, counts: true, named: [], passes: Boolean };
    const filters = steps.flatMap((step, depth) =>
      step.inner.flatMap((filter, index) =>
        filter.demands.map((demand) => ({
          ...demand,
          field: `${step.field}.${demand.field}`,
          item: `.${depth}${demand.item && `.${index}${demand.item}`}`,
        })),
      ),
    );
    return [...own, ...(list ? [filled] : []), ...filters];
  };
  return {
    paths: [names, ...paths],
    simple: single ? { field, passes } : undefined,
    demands: demandsOf(),
    holds: (data) => holdsFrom(data, 0) !== test.negated,
  };
}

function fieldNamed(typed: string, { fields }: FieldType, within: string[]): string {
  const name = fields.keys().find((known) => known.toLowerCase() === typed.toLowerCase());
  if (name !== undefined) return name;
  const deeper = [...fields].flatMap(([outer, schema]) => [
    outer,
    ...[...fieldType(schema).fields.keys()].map((inner) => `${outer}.${inner}`),
  ]);
  const known = deeper.map((path) => [...within, path].join('.'));
  const wrong = [...within, typed].join('.');
  throw new BadInput(
    `There is no field ${quoted(wrong)} to test.${nearestHint(wrong, known)} --format json shows them all.`,
  );
}

function valueCheck({ comparison, values }: ParsedTest, type: FieldType, field: string): Check {
  if (comparison === undefined) return Boolean;
  if (comparison === '~') {
    if (type.sort !== 'text') throw new BadInput(`${field} is not text, so ~ cannot look in it. Use = or <.`);
    const parts = values.map((value) => value.toLowerCase());
    return (value) => typeof value === 'string' && parts.some((part) => value.toLowerCase().includes(part));
  }
  const wanted = values.map((value) => typedValue(value, type, field));
  const order = ORDERS[comparison];
  if (!order)
    return (value) =>
      wanted.includes(typeof value === 'string' ? value.toLowerCase() : (value ?? null)) === (comparison === '=');
  if (type.sort !== 'number')
    throw new BadInput(`${field} is not a number, so it takes = or != and not ${comparison}.`);
  return (value) => typeof value === 'number' && wanted.some((bound) => order(value, bound as number));
}

function typedValue(typed: string, { sort, choices }: FieldType, field: string): unknown {
  const text = typed.toLowerCase();
  const refuse = (what: string): never => {
    throw new BadInput(`${field} is never ${quoted(typed)}. ${what}`);
  };
  if (text === 'null') return null;
  switch (sort) {
    case 'record':
      return refuse(`Test one of its fields, or write ${field} alone to ask whether there is one.`);
    case 'boolean':
      return /^(true|yes)$/.test(text) || (!/^(false|no)$/.test(text) && refuse('It is true or false.'));
    case 'number': {
      const value =
        text.length === 1 && DIGITS.includes(text.toUpperCase())
          ? DIGITS.indexOf(text.toUpperCase())
          : Number(text.replaceAll(',', '') || NaN);
      return Number.isNaN(value) ? refuse('It is a number, or a digit from A to J.') : value;
    }
    case 'text':
      return !choices || choices.some((choice) => choice.toLowerCase() === text)
        ? text
        : refuse(`It is ${listed(choices, 'or')}.`);
  }
}

/** Whether a partly rolled place has every field that a condition reads. */
export function answers(partial: object, { paths }: Condition): boolean {
  return paths.every((path) => reaches(partial, path, 0));
}

function reaches(value: unknown, path: string[], depth: number): boolean {
  if (depth === path.length || value === null) return true;
  if (Array.isArray(value)) return value.every((item) => reaches(item, path, depth));
  const field = path[depth]!;
  return (
    typeof value === 'object' &&
    field in value &&
    (depth + 1 === path.length || reaches((value as Record<string, unknown>)[field], path, depth + 1))
  );
}
