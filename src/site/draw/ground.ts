// The ground of an overview. `pen` is a thousandth of its width, so that lines weigh the same at any scale.
import type { Layer, LegendEntry } from '../../drawing/drawing.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { placedLayer } from '../../drawing/transform.ts';
import { boxCorners } from '../../geometry/box.ts';
import { scale, type Point } from '../../geometry/point.ts';
import { segmentsOf } from '../../geometry/polygon.ts';
import type { Edge } from '../../plan/edges.ts';
import { poly } from '../../drawing/shapes.ts';
import { rect } from '../../plan/marks.ts';
import { rockLayers } from '../../plan/rock.ts';
import type { Feature, Overview, Scatter } from '../layout/model.ts';
import { FEATURE_SORTS } from '../layout/overview/sorts.ts';
import { SCATTER_GLYPHS, stamped } from './glyphs.ts';

type Look = Omit<Layer, 'shapes'>;

const NAMES: Partial<Record<Feature['sort'] | Scatter['sort'], string>> = {
  monument: 'Keyed building',
  building: 'Building',
  pyramid: 'Pyramid tomb',
  ruin: 'Roofless ruin',
  rubble: 'Rubble',
  wall: 'Wall',
  bridge: 'Bridge',
  track: 'Road',
  chasm: 'Chasm',
  pillar: 'Rock pillar',
  field: 'Fields',
  column: 'Statue',
  grave: 'Graves',
  village: 'Village',
  tree: 'Woods',
  fungus: 'Giant fungi',
  mountain: 'Mountains',
  hill: 'Hills',
  marsh: 'Marsh',
  ripple: 'Water',
};

/** The hatching of a floor plan is enlarged this many pens to the foot. */
const HATCH = 4.2;

function looksOf(sort: Feature['sort'], width: number, theme: Theme, pen: number, sunless = false): Look[] {
  const { ink, floor, paper, shade, faint, water, green, accent } = theme;
  const shore = blend(water, ink, 0.6);
  const shadow = { by: [1.1 * pen, 1.4 * pen] as Point, color: '#000000', opacity: 0.2 };
  const cased = (edge: string, middle: string, casing: number, sharp = false): Look[] => [
    { open: true, sharp, stroke: edge, width: width + 2 * casing * pen },
    { open: true, sharp, stroke: middle, width },
  ];
  const looks: Record<Feature['sort'], Look[]> = {
    lake: [{ fill: water, stroke: shore, width: 1.3 * pen }],
    cavern: [{ stroke: ink, width: 2.4 * pen }],
    land: [...(sunless ? [] : [{ stroke: floor, width: 14 * pen, opacity: 0.3 }]), { fill: floor }],
    block: [{ fill: blend(paper, sunless ? faint : green, sunless ? 0.12 : 0.22) }],
    field: [{ fill: blend(green, paper, 0.35), stroke: blend(green, ink, 0.45), width: 0.5 * pen }],
    tunnel: cased(ink, floor, 2.2, true),
    road: cased(faint, floor, 0.7),
    river: cased(shore, water, 0.8, true),
    water: [{ fill: water, stroke: shore, width: pen }],
    chasm: [{ fill: theme.name === 'dark' ? '#000000' : blend(ink, shade, 0.2), stroke: ink, width: pen }],
    track: [{ open: true, stroke: blend(ink, accent, 0.45), width, dash: [5 * pen, 3.5 * pen] }],
    paving: [{ fill: floor, stroke: faint, width: 0.7 * pen }],
    bridge: cased(ink, floor, 1.1, true),
    pillar: [{ fill: blend(shade, faint, 0.7), stroke: ink, width: 2 * pen, shadow }],
    ruin: [{ open: true, sharp: true, stroke: blend(ink, shade, 0.25), width: 1.15 * pen }],
    building: [{ fill: shade, stroke: ink, width: 0.55 * pen, shadow }],
    wall: [{ open: true, stroke: ink, width }],
    monument: [
      { stroke: ink, width: 3 * pen, shadow },
      { fill: theme.name === 'print' ? faint : blend(shade, accent, 0.4), stroke: ink, width: 0.5 * pen },
    ],
  };
  return looks[sort];
}

