import { describe, expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { boxAround, boxesMeet, boxSize } from '../../src/geometry/box.ts';
import { Ruler } from '../../src/geometry/path.ts';
import { lerp } from '../../src/geometry/point.ts';
import { contains, distanceToPath, pathLength, segmentsOf, signedArea } from '../../src/geometry/polygon.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { planSchema } from '../../src/plan/model.ts';
import { layOutSite } from '../../src/site/layout/lay-out.ts';

const SEEDS = Number(process.env.LAYOUT_SEEDS ?? 22);
const MOST_LEVELS = [1, 1, 6, 12, 6, 18, 1, 1, 6, 1, 1];
const BUILDINGS = ['tower', 'temple'];
const FORMS = [['den', 'hideout'], ['cave'], BUILDINGS, BUILDINGS, BUILDINGS, ['crypt', 'dungeon']];
const EXTENTS = [
  [100, 60_000],
  [1, 36],
  [4, 144],
  [1, 36],
  [4, 144],
  [2, 72],
  [2, 432],
  [4, 5184],
  [1, 1296],
  [1, 1296],
  [200, 1200],
];

function lay(type, seed) {
  const roller = Roller.start(builtInBook, `${type} ${seed}`);
  const stream = roller.stream('brief');
  const [least, most] = EXTENTS[type];
  const size = seed % 11;
  const brief = {
    type,
    size,
    levels: seed % 2 ? stream.int(1, MOST_LEVELS[type]) : Math.min(2, MOST_LEVELS[type]),
    extent: Math.round(least * (most / least) ** (size / 10)),
    headCount: stream.pick([1, 8, 40, 300, 90_000]),
    protection: stream.int(0, 10),
    form: stream.pick(FORMS[type] ?? [undefined]),
  };
  return { seed, brief, ...layOutSite(roller, brief) };
}

function reach(start, links) {
  const seen = new Set([start]);
  for (const id of seen) for (const { from, to } of links) if (from === id || to === id) seen.add(from).add(to);
  return seen;
}

const deepIn = (point, { outline }) => contains(outline, point) && distanceToPath(point, outline, true) > 0.3;
const along = (points, closed) => segmentsOf(points, closed).flatMap(([a, b]) => times(4, (i) => lerp(a, b, i / 4)));
const near = (a, b) => boxesMeet(boxAround(a), boxAround(b));

describe.each(times(11, (type) => type))('Type %i', (type) => {
  const sites = times(SEEDS, (seed) => lay(type, seed));
  const sheets = sites.flatMap((site) =>
    site.areas.map((area) => ({ ...area, site, where: `${site.seed} ${area.id} ${area.sort}` })),
  );
  const failing = (holds) => sheets.filter((sheet) => !holds(sheet.plan, sheet)).map(({ where }) => where);

  test('repeats, and is plain JSON in the shape of a plan', () => {
    expect(lay(type, 3)).toEqual(sites[3]);
    for (const { plan } of sites[3].areas) expect(planSchema.parse(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  });

  test('every room is reached, by more than one way in, and ids are unique', () => {
    for (const { seed, brief, areas, links, hints } of sites) {
      const rooms = areas.flatMap(({ plan }) => plan.rooms);
      expect(reach('outside', links), `seed ${seed}`).toEqual(new Set(['outside', ...rooms.map(({ id }) => id)]));
      const ways = areas.flatMap(({ plan }) => plan.links.flatMap((link) => [link, ...link.doors]));
      const ids = [...areas, ...rooms, ...ways, ...rooms.flatMap(({ stairs }) => stairs)].map(({ id }) => id);
      expect(new Set(ids).size, `seed ${seed}`).toBe(ids.length);
      expect(areas.length).toBeGreaterThanOrEqual(brief.levels);
      expect(links[0]).toMatchObject({ from: 'outside', secret: false });
      expect(links.filter(({ from }) => from === 'outside').length, `seed ${seed}`).toBeGreaterThan(1);
      const overt = reach(
        'outside',
        links.filter(({ secret }) => !secret),
      );
      expect(rooms.filter(({ id }) => overt.has(id) === hints.get(id).tags.includes('secret'))).toEqual([]);
    }
  });

  test('no room of a standing building is secret, since its outline would betray it', () => {
    const open = ({ rooms }, { site }) => rooms.every(({ id }) => !site.hints.get(id).tags.includes('secret'));
    expect(failing((plan, sheet) => plan.surround === 'rock' || open(plan, sheet))).toEqual([]);
  });

  test('a sheet fits a page', () => {
    expect(failing(({ rooms }) => rooms.length >= (type === 0 ? 3 : 6) && rooms.length <= 22)).toEqual([]);
    const sides = ({ rooms }) => boxSize(boxAround(rooms.flatMap(({ outline }) => outline)));
    expect(failing((plan) => Math.max(...sides(plan)) <= 420)).toEqual([]);
  });

  test('rooms do not overlap, and no passage runs through a third room', () => {
    const apart = (a, b) =>
      a === b || !near(a.outline, b.outline) || !along(a.outline, true).some((point) => deepIn(point, b));
    expect(
      failing(({ rooms }) => rooms.every((a) => signedArea(a.outline) > 60 && rooms.every((b) => apart(a, b)))),
    ).toEqual([]);
    const avoids = ({ from, to, path }, room) =>
      room.id === from ||
      room.id === to ||
      !near(path, room.outline) ||
      !along(path).some((point) => deepIn(point, room));
    expect(failing(({ rooms, links }) => links.every((link) => rooms.every((room) => avoids(link, room))))).toEqual([]);
  });

  test('each way meets the walls of its rooms', () => {
    const meets = (rooms, id, point) =>
      id === 'outside' || distanceToPath(point, rooms.find((room) => room.id === id).outline, true) < 0.1;
    const sound = (rooms, { from, to, path, doors }) =>
      meets(rooms, from, path[0] ?? doors[0].at) && meets(rooms, to, path.at(-1) ?? doors[0].at);
    expect(failing(({ rooms, links }) => links.every((link) => sound(rooms, link)))).toEqual([]);
  });

  test('no secret passage runs along the wall of its own room, which would leave a gap beside the door', () => {
    const tight = (rooms, { path, from, to }) => {
      const middle = new Ruler(path).at(pathLength(path) / 2);
      return rooms.every(
        ({ id, outline }) =>
          (id !== from && id !== to) || (!contains(outline, middle) && distanceToPath(middle, outline, true) >= 2.49),
      );
    };
    const isHidden = ({ path, doors }) => path.length > 0 && doors.some(({ sort }) => sort === 'secret');
    expect(failing(({ rooms, links }) => links.filter(isHidden).every((link) => tight(rooms, link)))).toEqual([]);
  });

  test('stairs line up, and two join each pair of levels', () => {
    for (const { seed, areas, links } of sites) {
      const rooms = new Map(areas.flatMap((area) => area.plan.rooms.map((room) => [room.id, { ...room, area }])));
      for (const room of rooms.values()) {
        for (const { at, to, goes, form } of room.stairs) {
          expect(contains(room.outline, at)).toBe(true);
          if (to === 'outside') continue;
          expect(rooms.get(to).area.storey - room.area.storey).toBe(goes === 'up' ? 1 : -1);
          expect(rooms.get(to).stairs).toContainEqual(expect.objectContaining({ at, form, to: room.id }));
        }
      }
      const flights = Map.groupBy(
        links.filter(({ by, from }) => by === 'stair' && from !== 'outside'),
        ({ to }) => rooms.get(to).area.id,
      );
      for (const pair of flights.values()) expect(pair.length, `seed ${seed}`).toBe(2);
    }
  });

  test('sheets of eight rooms have loops, and the prize is far from the door', () => {
    const large = sheets.filter(({ plan }) => plan.rooms.length >= 8);
    const inner = ({ links }) =>
      new Set(
        links.filter(({ from }) => from !== 'outside').map(({ from, to }) => (from < to ? from + to : to + from)),
      );
    expect(
      large.filter(({ plan }) => inner(plan).size >= plan.rooms.length).length / large.length,
    ).toBeGreaterThanOrEqual(0.97);
    for (const { seed, hints, prize } of sites) {
      if (hints.size >= 6) expect(hints.get(prize).depth, `seed ${seed}`).toBeGreaterThan(1);
    }
  });
});
