import { defineConfig } from 'rolldown';

// Node loads a few bundles several times faster than hundreds of modules. Dependencies stay outside them.
export default defineConfig({
  input: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  platform: 'neutral',
  external: /^[^./\0](?!rc\/|:)/,
  output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js' },
});
