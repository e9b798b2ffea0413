import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../../src/base/lists.ts';
import { readSaved } from '../../src/campaign/read.ts';
import { delveOffers } from '../../src/campaign/play/offers.ts';
import { throwsFor } from '../../src/campaign/play/perform.ts';
import { nextCheck } from '../../src/campaign/play/seeking.ts';
import { within } from '../../src/campaign/play/within.ts';
import { aliveOf } from '../../src/play/delve/denizens.ts';
import { siteKind } from '../../src/site/kind.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { expectChance, roll } from '../support/places.ts';
import { at, atPlace, book, character, gotIn, lastEntry, progress, ransacked, step, steps } from './support.ts';

const SEEK = { do: 'seek' };
const TURN = { do: 'turn' };
const reaching = (target) =>
  sum(
    times(36, (n) => (n % 6) + Math.floor(n / 6) + 2),
    (total) => Number(total >= target),
  ) / 36;
const alive = (campaign) => aliveOf(within(campaign, book).delve, progress(campaign));

describe('S6-S8', () => {
  const party = [character('Ash', 'ranger', 3, { scouting: 2 }), character('Elm', 'thief', 3, { stealth: 1 })];

  test('each check has the best skill, the site’s modifier, and the odds that it rolls by', () => {
    let now = at(siteKind, 'a', { code: 'C435552', map: false }, party);
    for (const [who, bonus, modifier] of [
      ['Ash', 2, 2],
      ['Ash', 2, -2],
      ['Elm', 1, -3],
    ]) {
      const p = reaching(8 - bonus - modifier);
      expect(nextCheck(now, book)).toMatchObject({ who, bonus, modifier, p: expect.closeTo(p, 12) });
      const passed = (after) => progress(after).stage !== progress(now).stage && !progress(after).alarm;
      expectChance(times(1500, (seed) => step(now, SEEK, seed)).filter(passed).length, 1500, p);
      const needed = 8 - bonus - modifier;
      expect(passed(step(now, SEEK, 'x', [needed - 1]))).toBe(false);
      now = step(now, SEEK, 'x', [needed]);
    }
    expect(progress(now)).toMatchObject({ stage: 'inside', alarm: false });
  });

  test('a false site is found out by locating it, and no sooner', () => {
    const sought = step(at(siteKind, 'a', { code: 'C435A22' }), SEEK, 'x', [12]);
    expect(progress(step(sought, SEEK, 'x', [2])).stage).toBe('hex');
    const known = step(sought, SEEK, 'x', [12]);
    expect(progress(known).stage).toBe('nothing');
    for (const action of [SEEK, TURN, { do: 'arrive', place: 'site', spot: '1' }])
      expect(() => step(known, action)).toThrow(/false|not got into/);
  });

  test('real dice must show what the dice can', () => {
    const now = at(siteKind, 'a', { map: false });
    expect(throwsFor(now, SEEK, book)).toMatchObject([{ dice: '2d6' }]);
    for (const face of [1, 13, 6.5, NaN]) expect(() => step(now, SEEK, 'x', [face])).toThrow('from 2 to 12');
    expect(() => step(now, SEEK, 'x', [7, 7])).toThrow('1 throw');
  });
});

describe('S9', () => {
  test.each([0, 4, 9])(
    'at Strategy %i wanderers come Strategy + 1 in 20, less those who leave only a sign',
    (strategy) => {
      const now = gotIn(at(siteKind, 'b', { code: `C43552${strategy}` }));
      const met = times(3000, (seed) => progress(step(now, TURN, seed)).met).filter(({ length }) => length > 0);
      expectChance(met.length, 3000, ((strategy + 1) / 20) * 0.75);
      expect(times(20, (seed) => progress(step(now, TURN, seed, [strategy + 2])).met).flat()).toEqual([]);
    },
  );

  test('signs are shown to a ranger, and to no fighter', () => {
    const signs = (calling) => {
      const now = gotIn(at(siteKind, 'b', { code: 'C435529' }, [character('Ash', calling)]));
      return times(800, (seed) => lastEntry(step(now, TURN, seed, [1]))).filter(
        ({ lines }) => lines[0]?.label === 'Sign',
      ).length;
    };
    expectChance(signs('ranger'), 800, 1 - 0.0375);
    expect(signs('fighter')).toBe(0);
  });

  test.each([
    [[25], 'Nothing comes'],
    [[26, 90], 'forewarned'],
    [[26, 91, 50], 'misleads'],
    [[26, 91, 51], undefined],
  ])('real dice that show %j decide the sign (P4)', (faces, words) => {
    const now = gotIn(at(siteKind, 'b', { code: 'C435529' }, [character('Ash', 'ranger')]));
    expect(throwsFor(now, TURN, book).map(({ label }) => /\d+/.exec(label)[0])).toEqual(['10', '25', '90', '50']);
    for (const after of times(20, (seed) => step(now, TURN, seed, [1, ...faces]))) {
      const sign = lastEntry(after).lines.find(({ label }) => label === 'Sign');
      expect(sign?.text).toEqual(words && expect.stringContaining(words));
      expect(progress(after).met.length > 0).toBe(faces[0] > 25);
    }
  });

  test('wanderers are drawn from the living, until none is left', () => {
    for (const code of ['A335529', 'C335529', 'X235529']) {
      let now = gotIn(at(siteKind, 'c', { code }));
      for (let seed = 0; throwsFor(now, TURN, book).length > 0; seed++) {
        const before = alive(now);
        now = step(now, TURN, seed, [1]);
        const met = sum(progress(now).met, ({ count }) => count);
        if (met > 0) now = step(now, { do: 'settle' });
        expect(alive(now)).toBe(before - met);
      }
      expect(progress(step(now, TURN)).met).toEqual([]);
      // A leader who keeps to the seat is all that can be left.
      expect(alive(now)).toBeLessThanOrEqual(now.places.site.place.groups.length);
    }
  });

  test('a torch burns six turns, and lights the next while there is one', () => {
    const lit = steps(gotIn(at(towerKind, 'a')), { do: 'set', torches: 2 }, { do: 'torch' });
    const after = (turns) => steps(lit, ...times(turns, () => TURN)).play;
    expect([5, 6, 11].map((turns) => after(turns).torches.spare)).toEqual([1, 0, 0]);
    expect(after(11).torches.until).toBeGreaterThan(after(11).minute);
    expect(after(12).torches.until).toBe(after(12).minute);
  });
});

