import { ADVANCES } from './advances.ts';
import type { Face } from './drawing.ts';

export const FONT_FAMILY = "'EB Garamond', Garamond, 'Times New Roman', serif";

/** How far the baseline lies below a label's middle, as a share of its size. */
export const BASELINE_DROP = 0.28;

/** How thickly a label's halo is stroked, as a share of its size. */
export const HALO = 0.24;

/** Type smaller than this many pixels cannot be read, and is left out. */
export const LEAST_TYPE_PIXELS = 6.5;

/** Roomy enough for accented, Greek and Cyrillic letters. */
const OTHER_ADVANCE = 60;

export function textWidth(text: string, size: number, face: Face = 'regular', spacing = 0): number {
  const advances = ADVANCES[face];
  let hundredths = 0;
  for (let i = 0; i < text.length; i++) hundredths += advances[text.charCodeAt(i) - 32] ?? OTHER_ADVANCE;
  return size * (hundredths / 100 + spacing * text.length);
}
