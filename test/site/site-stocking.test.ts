import { describe, expect, it } from 'vitest';
import { sum, times } from '../../src/base/lists.ts';
import { THEMES } from '../../src/drawing/theme.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { present } from '../../src/place/present.ts';
import { drawPlan } from '../../src/plan/draw.ts';
import { redactPlan } from '../../src/plan/redact.ts';
import { allSections } from '../../src/sheet/sheet.ts';
import { silverIn } from '../../src/site/hoard.ts';
import { siteKind } from '../../src/site/kind.ts';
import { layOutSite } from '../../src/site/layout/lay-out.ts';
import { rollSetting } from '../../src/site/setting.ts';
import { rollSketch } from '../../src/site/sketch.ts';
import { rollLocks, rollSecrets } from '../../src/site/stocking/locks.ts';
import { spotsOf } from '../../src/site/stocking/spots.ts';
import { briefOf } from '../../src/site/stocking/stock-site.ts';
import { neighbours, stepsFrom } from '../../src/site/ways.ts';
import { expectSound, roll, sectionText } from '../support/places.ts';

const TYPES = '0123456789A';
const PAGE_CHARACTERS = 6000;
const roomsOf = (site) => site.areas.flatMap(({ rooms }) => rooms);
const sites = times(33, (seed) => roll(siteKind, seed, { code: `??${seed % 3 ? '?' : 'A'}${TYPES[seed % 11]}` }));

/** Plays a party that opens a lock only once it has stood where the answer is, and a secret only from its tell. */
function solve({ links, locks, secrets }, useSecrets) {
  const reached = new Set(['outside']);
  const passable = ({ id, secret }) => {
    const lock = locks.find(({ link }) => link === id);
    if (lock && !reached.has(lock.answerRoom)) return false;
    return !secret || (useSecrets && secrets.some(({ link, room, tell }) => link === id && tell && reached.has(room)));
  };
  for (let before = 0; reached.size > before;) {
    before = reached.size;
    for (const link of links)
      if (reached.has(link.from) !== reached.has(link.to) && passable(link)) reached.add(link.from).add(link.to);
  }
  return reached;
}

describe('every obstacle has an answer', () => {
  it('over two thousand seeds', () => {
    let locked = 0;
    const stuck = [];
    for (let seed = 0; seed < 2000; seed++) {
      const roller = Roller.start(builtInBook, String(seed));
      const options = {
        level: 3,
        code: `??${seed % 7 ? 1 : 9}${seed % 20 ? TYPES[seed % 6] : TYPES[6 + ((seed / 20) % 5)]}?${TYPES[seed % 11]}`,
      };
      const setting = rollSetting(roller, rollSketch(roller, options), options);
      const layout = layOutSite(roller.at('layout'), briefOf(setting));
      const spots = spotsOf(layout);
      const locks = rollLocks(roller.at('locks'), setting, layout, spots);
      const puzzle = { links: layout.links, locks, secrets: rollSecrets(roller.at('secrets'), setting, layout, spots) };
      locked += locks.length;
      // No lock may make a secret way needful where it was not.
      const plain = solve(puzzle, false).size === solve({ ...puzzle, locks: [] }, false).size;
      if (!plain || solve(puzzle, true).size !== spots.length + 1) stuck.push(seed);
    }
    expect(stuck).toEqual([]);
    expect(locked).toBeGreaterThan(2000);
  }, 240_000);

  it('and the map shuts no inner door that the key does not open', () => {
    for (const site of sites) {
      const inner = site.areas.flatMap(({ plan }) => plan.links).filter(({ from }) => from !== 'outside');
      const shut = inner.filter(({ doors }) => doors.some(({ sort }) => !['door', 'arch', 'secret'].includes(sort)));
      expect(new Set(shut.map(({ id }) => id))).toEqual(new Set(site.locks.map(({ link }) => link)));
      expect(site.secrets.filter(({ reveals }) => reveals.length === 0)).toEqual([]);
    }
  });
});

