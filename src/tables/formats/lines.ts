import { readLabel, type Label } from '../die-label.ts';
import type { Draft } from '../draft.ts';
import { withoutMarkdown } from '../markup.ts';

const FRONT_MATTER = /^\n*--- *\n(?:[\w-]+:.*\n)(?:.*\n){0,100}?--- *(?=\n)/;
const QUOTE_MARKS = /^(?:>(?: |$)){1,10}(?:\[![\w-]+\][+-]? ?)?/;
const RULE_OR_FENCE = /^(?:[-=*_]{3,}|(?:```|~~~)\w*)$/;
const HEADING = /^#{1,6} /;
const UNDERLINE = /^[=-]{3,} *$/;
const NO_TITLE = /^(?:results?|roll|on (?:this|the) .*)$/i;
const BULLET = /^(?:[-*+–—] |[•◦▪·] ?)(?:\[[ x]\] )?/;
const LONGEST_TITLE = 80;
const LINES_ABOVE = 3;

export interface Line {
  number: number;
  /** As written, for pipe tables. */
  raw: string;
  /** Without markup; empty on a blank line. */
  text: string;
  indent: number;
  kind: 'heading' | 'bullet' | 'text';
  /** The heading that the line is under. */
  section: Line | undefined;
  /** Set once the line is a part or the title of a table. */
  used: boolean;
}

/** A table, and the lines that it was read from. */
export interface Found {
  drafts: Draft[];
  lines: Line[];
}

export function linesOf(text: string): Line[] {
  const written = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, '')).split('\n');
  let section: Line | undefined;
  return written.map((whole, index) => {
    const unquoted = whole.replace(QUOTE_MARKS, '');
    const raw = unquoted.trim();
    const kind = kindOf(raw, written[index - 1] ?? '', written[index + 1] ?? '');
    const words = RULE_OR_FENCE.test(raw)
      ? ''
      : withoutMarkdown(raw.replace('\t', ' ').replace(kind === 'heading' ? HEADING : BULLET, ''));
    const indent = unquoted.length - unquoted.trimStart().length;
    const line: Line = { number: index + 1, raw, text: words, indent, kind, section, used: false };
    if (kind === 'heading') section = line;
    return line;
  });
}

function kindOf(raw: string, before: string, after: string): Line['kind'] {
  if (BULLET.test(raw.replace('\t', ' '))) return 'bullet';
  const underlined = /^\p{L}/u.test(raw) && !before.trim() && UNDERLINE.test(after);
  return underlined || HEADING.test(raw) ? 'heading' : 'text';
}

/** The title and dice of the table that starts at `first`, from the lines just above it or from its heading. */
export function captionOf(lines: readonly Line[], first: Line): Label & { lines: Line[] } {
  const above: Line[] = [];
  for (let at = first.number - 2; at >= 0 && above.length < LINES_ABOVE && above.at(-1)?.kind !== 'heading'; at--) {
    const line = lines[at]!;
    if (line.used || line.kind === 'bullet') break;
    if (line.text) above.push(line);
  }
  const short = above.filter(({ text }) => text.length <= LONGEST_TITLE);
  const labels = [...short, ...(first.section ? [first.section] : [])].map((line) => ({
    line,
    ...readLabel(line.text),
  }));
  const withDice = labels.find(({ dice }) => dice);
  const titled = labels.filter(({ title }) => title && !NO_TITLE.test(title));
  const named = titled.find(({ title, line }) => line === withDice?.line || !title.endsWith('.')) ?? titled[0];
  return {
    title: named?.title ?? '',
    dice: withDice?.dice,
    lines: [named, withDice].flatMap((label) => label?.line ?? []),
  };
}
