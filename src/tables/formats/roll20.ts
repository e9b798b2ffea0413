import { cached } from '../../base/lists.ts';
import { Notices, oneLine, type Draft } from '../draft.ts';
import { addWeighted } from '../weights.ts';

const ESCAPE = /<%%(\d{1,4}|-)%%>|\[TABLEEXPORT:ESCAPE\]/g;
const INLINE_ROLL = /\[\[[^[\]]*\]\]/g;

export function looksLikeRoll20(text: string): boolean {
  return /^[ \t]*!import-table-item\s/m.test(text);
}

/** The chat commands written by Roll20's TableExport script. */
export function readRoll20(text: string): Draft[] {
  const drafts = new Map<string, Draft>();
  const skipped: string[] = [];
  text.split('\n').forEach((line, index) => {
    const [command, title, item, weight] = oneLine(line).split(' --').map(unescaped);
    const where = `line ${index + 1}`;
    const draftFor = (name: string): Draft =>
      cached(drafts, name, () => ({ title: name, rows: [], notices: new Notices() }));
    if (command === '!import-table' && title) draftFor(title);
    else if (command === '!import-table-item' && title && item !== undefined) {
      addWeighted(draftFor(title), item, weight || '1', where);
    } else if (command) skipped.push(where);
  });
  const tables = [...drafts.values()];
  for (const where of skipped) tables[0]?.notices.add('Skipped, as not being rows', where);
  return tables;
}

function unescaped(field: string): string {
  const text = field.replace(ESCAPE, (_, code?: string) => {
    if (code === undefined) return ' --';
    return code === '-' ? '--' : String.fromCharCode(Number(code));
  });
  // In Roll20's dice, > means "at least" and < "at most".
  return text.replace(INLINE_ROLL, (roll) => roll.replace(/[<>](?=\d)/g, '$&=')).trim();
}
