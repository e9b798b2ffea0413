import { describe, expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { addressOf } from '../../src/city/buildings.ts';
import { setStreet } from '../../src/city/edits.ts';
import { cityKind } from '../../src/city/kind.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { newlyPierced } from '../../src/play/city/fronts.ts';
import { askInformant, askInStreet, informantOdds } from '../../src/play/city/informants.ts';
import { MATTERS } from '../../src/play/city/model.ts';
import { rollSign, rollWanderer, signOdds } from '../../src/play/signs.ts';
import { expectChance, roll } from '../support/places.ts';

const dice = (seed, pins?) => Roller.start(book, String(seed), { pins });
const city = roll(cityKind, 'informants');
const { id: street } = city.streets.find(({ face }) => face.informant);
const assassin = { class: 'Assassin', level: 7 };
const lucky = (seed, question) =>
  askInStreet(dice(seed, { found: 'yes', success: 'yes' }), city, street, { asker: assassin, ...question });

describe('P3', () => {
  it.each([
    ['assassin', 4, 'personal', 0.2, 0.29],
    ['assassin', 4, 'crime', 0.2, 0.19],
    ['assassin', 4, 'killer', 0.2, 0.14],
    ['assassin', 30, 'employer', 1, 0.35],
    ['thief', 6, 'money', 0.3, 0.31],
    ['thief', 6, 'personal', 0.05, 0.15],
    ['bard', 20, 'money', 0.05, 0.15],
    ['bard', 1, 'brothel', 0.7, 1],
    ['bard', 1, 'drugs', 0.4, 1],
    ['bard', 1, 'gambling', 0.1, 1],
    ['thief', 1, 'gambling', 1, 1],
    ['thief', 1, 'rumour', 1, 1],
    ['bard', 20, 'rumour', 0, 1],
  ])('a %s of level %i asks about %s', (who, level, matter, find, know) => {
    const asker = { class: who, level };
    expect(informantOdds(book, asker, matter)).toEqual({ find, know, success: find * know });
    const answers = times(2000, (seed) => askInformant(dice(seed), { asker, matter }));
    expectChance(answers.filter(({ found }) => found).length, 2000, find);
    expectChance(answers.filter(({ found, success }) => found && success).length, 2000, find * know);
  });

  it('gives the same news each time, and none on a failure', () => {
    for (const matter of MATTERS.filter((each) => each !== 'rumour')) {
      expect(lucky(1, { matter }).news).toBeTruthy();
      expect(lucky(2, { matter }).news).toBe(lucky(1, { matter }).news);
    }
    expect(
      askInStreet(dice(1, { found: 'yes', success: 'no' }), city, street, { asker: assassin, matter: 'crime' }).news,
    ).toBeUndefined();
  });

  it('follows one crime to its killer and employer', () => {
    const crime = city.news.crimes.find(({ deed }) => deed === lucky(1, { matter: 'crime' }).news);
    expect(lucky(1, { matter: 'killer' }).news).toContain(crime.killer);
    for (const { victim, employer } of city.news.crimes)
      expect(lucky(1, { matter: 'employer', victim: victim.id }).news).toContain(employer);
  });

  it('finds a vice at a real address', () => {
    const { news } = lucky(1, { matter: 'drugs' });
    expect(
      city.news.vices.filter(({ sort, building }) => sort === 'drugs' && news.includes(addressOf(city, building))),
    ).not.toEqual([]);
  });

  it('can hand back a planted rumour', () => {
    const answers = times(600, (seed) => lucky(seed, { matter: 'money', rumours: ['The {mint} is empty.'] }));
    expectChance(answers.filter(({ echo }) => echo?.includes('The {mint} is empty.')).length, 600, 1 / 3);
  });

  it('is refused where no informant works', () => {
    expect(() => askInStreet(dice(1), city, 'plaza-1', { asker: assassin, matter: 'money' })).toThrow(
      /No informant.*Try/,
    );
  });
});

describe('P4-P6', () => {
  const creature = rollWanderer(dice('beast'), 'wild', 3);
  const signs = (reader, setting = 'wild') =>
    times(4000, (seed) => rollSign(dice(seed), { creature, setting, party: [{ class: reader, level: 1 }] }));

  it('warns a ranger by the odds, and misleads with another creature', () => {
    const read = signs('ranger');
    const expected = { 'sign-only': 0.25, 'sign-first': 0.675, 'wrong-sign': 0.0375, 'no-sign': 0.0375 };
    for (const [outcome, p] of Object.entries(expected)) {
      expect(signOdds(book)[outcome]).toBeCloseTo(p, 12);
      expectChance(read.filter((sign) => sign.outcome === outcome).length, read.length, p);
    }
    const truth = read.find(({ outcome }) => outcome === 'sign-first').shown.suggests;
    for (const { outcome, shown, comes } of read) {
      expect([comes, Boolean(shown)]).toEqual([outcome !== 'sign-only', outcome !== 'no-sign']);
      if (shown) expect(shown.suggests === truth).toBe(outcome !== 'wrong-sign');
    }
  });

  it('shows anyone else nothing, with the same outcomes', () => {
    const unread = signs('cleric');
    expect(unread.filter(({ shown }) => shown)).toEqual([]);
    expect(unread.map(({ outcome }) => outcome)).toEqual(signs('assassin', 'street').map(({ outcome }) => outcome));
  });
});

describe('C12', () => {
  it('gives the tells of a T-9 front at 7th level, once', () => {
    const fronted = setStreet(city, 'court-1', { tension: 9, front: 3 }, book);
    const gained = (level) =>
      newlyPierced(fronted, [{ ...assassin, level: level - 1 }], [{ ...assassin, level }], book).filter(
        (front) => front.street === 'court-1',
      );
    expect([6, 7, 8].map((level) => gained(level).length)).toEqual([0, 1, 0]);
    expect(gained(7)[0].tells).toHaveLength(3);
  });
});
