import { describe, expect, it } from 'vitest';
import { THEMES } from '../../src/drawing/theme.ts';
import { boxAround, boxSize } from '../../src/geometry/box.ts';
import { distance } from '../../src/geometry/point.ts';
import { contains, distanceToPath } from '../../src/geometry/polygon.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { weirdOutline } from '../../src/pack/rows/tower.ts';
import { oblong, STAIR_SIZES } from '../../src/plan/shapes.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { expectPlayable } from '../plan/sample.ts';
import { roll } from '../support/places.ts';

const SHAPES = [
  ...['round', 'square', 'octagon', 'triangle'].map((shape) => ({ shape })),
  ...weirdOutline.options.map((outline) => ({ shape: 'weird', 'shape.outline': outline })),
];
const WIDTHS = [
  [30, '1'],
  [30, '1'],
  [30, '1'],
  [50, '2'],
  [70, '3'],
  [90, '4'],
  [110, '5'],
  [140, '6'],
];
const draw = (tower, id) => towerKind.gm.draw(tower, id, { theme: THEMES.print }, builtInBook);

describe.each(SHAPES)('a tower of $shape $shape.outline plan', (shape) => {
  const towers = WIDTHS.map(([feet, face], i) => {
    const pins = {
      ...shape,
      widthFeet: face,
      floors: '5',
      'has-basements': 'yes',
      basements: '3',
      ...(feet > 110 && { 'widthFeet.2': '1' }),
    };
    return roll(towerKind, `${Object.values(shape).join()} ${i}`, {}, { pins });
  });
  const roomsOf = (tower) => [...tower.floors, tower.roof, ...tower.basements].map(({ plan }) => plan.rooms[0]);

  it('is as wide as was rolled', () => {
    expect(towers.map((tower) => Math.round(Math.max(...boxSize(boxAround(roomsOf(tower)[0].outline)))))).toEqual(
      WIDTHS.map(([feet]) => feet),
    );
  });

  it('has stairs that line up, lie within the wall and keep apart', () => {
    for (const rooms of towers.map(roomsOf)) {
      for (const room of rooms) {
        for (const stair of room.stairs) {
          const other = rooms.find(({ id }) => id === stair.to).stairs.find(({ id }) => id === stair.id);
          expect(other).toMatchObject({ at: stair.at, form: stair.form, to: room.id });
          expect(other.goes).not.toBe(stair.goes);
          const [width, depth] = STAIR_SIZES[stair.form];
          expect(distanceToPath(stair.at, room.outline, true)).toBeGreaterThan(width / 2);
          if (stair.form === 'straight')
            expect(oblong(stair, width, depth).every((corner) => contains(room.outline, corner))).toBe(true);
          for (const near of room.stairs.filter((each) => each !== stair))
            expect(distance(near.at, stair.at)).toBeGreaterThan((width + STAIR_SIZES[near.form][0]) / 2);
        }
      }
    }
  });

  it('shows each use, and marks each trap and oddity', () => {
    for (const tower of towers) {
      for (const level of [...tower.floors, ...tower.basements]) {
        const { furniture, traps, oddity, outline } = level.plan.rooms[0];
        expect([oddity.label, contains(outline, oddity.at)]).toEqual([level.feature.about, true]);
        for (const use of level.uses)
          expect(
            furniture.map(({ sort }) => sort),
            tower.seed,
          ).toContain(/^[a-z-]+/.exec(use.furniture)[0]);
        expect(traps.some(({ id }) => id === `${level.id}-trap`)).toBe(level.trap !== null);
      }
    }
  });

  it('betrays no stair by its outline or a missing column', () => {
    const fabricOf = ({ plan: { rooms } }) => [
      rooms[0].outline,
      rooms[0].furniture.filter(({ sort }) => sort === 'column'),
    ];
    expect(fabricOf(towers.at(-1).floors[0])[1].length).toBeGreaterThan(5);
    for (const { floors } of towers) for (const floor of floors) expect(fabricOf(floor)).toEqual(fabricOf(floors[0]));
  });

  it('can be played on a tabletop', () => {
    for (const tower of towers) for (const id of ['floor-1', 'floor-2', 'basement-1']) expectPlayable(draw(tower, id));
  });

  it('has a side view that leads to every level', () => {
    const [side, ...plans] = towerKind.gm.maps(towers[3]);
    const drawing = draw(towers[3], side.id);
    expect(new Set(drawing.targets.map(({ id }) => id))).toEqual(new Set(plans.map(({ id }) => id)));
    expect(JSON.stringify(drawing)).not.toContain('null');
  });
});
