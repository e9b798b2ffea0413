// Bundles the command line and the library into dist.
import { build, type InputOptions } from 'rolldown';
import { licences } from './licences.ts';

const PACKAGE = /^[^./\0](?!rc\/|:)/;
/** The command line holds its libraries, but for these, which are large or read files of their own. */
const APART = /^(pdfkit|fontkit|@resvg|open)\b/;
const shared: InputOptions = { checks: { ineffectiveDynamicImport: false } };

await build([
  // A tower takes less time to roll than its code takes to load, so the command line starts from few files, and as
  // CommonJS: an ES module's import of `node:fs` or `node:process` loads all that they can offer.
  {
    ...shared,
    input: { cli: 'src/cli/main.ts' },
    platform: 'node',
    external: APART,
    plugins: [licences('cli/licences.txt')],
    output: {
      dir: 'dist',
      format: 'cjs',
      comments: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: 'cli/[name]-[hash].cjs',
      codeSplitting: {
        groups: [
          { name: 'program', test: /src[/\\]cli[/\\]program\.ts/ },
          {
            name: 'stock',
            test: /src[/\\](geometry|stock|plan|drawing)[/\\](?!model\.ts)|pack[/\\](apart|patterns)|place[/\\]part|tower[/\\]frame/,
          },
        ],
      },
    },
  },
  {
    ...shared,
    input: { index: 'src/index.ts' },
    platform: 'neutral',
    external: PACKAGE,
    output: { dir: 'dist', chunkFileNames: 'library/[name]-[hash].js' },
  },
]);
