// Bundles the command line and the library into dist.
import { build, type InputOptions } from 'rolldown';

const shared: InputOptions = {
  platform: 'neutral',
  external: /^[^./\0](?!rc\/|:)/,
  checks: { ineffectiveDynamicImport: false },
};

// Node takes about a millisecond to load each file, so the command line starts from few. Dependencies stay outside.
await build([
  {
    ...shared,
    input: { cli: 'src/cli/main.ts' },
    output: {
      dir: 'dist',
      chunkFileNames: 'cli/[name]-[hash].js',
      codeSplitting: {
        groups: [
          { name: 'pack', test: /built[/\\]sections/ },
          { name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('main.ts') },
          { name: 'stock', test: /src[/\\](geometry|stock|plan)[/\\](?!model\.ts)/ },
        ],
      },
    },
  },
  { ...shared, input: { index: 'src/index.ts' }, output: { dir: 'dist', chunkFileNames: 'library/[name]-[hash].js' } },
]);
