import { capitalised } from '../../base/grammar.ts';
import type { Drawing, Label, Layer } from '../../drawing/drawing.ts';
import { textWidth } from '../../drawing/metrics.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { boxAround, boxCentre, boxCorners, type Box } from '../../geometry/box.ts';
import { closed } from '../../geometry/path.ts';
import { step, subtract, type Point } from '../../geometry/point.ts';
import { poly } from '../../drawing/shapes.ts';
import { legendEntry, rect } from '../../plan/marks.ts';
import { roughened } from '../../plan/shapes.ts';
import { levelId, markOf, ROOF } from '../levels.ts';
import { measuresOf, type Elevation, type Measures, type Storey } from './elevation.ts';
import { GLYPHS } from './glyphs.ts';
import { earthLayers, skyLayers } from './land.ts';
import { bodyLayers, crownHeight, crownLayers, parapetLayer, wearLayers } from './masonry.ts';
import { roomLayers } from './rooms.ts';

/** In units: the sizes of a level's name and of its notes, and the room that either may take. */
const [NAME, NOTE, MOST_TEXT] = [4.3, 3.2, 75];
/** A sheet is at least this share of its height wide, as the frame would make it. */
const LEAST_ASPECT = 0.67;

/** The tower cut open, with what each level is on the right, and what bars its way on the left. */
export function drawSide(elevation: Elevation, subtitle: string, theme: Theme): Drawing {
  const measures = measuresOf(elevation);
  const { storeys } = elevation;
  const labels = storeys.flatMap((storey) => labelsOf(storey, measures, theme));
  const bounds = boundsOf(elevation, measures, labels);
  const inset = insetOf(bounds, measures, theme);
  const stairs = storeys.flatMap(({ plan }) => plan?.rooms[0]?.stairs ?? []).filter(({ goes }) => goes === 'up');
  const layers = [
    ...skyLayers(bounds, measures, theme),
    ...earthLayers(bounds, measures, theme),
    parapetLayer(measures, theme),
    ...bodyLayers(elevation, measures, theme),
    ...crownLayers(elevation, measures, theme),
    ...tunnelLayers(storeys, measures, theme),
    ...roomLayers(storeys, measures, theme),
    ...wearLayers(elevation, measures, theme),
    badgeLayer(labels, measures, theme),
    ...inset.layers,
  ];
  return {
    title: elevation.name,
    subtitle,
    theme,
    bounds,
    unit: 'ft',
    upright: true,
    layers: layers.filter((layer) => layer.shapes.length > 0),
    labels: [...labels, ...inset.labels],
    legend: [
      ...(stairs.some((stair) => stair.collapsed)
        ? [legendEntry('Crumbling way', GLYPHS.rubble![1](), 5.5, theme)]
        : []),
      ...(stairs.some((stair) => stair.hidden)
        ? [legendEntry('Hidden or secret way', [['warningDashed', closed(rect(0, 0, 4, 5))]], 6, theme)]
        : []),
    ],
    targets: storeys.map(({ id }) => {
      const [, top, , bottom] = measures.rooms.get(id)!;
      return { id, points: boxCorners([-measures.outer, top, measures.outer, bottom]) };
    }),
  };
}

function labelsOf(
  { id, name, dangers = [], wayNotes = [], doorNotes = [] }: Storey,
  { rooms, outer, unit }: Measures,
  theme: Theme,
): Label[] {
  const y = boxCentre(rooms.get(id)!)[1] + (id === ROOF ? unit : id === levelId(1) ? -unit : 0);
  const fitted = (label: Label): Label => ({
    ...label,
    size: unit * Math.min(label.size, MOST_TEXT / textWidth(label.text, 1, label.face)),
  });
  const [right, left] = [outer + 15.5 * unit, -outer - 6 * unit];
  const lift = dangers.length > 0 ? 2 * unit : 0;
  const note = (about: string, notes: string[], at: number): Label => ({
    text: notes.length > 0 ? `${about}: ${notes.join(', ')}` : '',
    at: [left, at],
    size: NOTE,
    anchor: 'end',
    face: 'italic',
  });
  const labels: Label[] = [
    { text: markOf(id), at: [outer + 9.5 * unit, y], size: NAME, face: 'bold' },
    { text: name, at: [right, y - lift], size: NAME, anchor: 'start' },
    {
      text: capitalised(dangers.join(', ')),
      at: [right, y + 2.3 * unit],
      size: NOTE,
      anchor: 'start',
      face: 'italic',
      color: theme.accent,
    },
    note(id.startsWith('floor') ? 'Up' : 'Down to it', wayNotes, y - 3.8 * unit),
    note('Door', doorNotes, y + 1.6 * unit),
  ];
  return labels.filter(({ text }) => text).map(fitted);
}

function badgeLayer(labels: Label[], { unit }: Measures, theme: Theme): Layer {
  const shapes = labels.filter(({ face }) => face === 'bold').map(({ at }) => ({ at, radius: 4.2 * unit }));
  return { shapes, fill: theme.floor, stroke: theme.ink, width: 0.2 * unit };
}

function boundsOf(elevation: Elevation, measures: Measures, labels: Label[]): Box {
  const { outer, unit, top, bottom } = measures;
  const [sky, earth] = [top - Math.max(crownHeight(elevation, measures) + 6 * unit, 40 * unit), bottom + 11 * unit];
  const reaches = labels.map(({ text, at, size, face }) => Math.abs(at[0]) + textWidth(text, size, face) + 14 * unit);
  const reach = Math.max(outer + 48 * unit, ((earth - sky) * LEAST_ASPECT) / 2, ...reaches);
  return [-reach, sky, reach, earth];
}

/** The outline from above, small, in the top left corner. */
function insetOf([left, top]: Box, { outline, unit }: Measures, theme: Theme): Pick<Drawing, 'layers' | 'labels'> {
  const box = boxAround(outline);
  const at: Point = [left + 19 * unit, top + 16 * unit];
  const factor = (19 * unit) / Math.max(box[2] - box[0], box[3] - box[1]);
  const shapes = [outline.map((point) => step(at, subtract(point, boxCentre(box)), factor))];
  return {
    layers: [
      { shapes, stroke: theme.ink, width: 2.6 * unit, sharp: true },
      { shapes, stroke: blend(theme.shade, theme.faint, 0.3), width: 2 * unit, sharp: true },
      { shapes, fill: theme.floor, stroke: theme.ink, width: 0.3 * unit, sharp: true },
    ],
    labels: [{ text: 'From above', at: [at[0], at[1] + 14.5 * unit], size: NOTE * unit, face: 'italic' }],
  };
}

/** A passage, running off into the rock. */
function tunnelLayers(storeys: Storey[], { rooms, half, unit }: Measures, theme: Theme): Layer[] {
  const shapes = storeys
    .filter(({ plan }) => plan?.links.some((link) => link.style === 'cave'))
    .map(({ id }) => {
      const floor = rooms.get(id)![3];
      const bore = poly(4, 0, -8, 0, -19, 0.8, -34, -0.6, -21, -4.4, -9, -5.6, 4, -6.4);
      return roughened(bore, 0.7).map(([x, y]): Point => [x * unit - half, floor + y * unit]);
    });
  return [{ shapes, fill: blend(theme.floor, theme.shade, 0.3), stroke: theme.ink, width: 0.45 * unit }];
}
