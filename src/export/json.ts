import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile, Volume } from './job.ts';

/** Indented, but with each point or other list of numbers on one line. */
export function toJson(data: unknown, oneLine = false): string {
  if (oneLine) return `${JSON.stringify(data)}\n`;
  return `${JSON.stringify(data, null, 2).replace(/\[\n[-\d.,e+\s]+\]/g, (list) => list.replace(/\s+/g, ''))}\n`;
}

/** A whole campaign is one document. Otherwise each place is. */
export const documentsOf = ({ campaign, chapters }: Volume): { name: string }[] =>
  campaign ? [campaign] : chapters.map(({ view }) => view.data);

export function write(volume: Volume, { oneLine, allMaps }: ExportOptions): OutputFile[] {
  const documents = documentsOf(volume);
  const lined = oneLine || (documents.length > 1 && !allMaps);
  return documents.map((data) => ({ name: `${fileStem(data.name)}.json`, data: toJson(data, lined) }));
}
