import { figure, percent } from '../base/grammar.ts';
import type { Terminal } from '../export/job.ts';
import { barsOf } from '../search/bars.ts';
import type { Odds } from '../search/odds.ts';

const EIGHTHS = ' ▏▎▍▌▋▊▉';
const WIDEST_LABEL = 44;

/** Odds as a bar chart. For numbers, each line also gives the chance of at least that much. */
export function oddsChart(title: string, odds: Odds, terminal: Terminal | undefined): string {
  const { min, max, mean, given } = odds;
  const bars = barsOf([odds]).map(({ label, chances: [p = 0] }) => ({ label: clipped(label), p }));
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
