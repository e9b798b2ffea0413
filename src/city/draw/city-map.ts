import { figure, withArticle } from '../../base/grammar.ts';
import { byId, times } from '../../base/lists.ts';
import type { Drawing, Target } from '../../drawing/drawing.ts';
import { boxAround, boxesMeet, boxSize, type Box } from '../../geometry/box.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { DrawOptions, MapEntry } from '../../place/kind.ts';
import { buildingId } from '../ground/terms.ts';
import { gridMarks } from './grid.ts';
import type { CityMapInput } from './input.ts';

import { paintLand, paintTrees } from './land.ts';
import { paintLandmarks } from './landmarks.ts';
import { paintMarks } from './marks.ts';
import { buildingsOn, streetsOn } from './on-page.ts';
import { paletteOf } from './palette.ts';
import { namePlaces } from './place-names.ts';
import { paintPlazas } from './plazas.ts';
import { paintRoofs } from './roofs.ts';
import type { Scene } from './scene.ts';
import { Space } from '../../drawing/space.ts';
import { nameStreets } from './street-names.ts';
import { paintAlleyForms, paintSewers, paintStreets } from './streets.ts';
import { LAYER_TITLES, PLAIN, tintFor, type LayerId } from './tints.ts';
import { paintWalls } from './walls.ts';
import { paintBridges, paintWater } from './water.ts';
import { Writer } from './writer.ts';

const WHOLE_CITY = 'city';

/** The whole city, then each quarter under its own id if there are several. */
export function cityMaps(city: CityMapInput): MapEntry[] {
  const layers = Object.entries(LAYER_TITLES)
    .filter(([id]) => id !== 'sewers' || city.sewers.length > 0)
    .map(([id, title]) => ({ id, title }));
  const quarters = city.quarters.length > 1 ? city.quarters : [];
  return [
    { id: WHOLE_CITY, title: city.name, layers },
    ...quarters.map(({ id, name }) => ({ id, title: name, layers })),
  ];
}

export function drawCity(city: CityMapInput, mapId: string, options: DrawOptions, book: Rulebook): Drawing {
  const layer = (options.layer ?? 'plain') as LayerId;
  const scene = sceneOf(city, mapId, options);
  const streets = byId(city.streets);
  const tint = tintFor(layer, scene, options.reader, book);
  const space = new Space(scene.bounds);
  const writer = new Writer(space);
  const grid = gridMarks(scene);
  for (const label of grid.labels) writer.write(label);
  namePlaces(scene, tint, writer);
  const underground = layer === 'sewers';
  const marks = paintMarks(scene, underground ? PLAIN : tint, layer === 'day' || layer === 'night', space);
  const extras = underground ? paintSewers(scene, tint) : paintAlleyForms(scene, space);
  nameStreets(scene, tint, writer);
  return {
    title: city.quarters.find(({ id }) => id === mapId)?.name ?? city.name,
    subtitle: subtitleOf(scene, layer, options),
    theme: options.theme,
    bounds: scene.bounds,
    unit: 'ft',
    layers: [
      ...paintLand(scene),
      grid.crosses,
      ...paintWater(scene),
      ...paintStreets(scene, underground ? PLAIN : tint),
      ...paintBridges(scene, streets),
      ...paintPlazas(scene),
      ...paintTrees(scene),
      ...paintLandmarks(scene),
      ...paintRoofs(scene, tint, streets, marks.ruined),
      ...paintWalls(scene),
      ...extras.layers,

      grid.ticks,
      ...marks.layers,
    ].filter(({ shapes }) => shapes.length > 0),
    labels: [...marks.labels, ...writer.labels],
    legend: [...tint.legend, ...marks.legend, ...extras.legend],
    targets: targetsOf(scene),
  };
}

function sceneOf(city: CityMapInput, mapId: string, { theme, layer = 'plain' }: DrawOptions): Scene {
  const palette = paletteOf(theme, layer !== 'plain');
  const quarter = city.quarters.find(({ id }) => id === mapId);
  if (!quarter)
    return { city, palette, bounds: city.scenery.bounds, streets: city.streets, buildings: city.buildings, quarter };
  const bounds = pageAround(boxAround(quarter.outline, 70), city.scenery.bounds);
  return {
    city: { ...city, landmarks: city.landmarks.filter(({ outline }) => boxesMeet(boxAround(outline), bounds)) },
    palette,
    bounds,
    streets: streetsOn(bounds, city.streets),
    buildings: buildingsOn(bounds, city.buildings).map((index) => city.buildings[index]!),
    quarter: quarter.id,
  };
}

/** Squared up a little, and kept on the city's sheet. */
function pageAround(box: Box, sheet: Box): Box {
  const [width, height] = boxSize(box);
  const wider = Math.max(0, height * 0.9 - width) / 2;
  const taller = Math.max(0, width * 0.8 - height) / 2;
  return [
    Math.max(sheet[0], box[0] - wider),
    Math.max(sheet[1], box[1] - taller),
    Math.min(sheet[2], box[2] + wider),
    Math.min(sheet[3], box[3] + taller),
  ];
}

function subtitleOf({ city, quarter }: Scene, layer: LayerId, { reader }: DrawOptions): string {
  const what = quarter ? `A quarter of ${city.name}` : `${figure(city.population)} people`;
  if (layer === 'plain') return what;
  const eyes = city.player
    ? 'the party'
    : reader
      ? withArticle(`level ${reader.level} ${reader.class}`)
      : 'a passer-by';
  const upheaval =
    city.upheaval > 0 && layer !== 'wealth' && layer !== 'quarters' ? `, with upheaval +${city.upheaval}` : '';
  return `${what} · ${LAYER_TITLES[layer]}${layer === 'perceived' ? ` by ${eyes}` : ''}${upheaval}`;
}

function targetsOf({ city, streets, bounds, quarter }: Scene): Target[] {
  const house = (index: number): Target => ({ id: buildingId(index), points: city.buildings[index]!.outline });
  const targets = quarter ? buildingsOn(bounds, city.buildings).map(house) : times(city.buildings.length, house);
  for (const { id, path, widthFeet } of streets)
    targets.push(widthFeet ? { id, points: path, width: widthFeet } : { id, points: path });
  for (const { id, outline } of city.landmarks) targets.push({ id, points: outline });
  return targets;
}
