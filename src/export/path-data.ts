// SVG path data. A city has millions of numbers, and joining them as strings spends most of its time collecting garbage.
import type { Shape } from '../drawing/drawing.ts';
import { enlarged } from '../geometry/filing.ts';

const SPACE = 32;
const MINUS = 45;
const ZERO = 48;
const NINE = 57;
/** With its sign, and a letter or two. */
const LONGEST_NUMBER = 13;
const NUMBERS_A_CIRCLE = 16;
const decoder = new TextDecoder();
let bytes = new Uint8Array(1 << 16);
let words = new DataView(bytes.buffer);
let end = 0;

function letter(text: string): void {
  bytes[end++] = text.charCodeAt(0);
}

function makeRoom(numbers: number): void {
  const needed = end + numbers * LONGEST_NUMBER;
  if (needed <= bytes.length) return;
  bytes = enlarged(bytes, needed);
  words = new DataView(bytes.buffer);
}

/** Writes at `at`, and returns where it ends. A number needs no space after a letter or before a minus. */
function number(out: Uint8Array, at: number, whole: number): number {
  if (whole < 0) out[at++] = MINUS;
  else if (out[at - 1]! <= NINE) out[at++] = SPACE;
  let rest = whole < 0 ? -whole : whole;
  const after = at + (rest < 10 ? 1 : rest < 100 ? 2 : rest < 1000 ? 3 : String(rest).length);
  for (let digit = after - 1; digit >= at; digit--) {
    const tens = (rest / 10) | 0;
    out[digit] = ZERO + rest - tens * 10;
    rest = tens;
  }
  return after;
}

/** Most moves are short, and are copied from here as four bytes at once: the space or minus, and the digits. */
const SHORT = 999;
const shortTexts = new DataView(new ArrayBuffer(4 * (2 * SHORT + 1)));
const shortLengths = new Uint8Array(2 * SHORT + 1);

function writeShortOnes(): void {
  const texts = new Uint8Array(shortTexts.buffer);
  for (let i = 0; i < shortLengths.length; i++) shortLengths[i] = number(texts, 4 * i, i - SHORT) - 4 * i;
}

function numberAfterNumber(at: number, whole: number): number {
  if (whole < -SHORT || whole > SHORT) return number(bytes, at, whole);
  words.setInt32(at, shortTexts.getInt32(4 * (whole + SHORT), true), true);
  return at + shortLengths[whole + SHORT]!;
}

/** As Math.round does it, in half the time. */
const whole = (value: number): number => Math.floor(value + 0.5) | 0;

/** Every move is relative and a whole number of `steps` to the unit, which is the shortest to write. */
export function pathData(shapes: readonly Shape[], steps: number, open = false): string {
  if (shortLengths[0] === 0) writeShortOnes();
  end = 0;
  let penX = 0;
  let penY = 0;
  for (const shape of shapes) {
    const isLine = Array.isArray(shape);
    if (isLine && shape.length < 2) continue;
    const radius = isLine ? 0 : Math.max(1, whole(shape.radius * steps));
    const start = isLine ? shape[0]! : shape.at;
    let x = whole(start[0] * steps) - radius;
    let y = whole(start[1] * steps);
    makeRoom(isLine ? 2 * shape.length : NUMBERS_A_CIRCLE);
    letter('m');
    end = numberAfterNumber(number(bytes, end, x - penX), y - penY);
    penX = x;
    penY = y;
    if (isLine) {
      for (let i = 1; i < shape.length; i++) {
        const toX = whole(shape[i]![0] * steps);
        const toY = whole(shape[i]![1] * steps);
        end = numberAfterNumber(numberAfterNumber(end, toX - x), toY - y);
        x = toX;
        y = toY;
      }
    } else {
      for (const across of [2 * radius, -2 * radius]) {
        letter('a');
        for (const value of [radius, radius, 0, 1, 1, across, 0]) end = number(bytes, end, value);
      }
    }
    if (isLine && open) {
      penX = x;
      penY = y;
    } else letter('z');
  }
  return decoder.decode(bytes.subarray(0, end));
}
