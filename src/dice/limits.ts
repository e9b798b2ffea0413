import { BadInput, quoted } from '../base/errors.ts';
import { explodingFaces, within, type Pool } from './terms.ts';

export const MOST_CHARACTERS = 1000;
export const MOST_NESTING = 50;
/** Rerolls and explosions of one group of dice in one roll. */
export const MOST_EXTRA_THROWS = 100_000;
const MOST_DICE = 10_000;
const MOST_SIDES = 1_000_000_000;
const NO_FACES = { least: Infinity, most: -Infinity };

/** Refuses dice text as a whole; `reason` ends with a full stop. */
export function refuse(text: string, reason: string): never {
  throw new BadInput(`Dice ${quoted(text)}: ${reason}`);
}

export function checkedCount(text: string, count: number): number {
  if (count > MOST_DICE) refuse(text, `${count} dice are past the limit of 10,000. Roll fewer.`);
  if (count < 0) refuse(text, `there cannot be ${count} dice. Put the count in max(0, …).`);
  if (!Number.isInteger(count)) refuse(text, `there cannot be ${count} dice. Put the count in floor(…).`);
  return count;
}

export function checkedSides(text: string, pool: Pool, sides: number): number {
  if (sides < 1 || sides > MOST_SIDES || !Number.isInteger(sides)) {
    refuse(text, `a die cannot have ${sides} sides. Give a whole number from 1 to 1,000,000,000.`);
  }
  if (pool.digits === 1 && (pool.explode || pool.reroll) && !hasLastFace(pool, sides)) refuseEndless(text);
  return sides;
}

export function refuseEndless(text: string): never {
  refuse(text, 'every face is thrown again, so the roll would never end. Leave one face that stands.');
}

/** If any face ends a die's throws, then the lowest face does, or one just above a span that is thrown again. */
function hasLastFace(pool: Pool, sides: number): boolean {
  const exploding = explodingFaces(pool, sides) ?? NO_FACES;
  const rerolled = pool.reroll?.once === false ? pool.reroll.on : NO_FACES;
  for (const face of [pool.lowest, exploding.most + 1, rerolled.most + 1]) {
    if (face >= pool.lowest && face < pool.lowest + sides && !within(exploding, face) && !within(rerolled, face))
      return true;
  }
  return false;
}
