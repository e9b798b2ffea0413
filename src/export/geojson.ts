// GeoJSON wants degrees, so a map is laid on the equator at its true size, with its origin at 0, 0 and north up.
import type { City } from '../city/model.ts';
import type { CityView } from '../city/redact.ts';
import { buildingId } from '../city/ground/terms.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { closed } from '../geometry/path.ts';
import { rounded, type Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import type { Presentation } from '../place/present.ts';
import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile, Volume } from './job.ts';
import { drawnInTurn, picturesOf } from './pictures.ts';

const DEGREES: Record<Drawing['unit'], number> = { ft: 0.3048 / 111_319.49, miles: 1609.344 / 111_319.49 };
/** What a street tells of itself. The players' streets lack the secret ones. */
const STREET_FIELDS = [
  'name',
  'kind',
  'quarter',
  'wealth',
  'authority',
  'tension',
  'front',
  'modifiers',
  'purpose',
  'widthFeet',
  'joins',
];

type Geometry = 'Point' | 'LineString' | 'Polygon';

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const isCity = ({ view }: { view: Presentation }): boolean => view.data.kind === 'city';
  const cities = volume.chapters.filter(isCity);
  for (const { view } of cities)
    yield collection(fileStem(view.data.name), view.data.name, cityFeatures(view.data as City | CityView));
  const others = picturesOf({ ...volume, chapters: volume.chapters.filter((chapter) => !isCity(chapter)) }, options);
  for await (const { view, map, stem, title } of drawnInTurn(others, options))
    yield collection(stem, title, keyedFeatures(view, view.draw({ map })));
}

function collection(stem: string, name: string, features: object[]): OutputFile {
  const lines = features.map((each) => JSON.stringify(each)).join(',\n');
  const data = `{"type":"FeatureCollection","name":${JSON.stringify(name)},"features":[\n${lines}\n]}\n`;
  return { name: `${stem}.geojson`, data };
}

function cityFeatures({ scenery, quarters, streets, buildings, landmarks, gates }: City | CityView): object[] {
  const { river, coast, walls } = scenery;
  return [
    ...quarters.map(({ id, name, wealth, outline }) =>
      feature('Polygon', outline, { layer: 'quarter', id, name, wealth }),
    ),
    ...(river ? [feature('LineString', river.path, { layer: 'river', widthFeet: river.widthFeet })] : []),
    ...(coast ? [feature('LineString', coast, { layer: 'coast' })] : []),
    ...streets.map((street) =>
      feature(street.kind === 'plaza' || street.kind === 'court' ? 'Polygon' : 'LineString', street.path, {
        layer: 'street',
        id: street.id,
        ...Object.fromEntries(Object.entries(street).filter(([field]) => STREET_FIELDS.includes(field))),
      }),
    ),
    ...buildings.map(({ outline, street }, index) =>
      feature('Polygon', outline, { layer: 'building', id: buildingId(index), street }),
    ),
    ...landmarks.map(({ id, name, sort, street, outline }) =>
      feature('Polygon', outline, { layer: 'landmark', id, name, sort, street }),
    ),
    ...walls.map((wall) => feature('LineString', wall, { layer: 'wall' })),
    ...gates.map(({ id, name, street, at }) => feature('Point', [at], { layer: 'gate', id, name, street })),
  ];
}

/** Of any other map, whatever can be chosen on it: rooms, hexes and places. */
function keyedFeatures(view: Presentation, { targets, unit }: Drawing): object[] {
  return targets.map(({ id, points, width }) => {
    const section = view.entry(id);
    return feature(width ? 'LineString' : 'Polygon', points, { id, name: section?.title, mark: section?.mark }, unit);
  });
}

function feature(type: Geometry, points: Point[], properties: object, unit: Drawing['unit'] = 'ft'): object {
  const line = points.map(([x, y]) => rounded([x * DEGREES[unit], -y * DEGREES[unit]], 1e8));
  const coordinates = type === 'Point' ? line[0] : type === 'LineString' ? line : [ring(line)];
  return { type: 'Feature', properties, geometry: { type, coordinates } };
}

/** Closed and anticlockwise, as the standard asks. */
function ring(outline: Point[]): Point[] {
  const turned = signedArea(outline) < 0 ? outline.toReversed() : outline;
  return closed(turned);
}
