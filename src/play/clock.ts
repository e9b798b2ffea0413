import { counted } from '../base/grammar.ts';
import type { Rulebook } from '../pack/rulebook.ts';

export const HOUR = 60;
export const DAY = 24 * HOUR;

export const dayOf = (minute: number): number => Math.floor(minute / DAY) + 1;

/** "21:05". */
export function timeOf(minute: number): string {
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${two((minute % DAY) / HOUR)}:${two(minute % HOUR)}`;
}

/** "Day 2, 21:05". */
export const clockText = (minute: number): string => `Day ${dayOf(minute)}, ${timeOf(minute)}`;

/** "2 days 3 hours", "40 minutes". */
export function spanText(minutes: number): string {
  const whole = Math.round(minutes);
  const parts = { day: Math.floor(whole / DAY), hour: Math.floor((whole % DAY) / HOUR), minute: whole % HOUR };
  const said = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? [counted(count, unit)] : []));
  return said.join(' ') || 'under a minute';
}

export function isNight(minute: number, book: Rulebook): boolean {
  const hour = (minute % DAY) / HOUR;
  return hour < book.number('play.dawn') || hour >= book.number('play.dusk');
}

/** The minutes from now until the clock next shows this time of day. */
export function minutesUntil(minute: number, timeOfDay: number): number {
  return (((timeOfDay - minute) % DAY) + DAY) % DAY || DAY;
}

/** The minutes until the next dusk or dawn. */
export function minutesOfLight(minute: number, book: Rulebook): number {
  return minutesUntil(minute, book.number(isNight(minute, book) ? 'play.dawn' : 'play.dusk') * HOUR);
}
