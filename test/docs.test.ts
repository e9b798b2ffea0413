import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { rulingsPage } from '../scripts/rulings-page.ts';
import { readPack } from '../src/index.ts';
import { CLI, scratchFolder } from './support/cli.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const examples = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

  test('has no dead link, and its examples work', () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);

    const cwd = scratchFolder();
    const expectToRun = (command, args) => {
      const { status, stderr } = spawnSync(command, args, {
        cwd,
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      expect(status, stderr).toBe(0);
    };
    const shell = examples('sh').filter((code) => !/^(npm|git) /m.test(code));
    expectToRun('sh', ['-ec', [`fellmark() { "${process.execPath}" "${CLI}" "$@"; }`, ...shell].join('\n')]);
    for (const code of examples('js')) {
      writeFileSync(
        join(cwd, 'example.mjs'),
        code.replaceAll("'fellmark'", `'${pathToFileURL(resolve('dist/index.js')).href}'`),
      );
      expectToRun(process.execPath, ['example.mjs']);
    }
    for (const code of examples('yaml').filter(
      (yaml) => /^(rules|tables):/m.test(yaml) && !/\babout:.*\brule:|\brule:.*\babout:/.test(yaml),
    ))
      readPack(code, page);
  });
});

test('the README lists every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  expect(PAGES.slice(1).filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});

test('the page of rulings is that of the pack: "npm run docs" writes it again', () => {
  expect(readFileSync('docs/rulings.md', 'utf8')).toBe(rulingsPage());
});
