import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Assets } from '../export/job.ts';

const FONTS = { regular: '400Regular', italic: '400Regular_Italic', bold: '700Bold' };
const installed = (file: string): Promise<Uint8Array> => readFile(createRequire(import.meta.url).resolve(file));

export const nodeAssets: Assets = {
  font: (face) => installed(`@expo-google-fonts/eb-garamond/${FONTS[face]}/EBGaramond_${FONTS[face]}.ttf`),
  rasteriser: () => installed('@resvg/resvg-wasm/index_bg.wasm'),
};