describe('a stocked site', () => {
  it('is sound, for every Type', () => {
    for (const type of TYPES) expectSound(siteKind, `sound ${type}`, { code: `??1${type}` });
  }, 120_000);

  it('holds every denizen, coin and thing that was rolled', () => {
    for (const site of sites) {
      const rooms = roomsOf(site);
      const { main, scattered } = site.hoard;
      expect(sum(rooms, ({ strength }) => strength) + site.atLarge).toBe(site.headCount);
      expect(site.territories.every(({ atLarge }) => atLarge >= 0)).toBe(true);
      expect(sum(rooms, ({ silver }) => silver)).toBeCloseTo(
        silverIn(builtInBook, [...main.coins, ...scattered.coins]),
      );
      const names = (lots) => lots.map(({ name }) => name).sort();
      expect(names(rooms.flatMap(({ stash }) => stash?.things ?? []))).toEqual(names(scattered.things));
      expect(rooms.find(({ id }) => id === site.prize).occupants).toMatchObject({ group: 'group-1', leader: true });
    }
  });

  it('fits each area on a page, and repeats no sentence of description on it', () => {
    for (const site of sites) {
      for (const page of present(siteKind, site, { book: builtInBook })
        .sheet()
        .sections.filter(({ map }) => map))
        expect(sum(allSections(page), (section) => sectionText(section).length)).toBeLessThan(PAGE_CHARACTERS);
      for (const { rooms } of site.areas) {
        const sentences = rooms.flatMap(({ seen, curio }) => [
          ...seen.split(/(?<=\.) /),
          ...(curio ? [curio.seen] : []),
        ]);
        expect(sentences.filter((text, index) => sentences.indexOf(text) < index)).toEqual([]);
      }
    }
  });

  it('draws every sort of furniture that the use of a room calls for', () => {
    const uses = builtInBook.table('site.room').rows;
    const undrawn = sites.flatMap(({ areas }) =>
      areas.flatMap(({ rooms, plan }) =>
        rooms.flatMap(({ name, seen }, index) => {
          const use = uses.find((row) => row.text === name && seen.startsWith(row.seen.split('{')[0]));
          const drawn = plan.rooms[index].furniture.map(({ sort }) => sort);
          return (use?.has.match(/[a-z-]+/g) ?? []).filter((sort) => !drawn.includes(sort)).map((sort) => [name, sort]);
        }),
      ),
    );
    expect(undrawn).toEqual([]);
  });

  it('keeps the hoard of a small lair at least three rooms from every way in', () => {
    for (let seed = 0; seed < 60; seed++) {
      const { links, prize } = roll(siteKind, seed, { code: `?${seed % 4}?0` });
      expect(stepsFrom('outside', neighbours(links)).get(prize), `seed ${seed}`).toBeGreaterThanOrEqual(3);
    }
  });

  it('has finer gems for a stronger party, and the same coins', () => {
    const hoards = (level) =>
      times(30, (seed) => roll(siteKind, seed, { code: '???????-9-5', level, map: false }).hoard.main);
    const prices = (caches) =>
      caches.flatMap(({ things }) => things.filter(({ sort }) => sort === 'gem')).map(({ gp }) => gp);
    const [low, high] = [hoards(1), hoards(12)];
    expect(Math.max(...prices(low))).toBeLessThanOrEqual(180);
    expect(sum(prices(high), (gp) => gp)).toBeGreaterThan(4 * sum(prices(low), (gp) => gp));
    expect(high.map(({ coins }) => coins)).toEqual(low.map(({ coins }) => coins));
  });

  it('gives no two people one given name', () => {
    const manned = times(40, (seed) => roll(siteKind, seed, { code: 'C6?5', folk: 'bandit', map: seed < 10 }));
    for (const { founder, groups, areas = [] } of [...sites, ...manned]) {
      const leaders = groups.flatMap(({ leader, badge }) => (badge ? leader : []));
      const guests = roomsOf({ areas }).flatMap(({ curio }) => curio?.guest ?? []);
      const given = [founder, ...leaders, ...guests].map(({ name }) => name.split(' ')[0]);
      expect(given).toEqual([...new Set(given)]);
    }
  });

  it("keys a relic of the founder's work in the room of the main hoard", () => {
    expect(builtInBook.table('site.tale').rows.filter(({ relic }) => !relic)).toEqual([]);
    for (const site of sites) {
      const sheet = present(siteKind, site, { book: builtInBook }).sheet();
      expect(sectionText(allSections(sheet).find(({ id }) => id === site.prize))).toContain(site.story.relic);
    }
  });

  it("marks a buried site's shaft as a way in, for the GM and the players", () => {
    for (const site of times(4, (seed) => roll(siteKind, seed, { code: '???3' }))) {
      const room = site.areas[0].plan.rooms.find(({ id }) => id === site.links[0].to);
      const plan = { ...site.areas[0].plan, rooms: [room], links: [] };
      for (const shown of [plan, redactPlan(plan, { seen: [room.id] })])
        expect(drawPlan(shown, { title: '', theme: THEMES.print }).legend.map(({ text }) => text)).toContain('Way in');
    }
  });

  it('does not dress the room behind a secret way in as a porch', () => {
    const { rows } = builtInBook.table('site.room');
    const isPorch = ({ name }) =>
      rows.some(({ text }) => text === name) &&
      rows.every(({ text, when }) => text !== name || when?.split(' ').includes('entrance'));
    const behind = sites.flatMap((site) =>
      roomsOf(site).filter(({ id }) => {
        const ways = site.links.filter(({ from, to }) => from === 'outside' && to === id);
        return ways.length > 0 && ways.every(({ secret }) => secret);
      }),
    );
    expect(sites.flatMap(roomsOf).some(isPorch)).toBe(true);
    expect(behind.length).toBeGreaterThan(0);
    expect(behind.filter(isPorch)).toEqual([]);
  });

  it('has tales, names, rooms, dressing and a curio for every motif', () => {
    const tables = ['site.tale', 'site.name-word', 'site.name-of', 'site.room', 'site.dressing', 'site.curio'];
    const lacking = builtInBook
      .table('site.motif')
      .rows.flatMap(({ text }) =>
        tables
          .filter((id) => !builtInBook.table(id).rows.some(({ when }) => when?.split(' ').includes(text)))
          .map((id) => [text, id]),
      );
    expect(lacking).toEqual([]);
  });

  it('rolls the same without its map', () => {
    for (const { recipe, ...site } of sites) {
      const { recipe: _, ...bare } = roll(siteKind, recipe.seed, { ...recipe.options, map: false });
      expect(site).toMatchObject(bare);
    }
  });
});

