import { quoted } from '../../base/errors.ts';
import { readLabel } from '../die-label.ts';
import { Notices, type Draft, type DraftRow } from '../draft.ts';
import { addWeighted } from '../weights.ts';
import type { Found, Line } from './lines.ts';

const STARTS_WITH_DIE = /^d[\d%]/i;
const COLUMN_HEADER = /^(?:names?|results?|text|entry|items?)$/i;
const PERCENTAGE = /^(\d[\d.]{0,5}) ?%:? | \((\d[\d.]{0,5}) ?%\)$/;

interface Group {
  title: Line | undefined;
  lines: Line[];
}

/** Lists with no numbers: bullets where there are any, and otherwise one row a line. */
export function plainLists(lines: readonly Line[]): Found[] {
  const free = lines.filter((line) => line.text && !line.used);
  const onlyHeadings = free.every(({ kind }) => kind === 'heading');
  const groups = onlyHeadings ? [headingsAsRows(free)] : groupsOf(lines, free);
  const hasBullets = (group: Group): boolean => group.lines.filter(({ kind }) => kind === 'bullet').length > 1;
  const bulleted = groups.filter(hasBullets);
  return bulleted.length > 0
    ? bulleted.map(readBullets)
    : groups.filter((group) => group.lines.length > 0).map(readLines);
}

function headingsAsRows(headings: Line[]): Group {
  const titled = headings.length > 1 && headings[0]!.raw.indexOf(' ') < headings[1]!.raw.indexOf(' ');
  return { title: titled ? headings[0] : undefined, lines: headings.slice(Number(titled)) };
}

function groupsOf(lines: readonly Line[], free: readonly Line[]): Group[] {
  const groups: Group[] = [{ title: undefined, lines: [] }];
  free.forEach((line, index) => {
    const afterBlank = !lines[line.number - 2]?.text;
    if (isTitle(line, free[index + 1], afterBlank) || (index === 0 && standsOver(free)))
      groups.push({ title: line, lines: [] });
    else groups.at(-1)!.lines.push(line);
  });
  return groups;
}

/** Whether the first line is a column's header, or is set apart from a list that has no other blank line. */
function standsOver(lines: readonly Line[]): boolean {
  const [first, second] = lines as [Line, Line?];
  if (!second || first.kind !== 'text') return false;
  const unbroken = lines.at(-1)!.number - second.number === lines.length - 2;
  return COLUMN_HEADER.test(first.text) || (lines.length > 2 && unbroken && second.number > first.number + 1);
}

/** `d6 Smells` is a title, but `1d6 goblins` is a row. */
function isTitle({ kind, text }: Line, next: Line | undefined, afterBlank: boolean): boolean {
  if (kind !== 'text' || !next) return kind === 'heading';
  if (text.endsWith(':') || (afterBlank && next.kind === 'bullet' && !text.endsWith('.'))) return true;
  const namesDice = afterBlank && readLabel(text).dice !== undefined && !/^\d/.test(text);
  return namesDice && (STARTS_WITH_DIE.test(text) ? !STARTS_WITH_DIE.test(next.text) : !readLabel(next.text).dice);
}

function readLines(group: Group): Found {
  const notices = new Notices();
  notices.add('No numbered rows were found, so each line is a row', `the first is ${quoted(group.lines[0]!.text, 30)}`);
  return found(
    group,
    group.lines.map(({ text }) => ({ text })),
    notices,
  );
}

function readBullets({ title, lines }: Group): Found {
  const notices = new Notices();
  const rows: DraftRow[] = [];
  const own: Line[] = [];
  const { indent } = lines.find(({ kind }) => kind === 'bullet')!;
  for (const line of lines) {
    if (line.kind === 'bullet' && line.indent <= indent + 1) rows.push({ text: line.text });
    else if (own.length > 0 && (line.indent > indent || own.at(-1)!.number === line.number - 1)) {
      rows.at(-1)!.text += ` ${line.text}`;
      notices.add('Lines were joined to the row above', `line ${line.number} (${quoted(line.text, 20)})`);
    } else continue;
    own.push(line);
  }
  return found({ title, lines: own }, rows, notices);
}

function found({ title, lines }: Group, rows: DraftRow[], notices: Notices): Found {
  const weighted = rows.every(({ text }) => PERCENTAGE.test(text));
  const draft: Draft = { ...readLabel(title?.text ?? ''), rows: weighted ? [] : rows, notices };
  for (const { text } of weighted ? rows : []) {
    const [, before, after] = PERCENTAGE.exec(text)!;
    addWeighted(draft, text.replace(PERCENTAGE, ''), (before ?? after)!, quoted(text, 30));
  }
  if (weighted) notices.add('The percentages were read as weights');
  return { drafts: [draft], lines: title ? [title, ...lines] : lines };
}
