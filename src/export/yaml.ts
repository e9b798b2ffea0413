import { stringify } from 'yaml';
import type { Presentation } from '../place/present.ts';
import { fileStem } from './file-name.ts';
import type { OutputFile } from './job.ts';

/** Opens with `---`, so that several make one valid stream. */
export function toYaml(data: unknown): string {
  return stringify(data, { aliasDuplicateObjects: false, directives: true, lineWidth: 0 });
}

export function write({ data }: Presentation): OutputFile[] {
  return [{ name: `${fileStem(data.name)}.yaml`, data: toYaml(data) }];
}
