import { clamp, times } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import { shareOut } from './shares.ts';
import type { Sketch } from './sketch.ts';

/** S3: each group's strength, the strongest first. */
export function rollStrengths(roller: Roller, { profile, headCount }: Sketch): number[] {
  const rolled = roller.roll('groups', `site.groups.${profile.challenge}`, { threat: profile.threat });
  const count = clamp(Math.floor(rolled), 1, headCount);
  const weights = times(count, (index) => roller.at('shares').roll(index + 1, 'site.groups.share'));
  return shareOut(headCount - count, weights)
    .map((share) => share + 1)
    .sort((a, b) => b - a);
}
