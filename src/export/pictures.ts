import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { framed } from '../drawing/frame.ts';
import { cropped } from '../drawing/transform.ts';
import type { MapEntry } from '../place/kind.ts';
import type { Presentation } from '../place/present.ts';
import { fileStem } from './file-name.ts';
import { inTurn, type ExportOptions, type ExportSettings, type OutputFile, type Volume } from './job.ts';
import { toSvg } from './svg.ts';

/** One map of an export, with a name for its file. */
export interface Picture {
  view: Presentation;
  /** The place's first map, if there is no id. */
  map: string | undefined;
  title: string;
  stem: string;
}

/** The layer asked for applies to the maps that have it, and the others stay as they are. */
export function drawMap(view: Presentation, { map, theme, layer, reader, bare }: ExportSettings): Drawing {
  const layered = (view.maps.find(({ id }) => id === map) ?? view.maps[0])?.layers?.some(({ id }) => id === layer);
  return view.draw({ map, theme, reader, bare, layer: layered ? layer : undefined });
}

/** One map with its title, legend and scale. */
export function finishedMap(view: Presentation, settings: ExportSettings): Drawing {
  const drawing = drawMap(view, settings);
  return framed(settings.crop ? cropped(drawing, settings.crop) : drawing, view.units === 'metres');
}

export function pictureOf(view: Presentation, { id, title }: MapEntry): Picture {
  const { name } = view.data;
  const stem = `${Array.from(fileStem(name)).slice(0, 36).join('')}-${id}`;
  return { view, map: id, title: title === name ? name : `${name}: ${title}`, stem: fileStem(stem) };
}

/** The maps asked for. */
export function picturesOf({ chapters }: Volume, { allMaps, map }: ExportSettings): Picture[] {
  return chapters.flatMap(({ view }) =>
    allMaps && map === undefined && (view.maps.length > 0 || chapters.length > 1)
      ? view.maps.map((entry) => pictureOf(view, entry))
      : { view, map, title: view.data.name, stem: fileStem(view.data.name) },
  );
}

/** The floor plans asked for. There must be one. */
export function plansOf({ chapters }: Volume, { map }: ExportSettings): Picture[] {
  const plans = chapters.flatMap(({ view }) =>
    view.maps.filter(({ battle }) => battle).map((entry) => pictureOf(view, entry)),
  );
  if (plans.length === 0)
    throw new BadInput('There is no floor plan here. Only towers and sites that are rolled with a map have them.');
  const chosen = plans.filter((plan) => map === undefined || plan.map === map);
  if (chosen.length > 0) return chosen;
  throw new BadInput(
    `There is no floor plan ${quoted(map!)}.${nearestHint(
      map!,
      plans.map((plan) => plan.map!),
    )}`,
  );
}

export const drawnInTurn = (pictures: Picture[], options: ExportOptions): AsyncGenerator<Picture> =>
  inTurn(pictures, ({ title }) => `Drawing ${title}`, options);

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  for await (const { view, map, stem } of drawnInTurn(picturesOf(volume, options), options))
    yield { name: `${stem}.svg`, data: toSvg(finishedMap(view, { ...options, map }), options) };
}
