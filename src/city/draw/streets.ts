// Streets are pale gaps between the blocks, unless a layer colours them.
import { cached } from '../../base/lists.ts';
import type { Layer, LegendEntry } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { movedAside, Ruler } from '../../geometry/path.ts';
import { perpendicular, step, type Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import type { MapStreet } from './input.ts';
import type { Palette } from './palette.ts';
import { HOUSE_LINE, toScale, type Painted, type Scene } from './scene.ts';
import type { Space } from '../../drawing/space.ts';
import type { Tint } from './tints.ts';

/** One layer for each width and colour. */
function strokes<T extends { path: Point[] }>(
  ways: readonly T[],
  widthOf: (way: T) => number,
  colourOf: (way: T) => string,
): Layer[] {
  const layers = new Map<string, Layer>();
  for (const way of ways) {
    const [width, stroke] = [widthOf(way), colourOf(way)];
    cached(layers, stroke + width, (): Layer => ({ shapes: [], open: true, stroke, width })).shapes.push(way.path);
  }
  return [...layers.values()];
}

export function paintStreets(scene: Scene, { roadway }: Tint): Layer[] {
  const { streets, palette, city } = scene;
  const { roads } = city.scenery;
  const kinds = Map.groupBy(streets, ({ kind }) => kind);
  const of = (kind: MapStreet['kind']): MapStreet[] => kinds.get(kind) ?? [];
  const colourOf = (street: MapStreet): string => roadway?.(street) ?? palette.floor;
  const widthOf = ({ widthFeet }: { widthFeet?: number | undefined }): number => widthFeet! + (roadway ? -0.6 : 1.4);
  const kerb = roadway ? blend(palette.ink, palette.yard, 0.2) : blend(palette.faint, palette.yard, 0.25);
  const kerbWidth = roadway ? 2 : 1.3;
  const kerbed = [
    ...of('avenue').filter(({ quay }) => roadway ?? !quay),
    ...of('lane'),
    ...(roadway ? of('alley') : []),
  ];
  const verge = toScale(scene, 1300, 1.4);
  const spaces = (kind: MapStreet['kind']): Layer[] =>
    [...Map.groupBy(of(kind), colourOf)].map(([fill, group]) => ({
      shapes: group.map(({ path }) => path),
      fill,
      stroke: fill,
      width: 2,
    }));
  return [
    ...strokes(
      roads,
      (road) => widthOf(road) + verge,
      () => palette.faint,
    ),
    ...strokes(
      kerbed,
      (street) => widthOf(street) + kerbWidth,
      () => kerb,
    ).map((layer) => ({ ...layer, minZoom: roadway ? 0 : 0.4 })),
    { shapes: roadway ? of('plaza').map(({ path }) => path) : [], stroke: kerb, width: 2 + kerbWidth },
    ...strokes(roads, widthOf, () => palette.floor),
    ...strokes(of('alley'), widthOf, colourOf),
    ...spaces('court'),
    ...strokes(of('lane'), widthOf, colourOf),
    ...strokes(of('avenue'), widthOf, colourOf),
    ...spaces('plaza'),
  ];
}

/** The sewer layer: culverts with a way down at each end, drawn over the faded town. */
export function paintSewers(scene: Scene, { roadway }: Tint): Painted {
  const { palette } = scene;
  const all = scene.streets.filter((street) => roadway!(street));
  const ends = new Set(
    all.filter(({ kind }) => kind === 'avenue').flatMap(({ path }) => [String(path[0]), String(path.at(-1))]),
  );
  // The avenues' sewers meet under the middle of each plaza.
  const drained = all.flatMap((street) =>
    street.kind === 'plaza'
      ? street.path
          .filter((corner) => ends.has(String(corner)))
          .map((corner) => ({ ...street, path: [corner, centreOf(street.path)] }))
      : street,
  );
  const width = toScale(scene, 330, 9);
  const widthOf = ({ kind }: MapStreet): number => (kind === 'lane' ? width : width * 1.7);
  const grates = drained.flatMap(({ path }) => [path[0]!, path.at(-1)!]).map((at) => ({ at, radius: width * 0.62 }));
  const grate = { fill: palette.floor, stroke: palette.ink };
  return {
    layers: [
      ...strokes(
        drained,
        (street) => widthOf(street) + width * 0.45,
        () => palette.ink,
      ),
      ...strokes(drained, widthOf, (street) => roadway!(street)!),
      { shapes: grates, ...grate, width: width * 0.2 },
    ],
    legend: [{ text: 'Way down', layers: [{ shapes: [{ at: [0, 0], radius: 5 }], ...grate, width: 1.6 }] }],
  };
}

type Form = NonNullable<MapStreet['form']>;
type Way = { path: Point[]; widthFeet?: number | undefined };

/** Each is drawn on a stretch near the mouth of an alley. */
const FORMS: Record<Form, { text: string; paint: (stretches: Way[], palette: Palette) => Layer[] }> = {
  stairs: {
    text: 'Stairs',
    paint: (stretches, { ink }) =>
      strokes(
        stretches,
        ({ widthFeet }) => widthFeet!,
        () => ink,
      ).map((layer) => ({ ...layer, sharp: true, dash: [0.6, 2] })),
  },
  bridge: {
    text: 'Footbridge',
    paint: (stretches, { ink, floor }) => [
      { shapes: stretches.map(gapUnder), fill: ink, opacity: 0.75 },
      ...strokes(
        stretches,
        ({ widthFeet }) => widthFeet! - 1.6,
        () => floor,
      ).map((layer) => ({ ...layer, sharp: true })),
      { shapes: stretches.flatMap((way) => edgesOf(way, -0.8)), open: true, stroke: ink, width: HOUSE_LINE * 1.3 },
    ],
  },
  tunnel: {
    text: 'Tunnel',
    paint: (stretches, { ink, roofs, floor }) => [
      ...strokes(
        stretches,
        ({ widthFeet }) => widthFeet! + 4 + HOUSE_LINE * 2,
        () => ink,
      ).map((layer) => ({ ...layer, sharp: true })),
      ...strokes(
        stretches,
        ({ widthFeet }) => widthFeet! + 4,
        () => roofs[3]!,
      ).map((layer) => ({ ...layer, sharp: true })),
      { shapes: stretches.map(({ path }) => path), open: true, stroke: floor, width: 2.6, sharp: true, dash: [3, 2.4] },
    ],
  },
};

const edgesOf = ({ path, widthFeet }: Way, extra: number): Point[][] =>
  [-1, 1].map((side) => movedAside(path, side * (widthFeet! / 2 + extra)));

function gapUnder({ path, widthFeet }: Way): Point[] {
  const ruler = new Ruler(path);
  const { at, ahead } = ruler.station(ruler.length / 2);
  const reach = widthFeet! / 2 + 4;
  const edge = step(at, perpendicular(ahead), -reach);
  return rectangleOn(step(edge, ahead, -5), step(edge, ahead, 5), reach * 2);
}

export function paintAlleyForms({ streets, palette }: Scene, space: Space): Painted {
  const painted: Painted = { layers: [], legend: [] };
  const byForm = Map.groupBy(streets, ({ form }) => form);
  for (const [form, { text, paint }] of Object.entries(FORMS)) {
    const stretches = byForm.get(form as Form)?.map(({ path, widthFeet }): Way => {
      const ruler = new Ruler(path);
      const half = Math.min(ruler.length * 0.2, form === 'bridge' ? 11 : 18);
      const middle = Math.min(ruler.length / 2, 22 + half);
      for (const along of [middle - half / 2, middle + half / 2]) space.take(ruler.at(along), 5.5);
      return { path: ruler.between(middle - half, middle + half), widthFeet };
    });
    if (!stretches) continue;
    const sample: LegendEntry = {
      text,
      layers: paint(
        [
          {
            path: [
              [-10, 0],
              [10, 0],
            ],
            widthFeet: 8,
          },
        ],
        palette,
      ),
    };
    painted.layers.push(...paint(stretches, palette).map((layer) => ({ ...layer, minZoom: 0.3 })));
    painted.legend.push(sample);
  }
  return painted;
}
