// Universal VTT, in the form that the importers of Foundry, Roll20, Owlbear Rodeo and MapTool all accept.
import { lerp, rounded, subtract, unit, type Point } from '../geometry/point.ts';
import { SQUARE } from '../plan/sorts.ts';
import { battleMap, type BattleMap } from './battle-map.ts';
import type { ExportOptions, OutputFile, Volume } from './job.ts';
import { drawnInTurn, plansOf } from './pictures.ts';

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const plans = plansOf(volume, options);
  if (!options.allMaps && plans.length > 1)
    options.warn?.(
      `This is the first of ${plans.length} floor plans. Choose another with --map, or give --out a folder for all.`,
    );
  for await (const plan of drawnInTurn(options.allMaps ? plans : plans.slice(0, 1), options)) {
    const map = await battleMap(plan, options);
    yield { name: `${plan.stem}.dd2vtt`, data: `${JSON.stringify({ ...toUvtt(map), image: map.png.toBase64() })}\n` };
  }
}

/** All but the image. The format has no secret doors, so they are wall; a portal that is not closed is a window. */
export function toUvtt({ tabletop, squares, square, onGrid }: BattleMap): object {
  const at = (point: Point): { x: number; y: number } => {
    const [x, y] = rounded(onGrid(point), 10_000);
    return { x, y };
  };
  const secret = tabletop.doors.filter(({ sort }) => sort === 'secret');
  return {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: squares[0], y: squares[1] }, pixels_per_grid: square },
    line_of_sight: [...tabletop.walls, ...secret.map(({ ends }) => ends)].map((line) => line.map(at)),
    objects_line_of_sight: tabletop.obstacles.map((outline) => outline.map(at)),
    portals: tabletop.doors
      .filter(({ sort }) => sort !== 'secret')
      .map(({ ends, sort }) => ({
        position: at(lerp(ends[0], ends[1], 0.5)),
        bounds: ends.map(at),
        rotation: radians(unit(subtract(ends[1], ends[0]))),
        closed: sort !== 'window',
        freestanding: false,
      })),
    environment: { baked_lighting: false, ambient_light: 'ffffffff' },
    lights: tabletop.lights.map((light) => ({
      position: at(light.at),
      range: light.range / SQUARE,
      intensity: 1,
      color: `ff${light.color.slice(1)}`,
      shadows: true,
    })),
  };
}

// Six places are the same in every engine.
// oxlint-disable-next-line fellmark/portable
const radians = ([x, y]: Point): number => Number(Math.atan2(y, x).toFixed(6));
