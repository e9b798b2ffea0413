import type { Dice } from '../../src/dice/compile.ts';
import type { Stream } from '../../src/dice/stream.ts';

class NeedsThrow extends Error {
  sides = 0;
}

/** Odds by rolling every run of faces that can happen. Runs rarer than `rarest` are left out, and summed in `lost`. */
export function bruteForce(dice: Dice, rarest = 0) {
  const odds = new Map<number, number>();
  const need = new NeedsThrow();
  let lost = 0;
  const follow = (throws: number[], p: number) => {
    let next = 0;
    const below = (sides: number) => {
      if (next < throws.length) return throws[next++];
      need.sides = sides;
      throw need;
    };
    try {
      const total = dice.roll({ below } as unknown as Stream);
      odds.set(total, (odds.get(total) ?? 0) + p);
    } catch (error) {
      if (error !== need) throw error;
      const { sides } = need;
      if (p < rarest) lost += p;
      else for (let face = 0; face < sides; face++) follow([...throws, face], p / sides);
    }
  };
  follow([], 1);
  return { odds, lost };
}

/** A stream whose dice show these faces, counted from 1. */
export function showing(...faces: number[]) {
  return { below: () => faces.shift()! - 1 } as unknown as Stream;
}
