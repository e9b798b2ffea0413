import { expect, it } from 'vitest';
import { THEMES } from '../../src/drawing/theme.ts';
import { drawPlan } from '../../src/plan/draw.ts';
import { redactPlan } from '../../src/plan/redact.ts';
import { distanceToWalls, expectPlayable, samplePlan } from './sample.ts';

const draw = (plan) => drawPlan(plan, { title: 'Sample', theme: THEMES.print });

it('gives the same handout as a plan that never had the secrets', () => {
  const plan = samplePlan();
  const innocent = {
    ...plan,
    rooms: plan.rooms
      .filter(({ id }) => id !== 'vault')
      .map((room) => ({ ...room, traps: [], stairs: room.stairs?.filter((stair) => !stair.hidden) })),
    links: plan.links
      .filter(({ to }) => to !== 'vault')
      .map((link) => ({
        ...link,
        doors: link.doors.map((door) => (/locked|barred/.test(door.sort) ? { ...door, sort: 'door' } : door)),
      })),
  };
  expect(JSON.stringify(redactPlan(plan, {}))).toBe(JSON.stringify(redactPlan(innocent, {})));
});

it('leaves unbroken wall at a secret door, and no gap in the numbers or the bounds', () => {
  const { tabletop, labels, bounds } = draw(redactPlan(samplePlan(), {}));
  expect(distanceToWalls([17.5, 0], tabletop)).toBeCloseTo(0);
  expect(tabletop.doors.filter(({ sort }) => sort === 'secret')).toEqual([]);
  expect(labels.map(({ text }) => text)).toEqual(['1', '2', '3', '4', '5']);
  expect(bounds[1]).toBeGreaterThan(-20);
});

it('shows what has been found', () => {
  const { rooms } = redactPlan(samplePlan(), { found: ['panel', 'bolt-hole', 'darts'] });
  expect(rooms.map(({ id }) => id)).toContain('vault');
  expect(rooms.flatMap((room) => room.traps)).toHaveLength(1);
  expect(rooms.find(({ id }) => id === 'study').stairs).toHaveLength(1);
});

it('shows only seen rooms, and their corridors as far as a shut door', () => {
  const shown = redactPlan(samplePlan(), { seen: ['rotunda'] });
  expect(JSON.stringify(shown)).not.toMatch(/study|hall|"to":"cave"/);
  expect(shown.links[0].path).toEqual([
    [85, 12.5],
    [77.5, 12.5],
  ]);
  for (const { id } of samplePlan().rooms) expectPlayable(draw(redactPlan(samplePlan(), { seen: [id] })));
});
