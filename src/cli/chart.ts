import { figure, percent } from '../base/grammar.ts';
import { groupBy, sum } from '../base/lists.ts';
import type { Terminal } from '../export/job.ts';
import type { Odds } from '../search/odds.ts';

const EIGHTHS = ' ▏▎▍▌▋▊▉';
const MOST_BARS = 60;
const WIDEST_LABEL = 44;
/** The long tails of many dice are left off the chart where less than this lies beyond. */
const TAIL = 1e-5;

interface Bar {
  label: string;
  p: number;
}

/** Odds as a bar chart. For numbers, each line also gives the chance of at least that much. */
export function oddsChart(title: string, odds: Odds, terminal: Terminal | undefined): string {
  const { min, max, mean, given } = odds;
  const bars =
    mean === null ? odds.outcomes.map(({ value, p }) => ({ label: clipped(String(value)), p })) : numberBars(odds);
  const labelWidth = bars.reduce((most, { label }) => Math.max(most, label.length), 0);
  const tallest = bars.reduce((most, { p }) => Math.max(most, p), 0);
  const room = Math.max(10, Math.min(50, (terminal?.columns ?? 80) - labelWidth - 24));
  let atLeast = 1;
  const lines = bars.map(({ label, p }) => {
    const eighths = Math.round((p / tallest) * room * 8);
    const bar = ('█'.repeat(eighths >> 3) + EIGHTHS.charAt(eighths & 7)).trimEnd();
    const figures =
      mean === null
        ? `${label.padEnd(labelWidth)} ${cell(p)}`
        : `${label.padStart(labelWidth)} ${cell(p)} ${cell(Math.max(p, atLeast))}`;
    atLeast -= p;
    return `${figures}  ${terminal?.style('cyan', bar) ?? bar}`.trimEnd();
  });
  const end = (value: number | null): string =>
    value === null || !Number.isFinite(value) ? 'no limit' : figure(value);
  const facts = [
    ...(mean === null ? [] : [`least ${end(min)}, most ${end(max)}, mean ${figure(mean, 3)}`]),
    ...(given === undefined ? [] : [`the conditions hold ${percent(given)} of the time`]),
  ];
  const head = mean === null ? [] : [`${' '.repeat(labelWidth)} ${'exactly'.padStart(10)} ${'at least'.padStart(10)}`];
  return `${[terminal?.style('bold', title) ?? title, ...facts, '', ...head, ...lines].join('\n')}\n`;
}

const cell = (p: number): string => (p > 0 && p < 1e-6 ? '<0.0001%' : percent(p)).padStart(10);

function clipped(text: string): string {
  const line = text.replace(/\p{Cc}/gu, ' ');
  return line.length > WIDEST_LABEL ? `${line.slice(0, WIDEST_LABEL - 1)}…` : line;
}

/** Where there are too many outcomes for a screen, neighbours share a bar, and each thin tail gets one. */
function numberBars({ outcomes, max }: Odds): Bar[] {
  const crowded = outcomes.length > MOST_BARS;
  let below = 0;
  const sides = outcomes.map(({ p }) => {
    below += p;
    return crowded && below < TAIL ? -1 : (crowded || max === null) && below - p > 1 - TAIL ? 1 : 0;
  });
  const each = Math.ceil(sides.filter((side) => side === 0).length / MOST_BARS);
  const start = sides.indexOf(0);
  const groups = groupBy(outcomes.entries(), ([index]) =>
    sides[index] === 0 ? Math.floor((index - start) / each) : sides[index]! * Infinity,
  );
  return [...groups].map(([key, group]) => {
    const [first, last] = [group[0]!, group.at(-1)!].map(([, { value }]) => figure(Number(value)));
    const label = key === Infinity && max === null ? `${first}+` : first === last ? first! : `${first} to ${last}`;
    return { label, p: sum(group, ([, { p }]) => p) };
  });
}
