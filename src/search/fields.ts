// What a place's fields are, read from its schema, so that a test can be checked before anything is rolled.
import * as z from 'zod';

export interface FieldType {
  list: boolean;
  /** Of the field, or of a list's items. */
  sort: 'record' | 'number' | 'boolean' | 'text';
  /** The only values that it can take, if there are few. */
  choices?: string[];
  fields: Map<string, z.ZodType>;
}

export function fieldType(schema: z.ZodType): FieldType {
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodLazy
  ) {
    return fieldType(schema.unwrap() as z.ZodType);
  }
  if (schema instanceof z.ZodArray) return { ...fieldType(schema.element as z.ZodType), list: true };
  if (schema instanceof z.ZodUnion) return (schema.options as z.ZodType[]).map(fieldType).reduce(either);
  const simple = { list: false, fields: new Map<string, z.ZodType>() };
  if (schema instanceof z.ZodObject)
    return { list: false, sort: 'record', fields: new Map(Object.entries(schema.shape)) };
  if (schema instanceof z.ZodEnum) return { ...simple, sort: 'text', choices: schema.options.map(String) };
  if (schema instanceof z.ZodLiteral && typeof schema.value === 'string')
    return { ...simple, sort: 'text', choices: [schema.value] };
  if (schema instanceof z.ZodNumber) return { ...simple, sort: 'number' };
  return {
    ...simple,
    sort: schema instanceof z.ZodBoolean ? 'boolean' : schema instanceof z.ZodString ? 'text' : 'record',
  };
}

function either(a: FieldType, b: FieldType): FieldType {
  const fields = new Map(a.fields);
  for (const [name, schema] of b.fields)
    fields.set(name, fields.has(name) ? z.union([fields.get(name)!, schema]) : schema);
  return { ...a, fields, choices: a.choices && b.choices && [...a.choices, ...b.choices] };
}

export interface Testable {
  path: string;
  choices?: string[];
}

/** Bookkeeping and geometry, which no GM searches by. */
const NOT_OFFERED = /^(format|kind|seed|recipe|notes|id|plan|path|outline|scenery|at|joins|overview)$/;
const OFFERED_DEPTH = 3;

/** The fields that a form can offer, the shallowest first. */
export function testableFields(schema: z.ZodType, within: string[] = []): Testable[] {
  const inner = [...fieldType(schema).fields].filter(([name]) => !NOT_OFFERED.test(name));
  const own = inner.map(([name, field]): Testable => {
    const { sort, choices } = fieldType(field);
    return { path: [...within, name].join('.'), choices: sort === 'boolean' ? ['true', 'false'] : choices };
  });
  return within.length + 1 < OFFERED_DEPTH
    ? [...own, ...inner.flatMap(([name, field]) => testableFields(field, [...within, name]))]
    : own;
}
