import { minBy, sum } from '../../base/lists.ts';
import type { Drawing, Label, Layer, LegendEntry } from '../../drawing/drawing.ts';
import { textWidth } from '../../drawing/metrics.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { boxAround, boxCorners, boxesMeet, boxSize, grown, type Box } from '../../geometry/box.ts';
import { distance, step, type Point } from '../../geometry/point.ts';
import { regularPolygon } from '../../geometry/polygon.ts';
import type { KeyedPlace, Overview } from '../layout/model.ts';
import { PLACE_GLYPHS, stamped } from './glyphs.ts';
import { groundLayers, groundLegend } from './ground.ts';

export interface OverviewOptions {
  title: string;
  theme: Theme;
  /** The name of each keyed place, by its area's id. */
  names: Map<string, string>;
}

/** In pens. */
const [BADGE, PLACE_TYPE, DISTRICT_TYPE, LONGEST_NAME] = [10, 14, 13.5, 185];

export function drawOverview(overview: Overview, { title, theme, names }: OverviewOptions): Drawing {
  const { bounds, places, districts } = overview;
  const pen = boxSize(bounds)[0] / 1000;
  const badgeAt = ({ at, radius }: KeyedPlace): Point => step(at, [-0.72, -0.72], radius);
  const taken = places.flatMap((place) => [
    boxAround([place.at], place.radius * 0.72),
    boxAround([badgeAt(place)], BADGE * pen),
  ]);
  const settle = (label: Label, spots: Point[]): Label[] => settled(label, spots, taken, bounds, pen);

  const placeNames = places.flatMap(({ area, at, radius }) => {
    const label: Label = { text: names.get(area) ?? '', at, size: PLACE_TYPE * pen, face: 'bold', halo: theme.floor };
    const spots = [radius * 0.75 + 11 * pen, -radius - 14 * pen].flatMap((down) =>
      [0, 35, -35].map((aside): Point => [at[0] + aside * pen, at[1] + down]),
    );
    return settle(label, spots);
  });
  // A district's name keeps well clear, so that it is not read as part of a place's.
  for (const [index, box] of taken.entries()) taken[index] = grown(box, 7 * pen);
  const districtNames = districts.map(({ id, name, at }) => {
    const label: Label = {
      text: name.toUpperCase(),
      at,
      size: DISTRICT_TYPE * pen,
      face: 'italic',
      spacing: 0.14,
      color: blend(theme.ink, theme.accent, 0.55),
      halo: theme.floor,
    };
    const spots = [0, 20, -20, 40, -40, 65, -65].flatMap((down) =>
      [0, 40, -40, 80, -80].map((aside) => step(at, [aside, down], pen)),
    );
    return { id, labels: settle(label, spots) };
  });
  const badges = places.map((place) => badge(badgeAt(place), String(place.number), place.hidden, theme, pen));
  const labels = [...placeNames, ...districtNames.flatMap((district) => district.labels)];
  // Roads and rivers run on past the edge.
  const trim: Layer = { shapes: [grown(bounds, 260 * pen), bounds].map(boxCorners), holes: true, fill: theme.paper };
  const plaques: Layer = {
    shapes: labels.map((label) => boxCorners(labelBox(label))),
    fill: theme.floor,
    stroke: theme.floor,
    width: 4 * pen,
    opacity: 0.72,
  };
  return {
    title,
    theme,
    bounds,
    unit: overview.sort === 'kingdom' ? 'miles' : 'ft',
    layers: [
      ...groundLayers(overview, theme, pen),
      trim,
      ...placeLayers(overview, theme, pen),
      plaques,
      ...badges.flatMap(({ layers }) => layers),
    ].filter(({ shapes }) => shapes.length > 0),
    labels: [...labels, ...badges.flatMap((each) => each.labels)],
    legend: [...keyLegend(places, theme), ...groundLegend(overview, theme)],
    targets: [
      ...districtNames.flatMap(({ id, labels: found }) =>
        found.map((label) => ({ id, points: boxCorners(labelBox(label)) })),
      ),
      ...places.map(({ area, at, radius }) => ({ id: area, points: regularPolygon(at, radius + BADGE * pen, 16) })),
    ],
  };
}

/** A picture for each place that has no footprint on the ground. */
function placeLayers({ places, features }: Overview, theme: Theme, pen: number): Layer[] {
  const monuments = features.filter(({ sort }) => sort === 'monument').map(({ shapes }) => shapes[0]![0]!);
  return places
    .filter(({ at, radius, hidden }) => hidden || monuments.every((corner) => distance(corner, at) > radius * 1.05))
    .flatMap(({ sort, at, radius, hidden }) => [
      {
        shapes: hidden ? [{ at, radius }] : [],
        fill: theme.floor,
        stroke: theme.accent,
        width: 1.3 * pen,
        dash: [4 * pen, 3 * pen],
      },
      ...stamped(
        [
          {
            glyph: PLACE_GLYPHS[sort],
            at,
            size: hidden ? radius * 0.65 : Math.min(radius * 0.85, 14 * pen + radius * 0.3),
          },
        ],
        theme,
        1.4 * pen,
      ),
    ]);
}

function badge(
  at: Point,
  text: string,
  hidden: boolean,
  theme: Theme,
  pen: number,
): { layers: Layer[]; labels: Label[] } {
  const rim = hidden ? { stroke: theme.accent, dash: [3 * pen, 2.4 * pen] } : { stroke: theme.floor };
  return {
    layers: [
      { shapes: [{ at, radius: BADGE * pen }], fill: hidden ? theme.floor : theme.ink, width: 1.3 * pen, ...rim },
    ],
    labels: [{ text, at, size: 14 * pen, face: 'bold', color: hidden ? theme.accent : theme.floor }],
  };
}

function keyLegend(places: readonly KeyedPlace[], theme: Theme): LegendEntry[] {
  const entry = (text: string, hidden: boolean): LegendEntry[] => {
    const first = places.find((place) => place.hidden === hidden);
    return first ? [{ text, ...badge([0, 0], String(first.number), hidden, theme, 0.9) }] : [];
  };
  return [...entry('Keyed place', false), ...entry('Hidden place', true)];
}

function labelBox({ text, at: [x, y], size, face, spacing }: Label): Box {
  const half = textWidth(text, size, face, spacing) / 2;
  return [x - half, y - size * 0.45, x + half, y + size * 0.45];
}

/** The label at the first of `spots` where it is clear and on the page, smaller if need be; or none. */
function settled(label: Label, spots: Point[], taken: Box[], bounds: Box, pen: number): Label[] {
  const size = Math.min(label.size, (LONGEST_NAME * pen) / textWidth(label.text, 1, label.face, label.spacing));
  const tries = [1, 0.8].flatMap((shrink) => spots.map((at): Label => ({ ...label, at, size: size * shrink })));
  const clashes = (each: Label): number => {
    const box = labelBox(each);
    return sum(taken, (other) => Number(boxesMeet(box, other))) + Number(box[0] < bounds[0] || box[2] > bounds[2]);
  };
  const best = minBy(tries, clashes)!;
  if (clashes(best) > 0) return [];
  taken.push(labelBox(best));
  return [best];
}
