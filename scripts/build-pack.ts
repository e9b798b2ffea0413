// Checks packs/core and compiles it into src/pack/built, so that start-up reads no YAML and loads no schema.
import { createHash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type * as z from 'zod';
import { BadInput } from '../src/base/errors.ts';
import { checkCalls } from '../src/pack/check-calls.ts';
import { compileTable } from '../src/pack/compile-table.ts';
import { builtInFile } from '../src/pack/schema.ts';
import type { PackSection, RuleNote, Table } from '../src/pack/types.ts';
import { checked, PackFault, readYaml } from '../src/pack/yaml-file.ts';

const BUILT = 'src/pack/built';
/** A change in any of these can change what a recipe gives. */
const GENERATING = [
  'packs',
  ...'base dice geometry pack sheet drawing place stock plan city site tower region'
    .split(' ')
    .map((name) => `src/${name}`),
];
const SORTS = ['dice', 'chance', 'number', 'table'] as const;

function filesIn(folder: string): string[] {
  return globSync(`${folder}/**/*.{ts,yaml}`, { exclude: [`${BUILT}/**`] })
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

function compileFile(
  data: unknown,
  section: PackSection,
  notes: Map<string, RuleNote>,
  shapes: Record<string, z.ZodRawShape>,
): string[] {
  const { rules, tables } = checked(builtInFile, data);
  const note = (group: string, entry: RuleNote): void => {
    if (notes.has(entry.id)) throw new PackFault([group, entry.id], 'this id is already taken.');
    notes.set(entry.id, entry);
  };
  for (const [id, entry] of Object.entries(rules)) {
    const { dice, chance, number, ...described } = { dice: undefined, chance: undefined, number: undefined, ...entry };
    note('rules', { id, sort: SORTS.find((sort) => sort in entry)!, ...described });
    section.rules[id] = String(dice ?? chance ?? number);
  }
  for (const [id, table] of Object.entries(tables)) {
    const { title, rule, reason } = table as { title?: string; rule?: string; reason?: string };
    note('tables', { id, sort: 'table', rule, about: title ?? '', reason });
    section.tables[id] = compileTable(table, ['tables', id], shapes[id]);
  }
  return Object.keys(tables);
}

function write(name: string, ...lines: string[]): void {
  writeFileSync(join(BUILT, `${name}.ts`), `// Made by scripts/build-pack.ts.\n${lines.join('\n')}\n`);
}

/** Engines read a JSON string faster than the same data as code, and faster again if it is all ASCII. */
function parsed(data: unknown): string {
  const json = JSON.stringify(data).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `JSON.parse(${JSON.stringify(json)})`;
}

async function build(): Promise<void> {
  const shapeFiles = filesIn('src/pack/rows').map((path) => path.replace('src/pack', '..'));
  rmSync(BUILT, { recursive: true, force: true });
  mkdirSync(join(BUILT, 'sections'), { recursive: true });
  write(
    'row-shapes',
    ...shapeFiles.map((path, i) => `import { rows as rows${i} } from '${path}';`),
    `export const rowShapes: ${['{}', ...shapeFiles.map((_, i) => `typeof rows${i}`)].join(' & ')} = { ${shapeFiles.map((_, i) => `...rows${i}`).join(', ')} };`,
  );
  const { rowShapes } = await import('../src/pack/built/row-shapes.ts');

  const sections = new Map<string, PackSection>();
  const notes = new Map<string, RuleNote>();
  const idsByFile = filesIn('packs/core').map((path): [string, string[]] => {
    const name = path.split('/')[2]!;
    if (!sections.has(name)) sections.set(name, { rules: {}, tables: {} });
    return [
      path,
      readYaml(readFileSync(path, 'utf8'), path, (data) => compileFile(data, sections.get(name)!, notes, rowShapes)),
    ];
  });
  const tables = new Map<string, Table>([...sections.values()].flatMap((section) => Object.entries(section.tables)));
  for (const [path, ids] of idsByFile) {
    try {
      checkCalls(ids, tables);
    } catch (fault) {
      // Reading the file again finds the fault's line.
      readYaml(readFileSync(path, 'utf8'), path, () => {
        throw fault;
      });
    }
  }

  const names = [...sections.keys()];
  for (const [name, section] of sections) {
    write(
      `sections/${name}`,
      `import type { PackSection } from '../../types.ts';`,
      `export const section: PackSection = ${parsed(section)};`,
    );
  }
  write(
    'sections',
    `import type { PackSection } from '../types.ts';`,
    ...names.map((name, i) => `import { section as section${i} } from './sections/${name}.ts';`),
    `export const sections: PackSection[] = [${names.map((_, i) => `section${i}`).join(', ')}];`,
  );
  write(
    'notes',
    `import type { RuleNote } from '../types.ts';`,
    `export const ruleNotes: RuleNote[] = ${parsed([...notes.values()])};`,
  );
  write(
    'ids',
    ...SORTS.map((sort) => {
      const ids = [...notes.values()].filter((note) => note.sort === sort).map(({ id }) => JSON.stringify(id));
      return `export type ${sort.charAt(0).toUpperCase()}${sort.slice(1)}Id = ${ids.join('\n  | ') || 'string'};`;
    }),
  );
  write(
    'as-printed',
    `export const AS_PRINTED: string = ${JSON.stringify(readFileSync('packs/as-printed.yaml', 'utf8'))};`,
  );
  write('version', `export const VERSION: string = '${version()}';`);
}

function version(): string {
  const hash = createHash('sha256');
  for (const path of GENERATING.flatMap(filesIn)) hash.update(readFileSync(path, 'utf8').replaceAll('\r', ''));
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string; dependencies: object };
  // Dice, noise and queues come from libraries, which are pinned exactly.
  hash.update(JSON.stringify(manifest.dependencies));
  return `${manifest.version}+${hash.digest('hex').slice(0, 8)}`;
}

try {
  await build();
} catch (error) {
  if (!(error instanceof BadInput)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
