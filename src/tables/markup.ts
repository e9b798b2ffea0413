import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { cached } from '../base/lists.ts';
import { isDice } from './die-label.ts';
import { oneLine, tableCall } from './draft.ts';

// Whole rows do not go through the Markdown parser: it would take the stars of `2d6*10 or 1d4*5` for emphasis.
const BREAKING_TAG =
  /<\/?(?:p|br|hr|div|li|[uo]l|h[1-6]|t[dhr]|table|tbody|thead|section|blockquote)(?: [^<>]*)?\/?>/gi;
const INLINE_TAG = /<\/?(?:[abius]|em|strong|span|sup|sub|code|small|mark|font|img)(?: [^<>=]*=[^<>]*)?\/?>/gi;
const ENTITY = /&#?\w{1,30};/g;
const DICE_ROLLER = /`dice(?:[-+]|-mod)?: ?([^`]*)`/g;
const WIKI_LINK = /!?\[\[(?!\d*t\[)([^[\]]+)\]\]/g;
const LINK = /!?\[([^[\]]*)\]\((?:[^()[\]]|\([^()[\]]*\))*\)/g;
const EMPHASIS = /(?<![\p{L}\d\\*_])(\*{1,3}|_{1,3}|~~|==|`)(?![ *_])([^*_~=`]{1,1000})(?<![ \\])\1(?![\p{L}\d])/gu;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

const characters = new Map<string, string>();

export function withoutHtml(text: string): string {
  const bare = oneLine(text).replace(BREAKING_TAG, ' ').replace(INLINE_TAG, '');
  return oneLine(bare.replace(ENTITY, (entity) => cached(characters, entity, () => toString(fromMarkdown(entity)))));
}

/** The words of a line of Markdown, with Obsidian's rolls and table calls in a draft's form. */
export function withoutMarkdown(text: string): string {
  if (!/[*_~=`[\\<&]/.test(text)) return oneLine(text);
  const linked = oneLine(text)
    .replace(DICE_ROLLER, (_, roll: string) => diceRollerText(roll))
    .replace(WIKI_LINK, (whole, target: string) =>
      target.startsWith('/') || isDice(target) ? whole : target.split('|').at(-1)!,
    )
    .replace(LINK, '$1');
  return withoutHtml(linked.replace(EMPHASIS, '$2').replace(EMPHASIS, '$2')).replace(ESCAPE, '$1');
}

function diceRollerText(roll: string): string {
  const target = /\[\[([^[\]]+)\]\]/.exec(roll)?.[1];
  return target ? tableCall(target.split(/[#^]/).at(-1)!) : `[[${roll.split('|')[0]}]]`;
}
