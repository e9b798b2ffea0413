import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Drawing } from '../drawing/drawing.ts';
import { boxSize } from '../geometry/box.ts';
import type { Presentation } from '../place/present.ts';
import type { Assets, ExportOptions, OutputFile } from './job.ts';
import { picturesOf } from './pictures.ts';
import { toSvg } from './svg.ts';

const MOST_PIXELS = 16_000;
const USUAL_LONG_SIDE = 2000;
let fonts: Promise<Uint8Array[]> | undefined;

async function start(assets: Assets): Promise<Uint8Array[]> {
  await initWasm(await assets.rasteriser());
  return Promise.all([assets.font('regular'), assets.font('italic'), assets.font('bold')]);
}

export async function toPng(drawing: Drawing, assets: Assets, width?: number): Promise<Uint8Array> {
  const [across, down] = boxSize(drawing.bounds);
  const share = Math.min(1, across / down);
  const pixels = Math.floor(Math.min(width ?? USUAL_LONG_SIDE * share, MOST_PIXELS * share));
  const fontBuffers = await (fonts ??= start(assets));
  const painter = new Resvg(toSvg(drawing, { width: pixels }), {
    background: drawing.theme.paper,
    font: { fontBuffers, defaultFontFamily: 'EB Garamond' },
  });
  const picture = painter.render();
  const png = picture.asPng();
  picture.free();
  painter.free();
  return png;
}

export async function* write(view: Presentation, options: ExportOptions): AsyncGenerator<OutputFile> {
  for (const [stem, drawing] of picturesOf(view, options))
    yield { name: `${stem}.png`, data: await toPng(drawing, options.assets, options.width) };
}
