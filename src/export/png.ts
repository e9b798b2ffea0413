import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { figure } from '../base/grammar.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { boxSize } from '../geometry/box.ts';
import { withLinesCut } from './cut-lines.ts';
import type { Assets, ExportOptions, OutputFile, Volume } from './job.ts';
import { drawnInTurn, finishedMap, picturesOf } from './pictures.ts';
import { toSvg } from './svg.ts';

export const MOST_PIXELS = 16_000;
const USUAL_LONG_SIDE = 2000;
/** Anything but Western European letters and common punctuation. */
const DOUBTFUL = /[^ -ÿ–—‘’“”…]/;
let fonts: Promise<Uint8Array[]> | undefined;

async function start(assets: Assets): Promise<Uint8Array[]> {
  await initWasm(await assets.rasteriser());
  return Promise.all([assets.font('regular'), assets.font('italic'), assets.font('bold')]);
}

/** How wide a picture comes out: as asked, unless a side would pass the limit. */
export function pixelsAcross({ bounds }: Drawing, width?: number): number {
  const [across, down] = boxSize(bounds);
  const share = Math.min(1, across / down);
  return Math.max(1, Math.floor(Math.min(width ?? USUAL_LONG_SIDE * share, MOST_PIXELS * share) + 1e-6));
}

export async function toPng(drawing: Drawing, options: ExportOptions, width?: number): Promise<Uint8Array> {
  const fontBuffers = await (fonts ??= start(options.assets));
  const ready = await printable({ ...drawing, layers: drawing.layers.map(withLinesCut) }, fontBuffers[0]!, options);
  const svg = toSvg(ready, { width: pixelsAcross(drawing, width) });
  const painter = new Resvg(svg, {
    background: drawing.theme.paper,
    font: { fontBuffers, defaultFontFamily: 'EB Garamond' },
  });
  const picture = painter.render();
  const png = picture.asPng();
  picture.free();
  painter.free();
  return png;
}

async function printable(drawing: Drawing, font: Uint8Array, { warn }: ExportOptions): Promise<Drawing> {
  if (!drawing.labels.some(({ text }) => DOUBTFUL.test(text))) return drawing;
  const glyphs = new (await import('./glyphs.ts')).GlyphCheck(font);
  const labels = drawing.labels.map((label) => ({ ...label, text: glyphs.printable(label.text) }));
  glyphs.report(warn);
  return { ...drawing, labels };
}

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const { width, warn } = options;
  for await (const { view, map, stem, title } of drawnInTurn(picturesOf(volume, options), options)) {
    const drawing = finishedMap(view, { ...options, map });
    const across = pixelsAcross(drawing, width);
    if (width !== undefined && across < width)
      warn?.(`${title} is ${figure(across)} pixels wide, since no side may pass ${figure(MOST_PIXELS)}.`);
    yield { name: `${stem}.png`, data: await toPng(drawing, options, width) };
  }
}