describe('a whole delve', () => {
  const towerWith = (pins) => atPlace(roll(towerKind, 'a', {}, { pins }));
  const up = { do: 'go', to: 'floor 2' };

  test('a secret way cannot be used until it is found', () => {
    const start = gotIn(towerWith({ 'floors.1.way.visibility': 'secret', 'floors.1.way.lock': 'open' }));
    expect(() => step(start, up)).toThrow('secret way');
    expect(steps(start, { do: 'mark', mark: 'found' }, up).play.at.spot).toBe('floor-2');
  });

  test('a locked way halts the party, and shows nothing beyond, until it is opened', () => {
    const start = gotIn(
      towerWith({ 'door.lock': 'complex', 'floors.1.way.visibility': 'easy', 'floors.1.way.lock': 'simple' }),
    );
    const halted = step(start, up);
    expect([halted.play.at, halted.play.minute, progress(halted)]).toEqual([
      start.play.at,
      start.play.minute,
      progress(start),
    ]);
    expect(lastEntry(halted).lines[0].text).toContain('Key: ');
    const { action } = delveOffers(halted, book).find(({ label }) => label.startsWith('Unlock the way to Floor 2'));
    expect(steps(halted, action, up).play.at.spot).toBe('floor-2');
    expect(steps(halted, action, { ...action, off: true }, up).play.at.spot).toBe('floor-1');
    // Sneaking in dealt with the front door.
    expect(step(start, { do: 'go', to: 'outside' }).play.at.spot).toBeUndefined();
  });

  test('no way through a site passes a lock that is shut', () => {
    const starts = times(6, (seed) => gotIn(at(siteKind, seed, { code: 'C4355A2' })));
    const locks = starts.flatMap((start) => start.places.site.place.locks.map((lock) => [start, lock]));
    expect(locks.length).toBeGreaterThan(3);
    for (const [start, { room, to }] of locks) {
      const before = step(start, { do: 'arrive', place: 'site', spot: room });
      const { links } = start.places.site.place;
      if (links.filter((link) => [link.from, link.to].every((end) => end === room || end === to)).length > 1) continue;
      expect(step(before, { do: 'go', to }).play.at.spot).toBe(room);
      expect(steps(before, { do: 'mark', mark: 'opened', id: to }, { do: 'go', to }).play.at.spot).toBe(to);
    }
  });

  test('taking every offer sees every room, totals the hoard, and saves whole', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.constantFrom('0', '1', '2', '5'), (seed, type) => {
        const start = gotIn(at(siteKind, seed, { code: `?21${type}5??` }));
        const site = start.places.site.place;
        const end = [start, ...ransacked(start, seed)].at(-1);
        expect(progress(end).seen.toSorted()).toEqual(
          site.areas.flatMap(({ rooms }) => rooms.map(({ id }) => id)).sort(),
        );
        const stashed = site.areas.flatMap(({ rooms }) => rooms.filter(({ stash }) => stash));
        expect(progress(end).haul).toHaveLength(stashed.length + 1);
        expect(sum(progress(end).haul, ({ gp }) => gp)).toBeGreaterThanOrEqual(site.hoard.gp - 0.01);
        const saved = JSON.stringify(end);
        expect(readSaved(saved).play).toEqual(end.play);
        expect(JSON.stringify(end.play.log)).not.toMatch(/\{@|undefined|NaN/);
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  test('looting twice counts once, and can be put back', () => {
    const start = gotIn(at(siteKind, 'a', { code: 'C435552-9' }));
    const loot = { do: 'mark', mark: 'looted', id: 'hoard' };
    expect(progress(steps(start, loot, loot)).haul).toHaveLength(1);
    expect(progress(steps(start, loot, { ...loot, off: true })).haul).toEqual([]);
  });
});
