// Obsidian's own sort of Markdown: wiki links, callouts, and tables that the Dice Roller plugin can roll.
import type { Link, RootContent, Table } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown, type Handle, type Unsafe } from 'mdast-util-to-markdown';
import { toString } from 'mdast-util-to-string';
import { paragraph } from '../../sheet/blocks.ts';
import { targetOf } from '../contents.ts';

const TABLES = gfmTableToMarkdown({ tablePipeAlign: false });
/** These would start a tag, a comment, a highlight, a formula, a block id or a strike. */
const UNSAFE: Unsafe[] = [
  { character: '#' },
  { character: '%', after: '%' },
  { character: '%', before: '%' },
  { character: '=', after: '=' },
  { character: '$' },
  { character: '^' },
  { character: '~' },
];
/** A link's label cannot be escaped. */
const PLAIN_LABEL = /^[\p{L}\p{M}\p{N} .,:;!?'’"()/+-]+$/u;

/** Markdown that is written as it is. */
export const raw = (value: string): RootContent => ({ type: 'html', value });

/** `pathOf` gives the note, from the top of the vault, that an address is in. */
export function noteMarkdown(blocks: RootContent[], path: string, pathOf: (address: string) => string): string {
  const link: Handle = (node: Link, _, state, info) => {
    const [label, bar] = [toString(node), state.stack.includes('tableCell') ? '\\|' : '|'];
    const linked = (text: string): string => `[[${pathOf(targetOf(node))}${bar}${text}]]`;
    return PLAIN_LABEL.test(label) ? linked(label) : `${state.safe(label, info)} ${linked('↗')}`;
  };
  let tables = 0;
  const children = blocks.flatMap((block) =>
    block.type === 'table' && block.data?.rollable ? rollable(block, path, `table-${++tables}`) : block,
  );
  return toMarkdown(
    { type: 'root', children },
    { bullet: '-', extensions: [TABLES], unsafe: UNSAFE, handlers: { link } },
  );
}

/** The plugin reads the dice from the first heading, and finds the table by the id below it. */
function rollable(table: Table, path: string, id: string): RootContent[] {
  const [head, ...rows] = table.children;
  const dice = { type: 'tableCell', children: paragraph(`dice: ${table.data!.rollable!.dice}`).children } as const;
  return [
    { ...table, children: [{ ...head!, children: [dice, ...head!.children.slice(1)] }, ...rows] },
    raw(`^${id}`),
    paragraph({ type: 'inlineCode', value: `dice: [[${path}#^${id}]]` }),
  ];
}