describe('rerolling a part', () => {
  const options = { code: 'C435565-8' };
  const reroll = (seed, path) => roll(siteKind, seed, options, { partSeeds: { [path]: 'again' } });
  const changes = (a, b, path = '') => {
    if (typeof a !== 'object' || typeof b !== 'object') return a === b ? [] : [path];
    return Object.keys({ ...a, ...b }).flatMap((key) =>
      key === 'recipe' ? [] : changes(a[key], b[key], `${path}/${key}`),
    );
  };

  it.each([
    ['name', /^\/name$/],
    ['groups.1.name', /^\/groups\/0\/name$/],
    ['groups.2', /^\/groups\/1\/|\/doing$|\/signs$/],
    ['areas.1.rooms.3', /^\/areas\/0\/(plan\/)?rooms\/2\//],
    ['areas.1', /^\/areas\/0\//],
    ['hoard', /^\/hoard\/|\/stash|\/silver$/],
    ['story', /^\/story\//],
    ['rumours', /^\/rumours\//],
  ])(
    '%s changes only what depends on it',
    (path, allowed) => {
      const changed = times(3, (seed) => changes(roll(siteKind, seed, options), reroll(seed, path))).flat();
      expect(changed).not.toEqual([]);
      expect(changed.filter((field) => !allowed.test(field))).toEqual([]);
    },
    60_000,
  );

  it('is offered only at paths that are rolled', () => {
    const site = roll(siteKind, 'parts', options, { explain: true });
    const parts = allSections(siteKind.gm.describe(site, builtInBook)).flatMap(({ id }) => siteKind.parts(site, id));
    expect(parts.filter(({ path }) => !site.rolls.some((made) => `${made.path}.`.startsWith(`${path}.`)))).toEqual([]);
  });
});

describe("the players' view", () => {
  const view = (site, known = {}) => JSON.stringify(siteKind.redact(site, known, builtInBook));

  it('stays the same, byte for byte, when only secrets change', () => {
    const secrets = ['hoard', 'groups', 'story', 'rumours', 'alarm', 'wandering', 'secrets', 'scatter', 'side-ways'];
    for (const site of sites.slice(0, 11)) {
      const partSeeds = Object.fromEntries(secrets.map((path) => [path, 'other']));
      const other = roll(siteKind, site.seed, site.recipe.options, { partSeeds });
      Object.assign(other, { exists: !site.exists, udp: 'X', seed: 'other', notes: { place: 'secret' } });
      for (const room of other.areas.flatMap(({ plan }) => plan.rooms)) room.traps = [];
      const seen = roomsOf(site).flatMap(({ id }, index) => (index % 2 ? [] : [id]));
      expect(view(other)).toBe(view(site));
      expect(view(other, { seen })).toBe(view(site, { seen }));
    }
  }, 60_000);

  it('leaves out secret rooms until they are found, with no gap in the numbers', () => {
    let hidden = 0;
    for (const site of sites) {
      const handout = siteKind.redact(site, {}, builtInBook);
      const open = solve({ ...site, locks: [] }, false);
      const unseen = roomsOf(site).filter(({ id }) => !open.has(id));
      hidden += unseen.length;
      const text = JSON.stringify(handout);
      expect(
        [site.udp, '"secret"', '{@', ...unseen.map(({ id }) => `"${id}"`)].filter((word) => text.includes(word)),
      ).toEqual([]);
      for (const { plan } of handout.areas)
        expect(plan.rooms.map(({ number }) => number)).toEqual(times(plan.rooms.length, (index) => index + 1));
      const found = [...site.secrets.flatMap(({ reveals }) => reveals), ...site.areas.map(({ id }) => id)];
      expect(sum(siteKind.redact(site, { found }, builtInBook).areas, ({ plan }) => plan.rooms.length)).toBe(
        roomsOf(site).length,
      );
    }
    expect(hidden).toBeGreaterThan(0);
  });
});
