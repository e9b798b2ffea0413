import { isNode, LineCounter, parseDocument, type Document } from 'yaml';
import type * as z from 'zod';
import { BadInput, nearestHint, quoted } from '../base/errors.ts';

export type YamlPath = PropertyKey[];

/** Something wrong at one spot in a pack. */
export class PackFault extends BadInput {
  readonly path: YamlPath;

  constructor(path: YamlPath, message: string) {
    super(message);
    this.path = path;
  }
}

/** `value` as `schema` reads it, or a PackFault for the first thing wrong. */
export function checked<S extends z.ZodType>(schema: S, value: unknown, path: YamlPath = []): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = deepest(result.error.issues[0]!);
  if (issue.code !== 'unrecognized_keys') throw new PackFault([...path, ...issue.path], issue.message);
  const key = issue.keys[0]!;
  const known = issue.path.length === 0 && 'shape' in schema ? Object.keys(schema.shape as object) : [];
  throw new PackFault(
    [...path, ...issue.path, key],
    `there is no field ${quoted(key)} here.${nearestHint(key, known)}`,
  );
}

/** Of a union's failures, the one from the form that the writer seems to have meant. */
function deepest(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const meant =
    issue.errors.flat().find((inner) => inner.code !== 'invalid_type') ??
    issue.errors.flat().find((inner) => inner.path.length > 0);
  return meant ? deepest({ ...meant, path: [...issue.path, ...meant.path] }) : issue;
}

/** Hands a YAML file's data to `compile`, and gives any fault its file and line. */
export function readYaml<T>(text: string, fileName: string, compile: (data: unknown) => T): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(asTyped(text), { lineCounter, prettyErrors: false, merge: true });
  const refusal = (offset: number, cause: string): BadInput =>
    new BadInput(`${fileName}, line ${lineCounter.linePos(offset).line}: ${cause}`);
  const [error] = document.errors;
  if (error)
    throw refusal(
      error.pos[0],
      `this is not valid YAML. ${error.message}. Text that holds a colon or starts with { needs quotes.`,
    );
  try {
    return compile(document.toJS() ?? {});
  } catch (fault) {
    // The YAML library throws a ReferenceError for aliases that are missing or that multiply without end.
    if (fault instanceof ReferenceError) throw refusal(0, fault.message);
    if (!(fault instanceof PackFault)) throw fault;
    const names = fault.path.slice(1).filter((key) => typeof key === 'string' && key !== 'rows');
    throw refusal(offsetOf(document, fault.path), [...names, fault.message].join(': '));
  }
}

/** Undoes what pasting does: a Markdown fence, odd line ends and no-break spaces. Every line keeps its number. */
function asTyped(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w* *$/gm, '');
}

function offsetOf(document: Document, path: YamlPath): number {
  for (let depth = path.length; depth > 0; depth--) {
    const steps = path.slice(0, depth);
    // A table written as a bare list has no "rows" key.
    const node: unknown =
      document.getIn(steps, true) ??
      document.getIn(
        steps.filter((key) => key !== 'rows'),
        true,
      );
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}
