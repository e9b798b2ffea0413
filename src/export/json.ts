import type { Presentation } from '../place/present.ts';
import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile } from './job.ts';

/** Indented, but with each point or other list of numbers on one line. */
export function toJson(data: unknown, oneLine = false): string {
  if (oneLine) return `${JSON.stringify(data)}\n`;
  return `${JSON.stringify(data, null, 2).replace(/\[\n[-\d.,e+\s]+\]/g, (list) => list.replace(/\s+/g, ''))}\n`;
}

export function write({ data }: Presentation, { oneLine }: ExportOptions): OutputFile[] {
  return [{ name: `${fileStem(data.name)}.json`, data: toJson(data, oneLine) }];
}
