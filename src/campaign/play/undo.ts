// Steps that can be taken back after the file has been saved, for a face that keeps nothing in memory.
import { BadInput } from '../../base/errors.ts';
import type { Campaign } from '../model.ts';
import { playOf } from './state.ts';

const MOST_STEPS = 100;

/** `after`, which one step made from `before`, with the way back. The log only grows, so its length is enough. */
export function withWayBack(before: Campaign, after: Campaign): Campaign {
  const { log, undo = [], ...state } = playOf(before);
  const now = playOf(after);
  const step = { state, entriesBefore: log.length, entriesAfter: now.log.length };
  return { ...after, play: { ...now, undo: [...undo, step].slice(-MOST_STEPS) } };
}

export function undone(campaign: Campaign): Campaign {
  const { log, undo = [] } = playOf(campaign);
  const last = undo.at(-1);
  if (last?.entriesAfter !== log.length)
    throw new BadInput(
      `There is no step to undo. Only the last ${MOST_STEPS} can be, and none that was taken in the app or before one that was.`,
    );
  return { ...campaign, play: { ...last.state, log: log.slice(0, last.entriesBefore), undo: undo.slice(0, -1) } };
}
