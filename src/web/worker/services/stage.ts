// Paints and probes mounted drawings. It knows nothing of campaigns, so a players' window can use it alone.
import { transfer } from 'comlink';
import { cached, minBy } from '../../../base/lists.ts';
import type { Drawing, Shape, Target } from '../../../drawing/drawing.ts';
import { boxAround, boxSize, type Box } from '../../../geometry/box.ts';
import type { Point } from '../../../geometry/point.ts';
import { contains, distanceToPath } from '../../../geometry/polygon.ts';
import { mounted, mountedOrRedrawn, type MapHandle } from '../easel.ts';
import { loadFonts } from '../fonts.ts';
import { giveWay, isStintOver } from '../pace.ts';
import { paintLabels } from '../paint-labels.ts';
import { paintLayer, shapesWithin } from '../paint-layers.ts';

export interface Shot {
  /** In map units. */
  area: Box;
  /** CSS pixels to a map unit. */
  zoom: number;
  /** The screen's pixels to a CSS pixel. */
  density: number;
  labels: boolean;
}

const fontsLoaded = new WeakMap<Drawing, Promise<unknown>>();
const outlines = new WeakMap<Drawing, { shapes: Shape[]; widest: number }>();

export async function paint(map: MapHandle, { area, zoom, density, labels }: Shot): Promise<ImageBitmap | undefined> {
  const drawing = mounted(map);
  if (!drawing) return undefined;
  await cached(fontsLoaded, drawing, loadFonts);
  const scale = zoom * density;
  const [width, height] = boxSize(area).map((side) => Math.max(1, Math.round(side * scale))) as Point;
  const canvas = new OffscreenCanvas(width, height);
  // This keeps painting on this thread. On the graphics process a great city would stall the page's own frames.
  const brush = canvas.getContext('2d', { willReadFrequently: true, alpha: false })!;
  brush.fillStyle = drawing.theme.paper;
  brush.fillRect(0, 0, width, height);

  brush.setTransform(scale, 0, 0, scale, -area[0] * scale, -area[1] * scale);
  brush.rect(drawing.bounds[0], drawing.bounds[1], ...boxSize(drawing.bounds));
  brush.clip();
  for (const layer of drawing.layers) {
    if (isStintOver()) await giveWay();
    if (!mounted(map)) return undefined;
    paintLayer(brush, layer, area, zoom);
    // A canvas puts off its work until it is read, and would then do it all in one stint.
    brush.getImageData(0, 0, 1, 1);
  }
  brush.setTransform(density, 0, 0, density, 0, 0);
  if (labels) paintLabels(brush, drawing, area, zoom);
  const picture = canvas.transferToImageBitmap();
  return transfer(picture, [picture]);
}

/** What lies at `point`; failing that, the nearest thing within `reach` of it. */
export function targetAt(map: MapHandle, point: Point, reach: number): Target | undefined {
  const drawing = mountedOrRedrawn(map);
  if (!drawing) return undefined;
  const { shapes, widest } = cached(outlines, drawing, ({ targets }) => ({
    shapes: targets.map(({ points }) => points),
    widest: targets.reduce((most, { width = 0 }) => Math.max(most, width), 0),
  }));
  const gapTo = ({ points, width }: Target): number =>
    width === undefined
      ? contains(points, point)
        ? 0
        : distanceToPath(point, points, true)
      : Math.max(0, distanceToPath(point, points) - width / 2);
  const near = shapesWithin(shapes, boxAround([point], reach + widest / 2)).map((index) => drawing.targets[index]!);
  const nearest = minBy(near.reverse(), gapTo);
  return nearest && gapTo(nearest) <= reach ? nearest : undefined;
}

/** Each symbol as SVG, with its meaning. */
export async function legend(map: MapHandle): Promise<{ text: string; svg: string }[]> {
  const { toSvg } = await import('../../../export/svg.ts');
  const drawing = mounted(map);
  if (!drawing) return [];
  return drawing.legend.map(({ text, layers, labels = [] }, index) => ({
    text,
    svg: toSvg({ ...drawing, title: text, bounds: [-11, -11, 11, 11], layers, labels }, { prefix: `legend${index}-` }),
  }));
}
