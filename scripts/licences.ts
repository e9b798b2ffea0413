// Vite's own licence file misses what only a worker uses, which here is most of it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  version: string;
  license?: string;
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

/** The service worker is built apart from the rest. */
const used = new Set(['workbox-precaching']);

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

/** Notes the packages in a bundle. The page's bundle comes last, and with `fileName` writes all their licences. */
export function licences(fileName?: string): Plugin {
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
      this.emitFile({ type: 'asset', fileName, source: `\uFEFFFellmark's web app uses these works.\n\n${source}\n` });
    },
  };
}
