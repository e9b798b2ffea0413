import { expect } from 'vitest';
import { Stream } from '../../src/dice/stream.ts';
import { boxCorners } from '../../src/geometry/box.ts';
import { lerp } from '../../src/geometry/point.ts';
import { distanceToPath, regularPolygon } from '../../src/geometry/polygon.ts';
import { furnish } from '../../src/plan/furnish.ts';
import { poly } from '../../src/drawing/shapes.ts';

const [EAST, SOUTH] = [
  [1, 0],
  [0, 1],
];
const door = (id, sort, at, facing) => ({ id, sort, at, facing, width: 5 });
const link = (from, to, path, doors = [], style = 'built') => ({
  id: `${from}-${to}`,
  from,
  to,
  style,
  path,
  width: 5,
  doors,
});
const stair = (id, form, goes, at, more = {}) => ({ id, form, goes, at, facing: [0, -1], ...more });

const WANTS = {
  hall: [{ sort: 'throne' }, { sort: 'column', count: 8 }, { sort: 'brazier', count: 2 }, { sort: 'statue', count: 2 }],
  study: [{ sort: 'shelves', count: 5 }, { sort: 'desk' }],
  rotunda: [{ sort: 'fountain' }, { sort: 'bench', count: 3 }],
  vault: [{ sort: 'chest', count: 3 }],
  cave: [{ sort: 'nest' }, { sort: 'stalagmites', count: 4 }, { sort: 'mushrooms', count: 3 }],
  ruin: [{ sort: 'altar' }, { sort: 'pew', count: 6 }],
};

/** Every style of room and sort of door, with a vault that only a secret door reaches. */
export function samplePlan(seed = 'sample', surround = 'rock') {
  const rooms = [
    { id: 'hall', style: 'built', outline: boxCorners([0, 0, 45, 30]), traps: [{ id: 'darts', at: [8, 15] }] },
    {
      id: 'vault',
      style: 'built',
      outline: boxCorners([10, -25, 30, -10]),
      traps: [{ id: 'pit', at: [17.5, -14], pit: true }],
    },
    {
      id: 'study',
      style: 'built',
      outline: boxCorners([45, 0, 70, 20]),
      stairs: [stair('bolt-hole', 'ladder', 'down', [66, 4], { hidden: true })],
    },
    {
      id: 'rotunda',
      style: 'built',
      outline: regularPolygon([102.5, 12.5], 17.5, 32),
      stairs: [stair('up', 'spiral', 'up', [110, 5])],
    },
    {
      id: 'cave',
      style: 'cave',
      outline: poly(70, 50, 95, 45, 120, 52, 125, 75, 100, 85, 85, 78, 68, 72),
      patches: [{ sort: 'water', outline: poly(105, 60, 130, 55, 130, 85, 100, 90, 108, 72) }],
    },
    {
      id: 'ruin',
      style: 'ruined',
      outline: boxCorners([5, 45, 45, 75]),
      stairs: [stair('down', 'straight', 'down', [40, 51], { collapsed: true })],
      patches: [{ sort: 'rubble', outline: boxCorners([5, 65, 18, 75]) }],
    },
  ].map((room, index) => ({ ...room, number: index + 1 }));
  const links = [
    link('outside', 'hall', poly(-15, 12.5, 0, 12.5), [door('gate', 'portcullis', [-7.5, 12.5], EAST)]),
    link('hall', 'vault', poly(17.5, 0, 17.5, -10), [door('panel', 'secret', [17.5, 0], SOUTH)]),
    link('hall', 'study', [], [door('oak', 'locked', [45, 7.5], EAST)]),
    link('study', 'rotunda', poly(70, 12.5, 85, 12.5), [door('seal', 'sealed', [77.5, 12.5], EAST)]),
    link('rotunda', 'cave', poly(102.5, 30, 99, 38, 102, 47), [], 'cave'),
    link('hall', 'ruin', poly(22.5, 30, 22.5, 45), [
      door('bar', 'barred', [22.5, 30], SOUTH),
      door('arch', 'arch', [22.5, 45], SOUTH),
    ]),
    link('ruin', 'cave', poly(45, 67.5, 57.5, 67.5, 57.5, 57.5, 69, 57.5), [door('plain', 'door', [45, 67.5], EAST)]),
  ];
  const stream = Stream.fromSeed(seed);
  for (const room of rooms) room.furniture = furnish(room, WANTS[room.id], stream, links);
  return { surround, rooms, links };
}

export const distanceToWalls = (point, { walls }) => Math.min(...walls.map((line) => distanceToPath(point, line)));

/** What a virtual tabletop asks of any plan. */
export function expectPlayable({ bounds, tabletop }) {
  expect(bounds.map((edge) => Math.abs(edge % 5))).toEqual([0, 0, 0, 0]);
  const offSheet = ([x, y]) => !(x > bounds[0] && y > bounds[1] && x < bounds[2] && y < bounds[3]);
  expect(tabletop.walls.flat().filter(offSheet)).toEqual([]);
  for (const { ends } of tabletop.doors) {
    expect(distanceToWalls(lerp(...ends, 0.5), tabletop)).toBeGreaterThan(0.5);
    expect(Math.max(...ends.map((end) => distanceToWalls(end, tabletop)))).toBeLessThan(0.05);
  }
}
