import { stringify } from 'yaml';
import { fileStem } from './file-name.ts';
import type { OutputFile, Volume } from './job.ts';
import { documentsOf } from './json.ts';

/** Opens with `---`, so that several make one valid stream. */
export function toYaml(data: unknown): string {
  return stringify(data, { aliasDuplicateObjects: false, directives: true, lineWidth: 0 });
}

export function write(volume: Volume): OutputFile[] {
  return documentsOf(volume).map((data) => ({ name: `${fileStem(data.name)}.yaml`, data: toYaml(data) }));
}
