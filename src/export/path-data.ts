// SVG path data. A city has millions of numbers, and joining them as strings spends most of its time collecting garbage.
import type { Shape } from '../drawing/drawing.ts';

const [SPACE, MINUS, ZERO] = [32, 45, 48];
/** Room for the longest thing written between two checks. */
const MARGIN = 128;
const decoder = new TextDecoder();
let bytes = new Uint8Array(1 << 16);
let end = 0;

function letter(text: string): void {
  for (let i = 0; i < text.length; i++) bytes[end++] = text.charCodeAt(i);
}

function number(whole: number): void {
  if (end + MARGIN > bytes.length) {
    const larger = new Uint8Array(bytes.length * 2);
    larger.set(bytes);
    bytes = larger;
  }
  const last = bytes[end - 1]!;
  if (whole < 0) bytes[end++] = MINUS;
  else if (last >= ZERO && last <= ZERO + 9) bytes[end++] = SPACE;
  let rest = Math.abs(whole) | 0;
  for (let left = rest; left > 9; left = (left / 10) | 0) end++;
  let at = end++;
  do bytes[at--] = ZERO + (rest % 10);
  while ((rest = (rest / 10) | 0) > 0);
}

/** Every move is relative and a whole number of `steps` to the unit, which is the shortest to write. */
export function pathData(shapes: readonly Shape[], steps: number, open = false): string {
  end = 0;
  let penX = 0;
  let penY = 0;
  for (const shape of shapes) {
    const isLine = Array.isArray(shape);
    if (isLine && shape.length < 2) continue;
    const radius = isLine ? 0 : Math.max(1, Math.round(shape.radius * steps));
    const start = isLine ? shape[0]! : shape.at;
    let x = Math.round(start[0] * steps) - radius;
    let y = Math.round(start[1] * steps);
    letter('m');
    number(x - penX);
    number(y - penY);
    penX = x;
    penY = y;
    if (isLine) {
      for (let i = 1; i < shape.length; i++) {
        const toX = Math.round(shape[i]![0] * steps);
        const toY = Math.round(shape[i]![1] * steps);
        number(toX - x);
        number(toY - y);
        x = toX;
        y = toY;
      }
    } else {
      for (const across of [2 * radius, -2 * radius]) {
        letter('a');
        for (const value of [radius, radius, 0, 1, 1, across, 0]) number(value);
      }
    }
    if (isLine && open) {
      penX = x;
      penY = y;
    } else letter('z');
  }
  return decoder.decode(bytes.subarray(0, end));
}
