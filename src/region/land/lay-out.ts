import { times } from '../../base/lists.ts';
import { roundedOff } from '../../geometry/path.ts';
import { rounded, type Point } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import type { RowOf } from '../../pack/types.ts';
import { boundsOf, type HexLayout } from '../hexes.ts';
import type { Land } from '../model.ts';
import { contours } from './contours.ts';
import { coverLand } from './cover.ts';
import { Grid, type Field } from './grid.ts';
import { warpOf } from './noise.ts';
import { raiseLand, type Canvas } from './relief.ts';
import { drain, traceRivers } from './rivers.ts';

const CELLS_A_GRAIN = 15;
/** Cells beyond the map's edge, where outlines close unseen. */
const RIM = 4;

/** The land, with nothing yet named. */
export function layOutLand(
  roller: Roller,
  layout: HexLayout,
  form: RowOf<'region.form'>,
  climate: RowOf<'region.climate'>,
): Land {
  const canvas = canvasFor(layout);
  const { grid, grain } = canvas;
  const relief = raiseLand(canvas, form.text, form.sea, roller.stream('relief'));
  const drainage = drain(canvas, relief, climate.rain, roller.stream('drainage'));
  const cover = coverLand(canvas, relief, drainage, climate, roller.stream('cover'));
  return {
    bounds: boundsOf(layout),
    grain,
    grid: { origin: grid.origin, cell: grid.cell },
    cover: times(grid.rows, (row) => cover.slice(row * grid.columns, (row + 1) * grid.columns).join('')),
    shores: shoresOf(canvas, relief.height, roller),
    streams: traceRivers(canvas, relief, drainage, roller.stream('rivers')),
    features: [],
  };
}

/** A wider region has larger woods and ranges as well as more of them, so that its map can still be read whole. */
function canvasFor(layout: HexLayout): Canvas {
  const grain = Math.round(layout.hexMiles * Math.sqrt((layout.radius + 1) / 4) * 10) / 10;
  const cell = grain / CELLS_A_GRAIN;
  const [, , right, bottom] = boundsOf(layout);
  const [across, down] = [Math.ceil(right / cell) + RIM, Math.ceil(bottom / cell) + RIM];
  return { grain, grid: new Grid([-across * cell, -down * cell], cell, across * 2 + 1, down * 2 + 1) };
}

function shoresOf({ grid }: Canvas, height: Field, roller: Roller): Point[][] {
  const fret = warpOf(roller.stream('shores'), grid.cell * 1.5, grid.cell * 0.17);
  return contours(grid, height, 0).map((outline) =>
    roundedOff([outline.at(-1)!, ...outline, outline[0]!], 1)
      .slice(1, -1)
      .map((point) => rounded(fret(point), 100)),
  );
}
