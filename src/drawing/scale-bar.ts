import { figure } from '../base/grammar.ts';
import type { Drawing } from './drawing.ts';

export interface ScaleBar {
  /** In map units. */
  length: number;
  text: string;
}

/** A 5 ft square is 1.5 m, as in the key. */
const METRIC = { ft: [0.3, 'm'], miles: [1.6, 'km'] } as const;

/** The longest round distance that is no more than `most` map units. */
export function scaleBar(unit: Drawing['unit'], most: number, metric = false): ScaleBar {
  const [factor, name] = metric ? METRIC[unit] : [1, unit];
  let tens = 0.1;
  while (tens * 10 <= most * factor) tens *= 10;
  const amount = tens * ([5, 2].find((lead) => tens * lead <= most * factor) ?? 1);
  return { length: amount / factor, text: `${figure(amount)} ${name}` };
}
