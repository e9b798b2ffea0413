/** One line of the speed table. */
export interface BenchRow {
  work: string;
  ours: string;
  peer?: string;
  ratio?: number;
  target?: string;
  met?: boolean;
}

const MOST_GROWTH = 12;

/** A row for work of ten times the usual size. */
export function growthRow(work: string, ms: number, usual: string, usualMs: number): BenchRow {
  const ratio = ms / usualMs;
  const [ours, peer] = [`${ms.toFixed(0)} ms`, `${usual}: ${usualMs.toFixed(0)} ms`];
  return { work, ours, peer, ratio, target: `at most ${MOST_GROWTH}x`, met: ratio <= MOST_GROWTH };
}
