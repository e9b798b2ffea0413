import type { Circle, Layer } from '../../drawing/drawing.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { distance, perpendicular, step, type Point } from '../../geometry/point.ts';
import { toScale, type Scene } from './scene.ts';

/** A great city's wall is drawn thicker, but never past the clear strip beside it. */
export const wallWidth = (scene: Scene): number => toScale(scene, 330, 6, 19);

export function paintWalls(scene: Scene): Layer[] {
  const { city, palette } = scene;
  const { walls } = city.scenery;
  if (walls.length === 0) return [];
  const width = wallWidth(scene);
  const isGate = (point: Point): boolean => city.gates.some(({ at }) => distance(at, point) < 1);
  // The tower at the water's edge serves for a corner just behind it.
  const isCrowded = (corner: Point, wall: Point[]): boolean =>
    [wall[0]!, wall.at(-1)!].some((end) => distance(end, corner) > 0 && distance(end, corner) < 24 + width * 2);
  const towers = walls
    .flatMap((wall) => wall.filter((corner) => !isGate(corner) && !isCrowded(corner, wall)))
    .map((at): Circle => ({ at, radius: 4 + width * 1.1 }));
  const half = 9 + width * 0.7;
  const block = (at: Point, facing: Point, aside: number, breadth: number, depth: number): Point[] => {
    const front = step(step(at, perpendicular(facing), aside), facing, -depth);
    return rectangleOn(
      step(front, perpendicular(facing), breadth),
      step(front, perpendicular(facing), -breadth),
      depth * 2,
    );
  };
  const gates = city.gates.filter(({ at }) => walls.some((wall) => wall.some((corner) => distance(at, corner) < 1)));
  const shadow = { by: [width * 0.5, width * 0.6] as Point, color: palette.shadow, opacity: 0.25 };
  const masonry = { fill: palette.stone, stroke: palette.ink, width: width * 0.42, shadow };
  return [
    { shapes: walls, open: true, stroke: palette.ink, width, shadow },
    { shapes: walls, open: true, stroke: palette.stone, width: width * 0.3, minZoom: 0.5 },
    { shapes: towers, ...masonry },
    {
      shapes: gates.map(({ at, facing }) => block(at, facing, 0, 16, half * 0.62)),
      ...masonry,
      fill: palette.floor,
      width: width * 0.22,
      sharp: true,
    },
    {
      shapes: gates.flatMap(({ at, facing }) =>
        [-1, 1].map((side) => block(at, facing, side * (12 + half * 0.8), half * 0.8, half * 1.15)),
      ),
      ...masonry,
      sharp: true,
    },
  ];
}