export function groundLayers({ bounds, features, scatters }: Overview, theme: Theme, pen: number): Layer[] {
  const shapesOf = (...sorts: Feature['sort'][]): Point[][] =>
    features.filter(({ sort }) => sorts.includes(sort)).flatMap(({ shapes }) => shapes);
  const [cavern, settled] = [shapesOf('cavern'), shapesOf('land')];
  // Lines of one sort get all their edges before any of their middles, so that they merge.
  const layersOf = (sort: Feature['sort']): Layer[] => {
    const byWidth = [
      ...Map.groupBy(
        features.filter((feature) => feature.sort === sort),
        ({ width = 0 }) => width,
      ),
    ];
    const clip =
      sort === 'block' || (cavern.length > 0 && (sort === 'water' || sort === 'chasm')) ? settled : undefined;
    const passes = byWidth.map(([width, alike]) =>
      looksOf(sort, width, theme, pen, cavern.length > 0).map((look): Layer => ({
        ...look,
        shapes: alike.flatMap(({ shapes }) => shapes),
        ...(clip && { clip }),
      })),
    );
    return [0, 1].flatMap((pass) => passes.flatMap((layers) => layers[pass] ?? []));
  };
  const rock: Layer = { shapes: cavern.map(() => boxCorners(bounds)), fill: blend(theme.paper, theme.faint, 0.4) };
  return [
    rock,
    ...hatchLayers(cavern, theme, pen),
    ...FEATURE_SORTS.flatMap(layersOf),
    ...scatterLayers(scatters, theme, pen),
  ];
}

function hatchLayers(outlines: Point[][], theme: Theme, pen: number): Layer[] {
  const walls = outlines.flatMap((outline) =>
    segmentsOf(
      outline.map((point) => scale(point, 1 / (HATCH * pen))),
      true,
    ).map((ends): Edge => ({ ends, style: 'cave', shared: false })),
  );
  return rockLayers(walls, [], theme).map((layer) => placedLayer(layer, [0, 0], HATCH * pen));
}

/** Mountains are painted in bands from the north, so that near ones hide far ones. */
function scatterLayers(scatters: Scatter[], theme: Theme, pen: number): Layer[] {
  const stamps = scatters.flatMap(({ sort, at, size }) =>
    at.map((spot) => ({ sort, glyph: SCATTER_GLYPHS[sort], at: spot, size })),
  );
  const foot = ({ at, size }: (typeof stamps)[number]): number => at[1] + size * 0.45;
  const peaks = stamps.filter(({ sort }) => sort === 'mountain').sort((a, b) => foot(a) - foot(b));
  const groups = [
    ...Map.groupBy(
      stamps.filter(({ sort }) => sort !== 'mountain'),
      ({ sort }) => sort,
    ).values(),
    ...Map.groupBy(peaks, (peak) => Math.floor(foot(peak) / (5 * pen))).values(),
  ];
  return groups.flatMap((group) => stamped(group, theme, pen));
}

export function groundLegend({ sort: kind, features, scatters }: Overview, theme: Theme): LegendEntry[] {
  const sample = (sort: Feature['sort'], lined: boolean): Layer[] => {
    const shape =
      sort === 'ruin' ? poly(2, 6, -7, 6, -7, -6, 7, -6, 7, 0) : lined ? poly(-9, 0, 9, 0) : rect(0, 0, 15, 12);
    return looksOf(sort, sort === 'track' ? 1.6 : 5, theme, 1.1).map((look) => ({ ...look, shapes: [shape] }));
  };
  return Object.entries(NAMES).flatMap(([sort, name]): LegendEntry[] => {
    const feature = features.find((each) => each.sort === sort);
    const scatter = scatters.find((each) => each.sort === sort);
    const text = sort === 'building' && kind === 'necropolis' ? 'Tomb' : name;
    if (feature) return [{ text, layers: sample(feature.sort, feature.width !== undefined) }];
    return scatter
      ? [{ text, layers: stamped([{ glyph: SCATTER_GLYPHS[scatter.sort], at: [0, 0], size: 7.5 }], theme, 1.1) }]
      : [];
  });
}
