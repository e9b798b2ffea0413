import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { THEMES } from '../../src/drawing/theme.ts';
import { boxCorners } from '../../src/geometry/box.ts';
import { contains, pathLength, signedArea } from '../../src/geometry/polygon.ts';
import { drawPlan } from '../../src/plan/draw.ts';
import { edgesOf, outlinesOf } from '../../src/plan/edges.ts';
import { fabricOf } from '../../src/plan/fabric.ts';
import { floorsOf } from '../../src/plan/floors.ts';
import { FURNITURE_MARKS } from '../../src/plan/furniture-marks.ts';
import { planSchema } from '../../src/plan/model.ts';
import { FURNITURE } from '../../src/plan/sorts.ts';
import { distanceToWalls, expectPlayable, samplePlan } from './sample.ts';

const draw = (plan, more = {}) => drawPlan(plan, { title: 'Sample', theme: THEMES.parchment, ...more });
const room = (id, box, style = 'built') => ({ id, style, outline: boxCorners(box) });
const wallLength = (rooms) =>
  draw({ surround: 'rock', rooms, links: [] }).tabletop.walls.reduce((total, line) => total + pathLength(line), 0);

describe('walls', () => {
  it('bound exactly the squares that any room covers', async () => {
    const feet = (least, most) => fc.integer({ min: least, max: most }).map((squares) => squares * 5);
    const box = fc.tuple(feet(0, 6), feet(0, 6), feet(1, 4), feet(1, 4)).map(([x, y, w, h]) => [x, y, x + w, y + h]);
    await fc.assert(
      fc.property(fc.array(box, { minLength: 1, maxLength: 7 }), (boxes) => {
        const rooms = boxes.map((each, i) => room(`r${i}`, each));
        let covered = 0;
        for (let x = 2.5; x < 50; x += 5)
          for (let y = 2.5; y < 50; y += 5) covered += 25 * rooms.some(({ outline }) => contains(outline, [x, y]));
        const outlines = outlinesOf(edgesOf(floorsOf({ rooms, links: [] })));
        expect(outlines.reduce((total, outline) => total + signedArea(outline), 0)).toBeCloseTo(covered);
      }),
      { numRuns: 300 },
    );
  });

  it('stand once between rooms that touch, and all round a room within another', () => {
    expect(wallLength([room('a', [0, 0, 20, 20]), room('b', [20, 0, 40, 20])])).toBeCloseTo(140);
    expect(wallLength([room('a', [0, 0, 40, 40]), room('b', [10, 10, 20, 20])])).toBeCloseTo(200);
    expect(wallLength([room('yard', [0, 0, 40, 40], 'open'), room('b', [10, 10, 20, 20])])).toBeCloseTo(40);
  });

  it.each(['rock', 'ground'])('leave a gap for each door, and meet its ends, in %s', (surround) => {
    const plan = planSchema.parse(samplePlan('doors', surround));
    const drawing = draw(plan);
    expectPlayable(drawing);
    expect(drawing.tabletop.doors.map(({ sort, locked }) => `${sort} ${locked}`)).toEqual([
      'portcullis true',
      'secret false',
      'door true',
      'door true',
      'door true',
      'door false',
      ...fabricOf(plan, floorsOf(plan)).breaches.map(() => 'window false'),
    ]);
  });

  it('leave open the way in, an archway and a cave mouth', () => {
    const { tabletop } = draw(samplePlan());
    for (const point of [
      [-15, 12.5],
      [22.5, 45],
      [102, 47],
      [102.5, 30],
    ])
      expect(distanceToWalls(point, tabletop)).toBeGreaterThan(1);
  });
});

describe('the picture', () => {
  it('numbers each room within it, and lists just the symbols used', () => {
    const plan = samplePlan();
    const { labels, legend, targets } = draw(plan);
    for (const { number, outline } of plan.rooms)
      expect(contains(outline, labels.find(({ text }) => text === String(number)).at)).toBe(true);
    expect(targets.map(({ id }) => id)).toEqual(plan.rooms.map(({ id }) => id));
    expect(legend.map(({ text }) => text)).toEqual(expect.arrayContaining(['Secret door', 'Trap', 'Water']));
    expect(draw({ surround: 'rock', rooms: [room('a', [0, 0, 20, 20])], links: [] }).legend).toEqual([]);
  });

  it('when bare, marks no secret and keeps the whole tabletop', () => {
    const bare = draw(samplePlan(), { bare: true });
    expect(bare.labels).toEqual([]);
    expect(JSON.stringify(bare.layers)).not.toContain(THEMES.parchment.accent);
    expect(bare.legend.map(({ text }) => text).join()).not.toMatch(/Secret|Hidden|Trap|pit|Locked|Barred|Ladder/);
    expect(bare.tabletop).toEqual(draw(samplePlan()).tabletop);
  });

  it('can be of nothing at all', () => {
    expect(draw({ surround: 'rock', rooms: [], links: [] }).bounds.every(Number.isFinite)).toBe(true);
  });

  it.each(Object.entries(FURNITURE))('draws %s within the floor that it takes', (sort, [width, depth]) => {
    const shapes = FURNITURE_MARKS[sort]().flatMap(([, ...drawn]) => drawn);
    const reaches = shapes.flatMap((shape) =>
      Array.isArray(shape) ? shape : [shape.at.map((feet) => Math.abs(feet) + shape.radius)],
    );
    expect(Math.max(...reaches.map(([x]) => Math.abs(x)))).toBeLessThan(width / 2 + 0.9);
    expect(Math.max(...reaches.map(([, y]) => Math.abs(y)))).toBeLessThan(depth / 2 + 0.9);
  });
});

it('moves a door that stands in a cave out into its tunnel', () => {
  const door = { id: 'crack', sort: 'secret', at: [25, 15], facing: [1, 0], width: 4 };
  const tunnel = {
    id: 'way',
    from: 'a',
    to: 'b',
    style: 'cave',
    path: [
      [22, 15],
      [60, 15],
    ],
    width: 4,
    doors: [door],
  };
  const rooms = [room('a', [0, 0, 30, 30], 'cave'), room('b', [60, 0, 90, 30], 'cave')];
  const drawing = draw({ surround: 'rock', rooms, links: [tunnel] });
  expectPlayable(drawing);
  expect(drawing.tabletop.doors[0].ends[0][0]).toBeGreaterThan(29);
});
