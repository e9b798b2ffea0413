import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Stream } from '../../src/dice/stream.ts';
import { distance, dot, subtract } from '../../src/geometry/point.ts';
import { contains, distanceToPath } from '../../src/geometry/polygon.ts';
import { freeSpot, furnish } from '../../src/plan/furnish.ts';
import { convexMeet, footprint, oblong, STAIR_SIZES } from '../../src/plan/shapes.ts';
import { FURNITURE_SORTS } from '../../src/plan/sorts.ts';
import { samplePlan } from './sample.ts';

const { rooms, links } = samplePlan();
const unfurnished = (id) => ({ ...rooms.find((room) => room.id === id), furniture: [] });

it('keeps furniture on the floor, and clear of doors, stairs, water and itself', async () => {
  const want = fc.record({
    sort: fc.constantFrom(...FURNITURE_SORTS),
    count: fc.integer({ min: 0, max: 9 }),
    stand: fc.constantFrom(undefined, 'wall', 'centre', 'rows', 'scatter'),
  });
  await fc.assert(
    fc.property(fc.constantFrom(...rooms), fc.array(want, { maxLength: 6 }), fc.string(), (room, wants, seed) => {
      const pieces = furnish(room, wants, Stream.fromSeed(seed), links);
      expect(pieces.length).toBeLessThanOrEqual(wants.reduce((total, { count }) => total + count, 0));
      const taken = [
        ...room.furniture.map((piece) => footprint(piece)),
        ...(room.stairs ?? []).map((stair) => oblong(stair, ...STAIR_SIZES[stair.form])),
        ...links.flatMap((link) => link.doors).map((door) => oblong(door, door.width, 4)),
      ];
      for (const outline of pieces.map((piece) => footprint(piece))) {
        expect(outline.every((corner) => contains(room.outline, corner))).toBe(true);
        expect(outline.some((corner) => room.patches?.some((patch) => contains(patch.outline, corner)))).toBe(false);
        expect(taken.some((other) => convexMeet(outline, other))).toBe(false);
        taken.push(outline);
      }
    }),
    { numRuns: 200 },
  );
});

it('backs shelves against a curved wall', () => {
  const room = unfurnished('rotunda');
  const shelves = furnish(room, [{ sort: 'shelves', count: 6 }], Stream.fromSeed('curve'), links);
  expect(shelves).toHaveLength(6);
  for (const { at, facing } of shelves) {
    expect(distanceToPath(at, room.outline, true)).toBeLessThan(2.2);
    expect(dot(facing, subtract([102.5, 12.5], at))).toBeGreaterThan(15);
  }
});

it('sets columns in matching pairs', () => {
  const columns = furnish(unfurnished('hall'), [{ sort: 'column', count: 8 }], Stream.fromSeed('rows'), links);
  expect(columns).toHaveLength(8);
  for (const { at } of columns)
    expect(columns.some((other) => distance(other.at, [at[0], 30 - at[1]]) < 0.1)).toBe(true);
});

it('finds a trap a spot under no furniture', () => {
  for (const room of rooms) {
    const at = freeSpot(room, Stream.fromSeed(room.id), links);
    expect(contains(room.outline, at)).toBe(true);
    expect(room.furniture.some((piece) => contains(footprint(piece), at))).toBe(false);
  }
});
