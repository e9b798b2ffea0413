import type { Assets } from './job.ts';

const FONTS = { regular: '400Regular', italic: '400Regular_Italic', bold: '700Bold' };

/** Node's modules are fetched on use, so that the library still bundles for a browser, which brings its own assets. */
function installed(file: string): Promise<Uint8Array> {
  const path = process
    .getBuiltinModule('node:module')
    .createRequire(import.meta.url)
    .resolve(file);
  return process.getBuiltinModule('node:fs/promises').readFile(path);
}

export const installedAssets: Assets = {
  font: (face) => installed(`@expo-google-fonts/eb-garamond/${FONTS[face]}/EBGaramond_${FONTS[face]}.ttf`),
  rasteriser: () => installed('@resvg/resvg-wasm/index_bg.wasm'),
};
