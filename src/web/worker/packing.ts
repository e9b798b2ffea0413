// A great city or region is rolled in a worker of its own. It travels as JSON in bytes, which pass through the page uncopied.
import { transfer } from 'comlink';

const MOST_QUICK_POPULATION = 150_000;
const MOST_QUICK_RADIUS = 15;

export function isSlowToRoll({ population, radius }: Readonly<Record<string, unknown>>): boolean {
  return Number(String(population).replace(/\D/g, '')) > MOST_QUICK_POPULATION || Number(radius) > MOST_QUICK_RADIUS;
}

/** Marks bytes to be moved to the other side, not copied. */
export const handed = (bytes: Uint8Array): Uint8Array => transfer(bytes, [bytes.buffer]);

export const packed = (value: unknown): Uint8Array => handed(new TextEncoder().encode(JSON.stringify(value)));

export const unpacked = <T>(bytes: Uint8Array): T => JSON.parse(new TextDecoder().decode(bytes)) as T;
