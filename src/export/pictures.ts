import type { Drawing } from '../drawing/drawing.ts';
import { framed } from '../drawing/frame.ts';
import { cropped } from '../drawing/transform.ts';
import type { Presentation } from '../place/present.ts';
import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile } from './job.ts';
import { toSvg } from './svg.ts';

/** One map with its title, legend and scale. */
export function finishedMap(
  view: Presentation,
  { map, theme, layer, reader, crop }: Omit<ExportOptions, 'assets'>,
): Drawing {
  const drawing = view.draw({ map, theme, layer, reader });
  return framed(crop ? cropped(drawing, crop) : drawing, view.units === 'metres');
}

/** The maps asked for, each with a name for its file. */
export function* picturesOf(view: Presentation, options: ExportOptions): Generator<[stem: string, drawing: Drawing]> {
  const stem = fileStem(view.data.name);
  if (!options.allMaps || options.map !== undefined || view.maps.length === 0) yield [stem, finishedMap(view, options)];
  else for (const { id } of view.maps) yield [`${stem}-${fileStem(id)}`, finishedMap(view, { ...options, map: id })];
}

export function* write(view: Presentation, options: ExportOptions): Generator<OutputFile> {
  for (const [stem, drawing] of picturesOf(view, options)) yield { name: `${stem}.svg`, data: toSvg(drawing, options) };
}
