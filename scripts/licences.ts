// The licences of what is bundled. Vite's own file misses what only a worker uses, which here is most of it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';

interface Manifest {
  version: string;
  license?: string;
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

const used = new Set<string>();

const folderOf = (name: string): string => join(import.meta.dirname, '../node_modules', name);
const manifestOf = (name: string): Manifest =>
  JSON.parse(readFileSync(join(folderOf(name), 'package.json'), 'utf8')) as Manifest;

function notice(name: string): string {
  const { version, license = 'see below', repository = '' } = manifestOf(name);
  const files = readdirSync(folderOf(name)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [
    `${name} ${version} (${license}) ${typeof repository === 'string' ? repository : repository.url}`,
    ...files.map((file) => readFileSync(join(folderOf(name), file), 'utf8').trim()),
  ].join('\n\n');
}

/** Notes the packages in a bundle. The last bundle, given a `fileName`, writes all their licences and those of `others`. */
export function licences(fileName?: string, others: string[] = []): Plugin {
  for (const name of others) used.add(name);
  return {
    name: 'licences',
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const name = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
        if (name) used.add(name);
      }
      if (!fileName) return;
      // Some packages come already bundled with what they depend on.
      for (const name of used) {
        for (const other of Object.keys(manifestOf(name).dependencies ?? {}))
          if (existsSync(folderOf(other))) used.add(other);
      }
      const source = [...used]
        .sort()
        .map(notice)
        .join(`\n\n${'-'.repeat(80)}\n\n`);
      this.emitFile({
        type: 'asset',
        fileName,
        source: `\uFEFFThese files of Fellmark's hold the following works.\n\n${source}\n`,
      });
    },
  };
}
