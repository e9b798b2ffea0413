import { quoted } from '../base/errors.ts';
import { isDice } from './die-label.ts';
import type { Notices } from './draft.ts';

const CALL = String.raw`\[\[(?<times>\d?)t\[(?<table>[^[\]]*)\] ?\]\]`;
const ROLL = String.raw`\[\[(?<roll>(?:[^[\]]|\[[^[\]]{0,40}\]){1,200})\]\](?:\{(?<label>[^{}]*)\})?`;
const SPECIAL = new RegExp(String.raw`${CALL}|${ROLL}|\{(?<slot>[^{}]+)\}|[{}]`, 'g');
/** Foundry's `/r` before a roll, and the remarks that tabletops allow in and after one. */
const ROLL_TRIMMINGS = /^\/[a-z]+ |#.*|\[[^\]]*\]/g;
const DOTTED_ID = /^\^?[a-z][\w-]*(?:\.[\w-]+)+$/i;
const CHOICE = /^[^@$].*\|/;

/** The id that a table with this title has in a pack. */
export function idFor(title: string): string {
  const words =
    title
      .toLowerCase()
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  const id = words.slice(0, 8).join('-').slice(0, 48);
  // An id must not be taken for dice.
  return /^[a-z]/.test(id) && !/^(?:d\d|df$|h-l$)/.test(id) ? id : ['table', id].filter(Boolean).join('-');
}

/** Row text in a pack's form. `ids` holds the id of each table in the file, under its names in lower case. */
export function asTemplate(text: string, ids: ReadonlyMap<string, string>, notices: Notices): string {
  if (!/[[{}]/.test(text)) return text;
  return text.replace(SPECIAL, (whole: string, ...rest: unknown[]) => {
    const { times, table, roll, label, slot } = rest.at(-1) as Record<string, string | undefined>;
    if (table !== undefined) {
      const id = ids.get(table.toLowerCase());
      if (id) return Array.from({ length: Number(times || 1) }, () => `{${id}}`).join(', ');
      notices.add('Calls to tables that are not in this file were kept as plain words', quoted(table, 30));
      return literal(table);
    }
    if (roll !== undefined) return inlineRoll(roll, label, notices);
    if (slot === undefined) return literal(whole);
    const id = ids.get(slot.toLowerCase());
    if (id) return `{${id}}`;
    return isDice(slot) || DOTTED_ID.test(slot) || CHOICE.test(slot) ? whole : literal(whole);
  });
}

function inlineRoll(written: string, label: string | undefined, notices: Notices): string {
  const dice = written.replace(ROLL_TRIMMINGS, '').trim();
  if (isDice(dice)) return label && !isDice(label) ? `{${dice}} (${label})` : `{${dice}}`;
  notices.add('Rolls and links that Fellmark cannot follow were kept as plain words', quoted(written, 30));
  return literal(label ?? written.replace(/^\//, ''));
}

function literal(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}
