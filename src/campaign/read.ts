import { BadInput, quoted } from '../base/errors.ts';
import { PLACE_SCHEMAS } from '../catalog/schemas.ts';
import type { Place } from '../place/model.ts';
import { FORMAT } from '../place/roll.ts';
import { campaignSchema, type Campaign } from './model.ts';

const MOST_MEGABYTES = 200;
const SCHEMAS = { ...PLACE_SCHEMAS, campaign: campaignSchema };

/** Refuses a file past the limit. Call it before reading one. */
export function checkSavedSize(bytes: number, fileName: string): void {
  if (bytes > MOST_MEGABYTES * 1_000_000)
    throw new BadInput(`${fileName} is larger than ${MOST_MEGABYTES} MB, the limit for a saved place or campaign.`);
}

/** A saved place or campaign. It is checked but not rebuilt, so fields that this version does not know are kept. */
export function readSaved(text: string, fileName = 'The file'): Place | Campaign {
  checkSavedSize(text.length, fileName);
  const data = parsed(text.trim(), fileName);
  const { kind, format, player } = (data ?? {}) as Record<string, unknown>;
  if (player === true)
    throw new BadInput(`${fileName} is a players' view, which cannot be opened. Use the GM's file instead.`);
  if (typeof kind !== 'string' || typeof format !== 'number') throw notOurs(fileName);
  if (format > FORMAT) {
    throw new BadInput(
      `${fileName} was saved by a newer Fellmark (format ${format}; this one reads ${FORMAT}). Update Fellmark to open it.`,
    );
  }
  if (!Object.hasOwn(SCHEMAS, kind)) throw notOurs(fileName);
  const issue = SCHEMAS[kind as keyof typeof SCHEMAS].safeParse(data).error?.issues[0];
  if (issue)
    throw new BadInput(
      `${fileName} is damaged at ${quoted(issue.path.join('.'))}: ${issue.message}. Use an earlier copy.`,
    );
  return data as Place | Campaign;
}

function parsed(text: string, fileName: string): unknown {
  if (text === '') throw new BadInput(`${fileName} is empty. Use an earlier copy.`);
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\{\s*"format"/.test(text)) throw notOurs(fileName);
    throw new BadInput(
      /\}\r?\n\{"format"/.test(text)
        ? `${fileName} holds several places, one a line. Save each in a file of its own.`
        : `${fileName} is cut short or damaged: it is not whole JSON. Use an earlier copy, or save it again.`,
    );
  }
}

function notOurs(fileName: string): BadInput {
  return new BadInput(`${fileName} is not a Fellmark place or campaign. Give a JSON file that Fellmark saved.`);
}
