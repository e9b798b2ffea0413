import { minBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { stretchesWhere } from '../../geometry/path.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { plotsAlong, type PlotStyle } from './frontage.ts';
import type { Building, GroundStreet } from './model.ts';
import type { Plots } from './plots.ts';
import type { Terrain } from './terrain.ts';
import { insideTest } from './walls.ts';

/** The width of the path along each bank. */
export const TOWPATH = 9;
/** A building on the bank takes its address from a street no further off than this. */
const REACH = 170;

/** Sheds and stores face the towpath, wherever the streets have left the bank bare. */
export function buildRiverside(
  { river, coast, bounds }: Terrain,
  outline: Point[],
  streets: GroundStreet[],
  plots: Plots,
  stream: Stream,
  style: PlotStyle,
): Building[] {
  if (!river) return [];
  const nearby = new Buckets<{ at: Point; id: string }>(bounds, REACH);
  for (const { id, kind, path } of streets) {
    if (kind === 'court') continue;
    for (const at of path)
      if (Math.abs(river.across(at)) < river.halfWidth + REACH) nearby.add({ at, id }, at[0], at[1]);
  }
  const isInside = insideTest(outline);
  const inTown = (point: Point): boolean => isInside(point) && (coast?.across(point) ?? -Infinity) < -20;
  return stretchesWhere(river.path(30), inTown)
    .flatMap((course) => [course, course.toReversed()])
    .flatMap((line) => plotsAlong(plots, stream, line, river.halfWidth + TOWPATH + 1.5, style))
    .flatMap((plot) => {
      const back = plot[2]!;
      const nearest = minBy(
        nearby.around(back, REACH).filter(({ at }) => river.across(at) * river.across(back) > 0),
        ({ at }) => distance(at, back),
      );
      return nearest && inTown(back) && distance(nearest.at, back) < REACH
        ? [{ outline: plot, street: nearest.id }]
        : [];
    });
}
