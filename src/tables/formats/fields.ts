import { oneLine } from '../draft.ts';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** A field as text; empty if it is missing or holds more than one value. */
export function textOf(value: unknown): string {
  return isScalar(value) ? oneLine(String(value)) : '';
}
