// What a site's groups are made of, and how strong (S2, S4).
import { times } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import { rollBand, rollCreature, rollNamed, rollRole, type BandQuery } from '../stock/creatures.ts';
import type { Creature, CreatureSort } from '../stock/model.ts';
import type { SiteOptions } from './options.ts';
import type { Setting } from './setting.ts';
import type { Tenancy } from './story.ts';

export interface Brief extends Pick<SiteOptions, 'foe' | 'foeName' | 'minions' | 'folk'> {
  setting: Setting;
  tenancy: Tenancy;
}

/** A band this many times one member's HD rules out creatures that are only met alone. */
const BAND = 3;

/** A tribal site's groups are drawn from a few peoples. The first is the one that the tenancy speaks of. */
export function rollPeoples(roller: Roller, { setting, tenancy, folk }: Brief, groups: number): Creature[] {
  const { profile, tags, headCount } = setting;
  const { book } = roller;
  const settled = tags.type.includes('living') && profile.challenge !== 'D';
  const count = settled ? 1 : Math.min(groups, roller.roll('count', 'site.peoples', { denizens: profile.denizens }));
  const band = bandQuery(roller, setting, headCount / groups);
  const used = new Set<Row>();
  const rollPeople = (index: number, mostHd: number): Creature => {
    // Those who have bred here, or fill a city, are a people and not a trade.
    const native = index === 0 || tags.type.includes('vast');
    return rollBand(roller, index + 1, {
      ...band,
      mostHd,
      sort: sortsOf(setting, tenancy, index),
      used,
      ...(native && { habitat: [], prefer: ({ people }) => people === true }),
    });
  };
  const level = Math.max(1, Math.floor(band.mostHd * book.number('site.hd.trade-share')));
  const first = tenancy.role
    ? rollRole(roller, 1, tenancy.role, { level })
    : folk === undefined
      ? rollPeople(0, band.mostHd)
      : rollNamed(roller, 1, folk);
  // S10: those who hold the hoard are not to be outclassed by their own screen.
  const lesser = Math.min(band.mostHd, first.hd + book.number('site.hd.rival-lead'));
  return [first, ...times(Math.max(0, count - 1), (index) => rollPeople(index + 1, lesser))];
}

/** One kind of beast or undead. */
export function rollBrood(
  roller: Roller,
  { setting, tenancy }: Brief,
  { index, strength }: { index: number; strength: number },
  used: Set<Row>,
): Creature {
  const band = bandQuery(roller, setting, strength);
  return rollBand(roller, 'creature', {
    ...band,
    // Too few are weaker than 1 HD to make several kinds.
    mostHd: Math.max(1, band.mostHd),
    leastHd: Math.floor(band.mostHd * roller.book.number('site.hd.brood-least')),
    stretch: roller.book.number('site.hd.brood-stretch'),
    sort: sortsOf(setting, tenancy, index),
    used,
  });
}

/** An epic foe can plot and parley, unless the GM names one that cannot. */
export function rollFoe(roller: Roller, { setting, tenancy, foe }: Brief): Creature {
  const hd = roller.roll('hd', 'site.hd.foe', { power: Math.ceil(setting.power) });
  if (foe !== undefined) return rollNamed(roller, 'foe', foe, { hd });
  return rollCreature(roller, 'foe', {
    hd: [hd * roller.book.number('site.hd.foe-least'), hd],
    sort: sortsOf(setting, tenancy, 0),
    prefer: ({ mind, sort }) => mind !== 'mindless' && mind !== 'animal' && (mind !== 'dim' || sort === 'giant'),
  });
}

export function rollMinions(roller: Roller, { setting: { power, habitat }, minions }: Brief, foe: Creature): Creature {
  if (minions !== undefined) return rollNamed(roller, 'creature', minions);
  const mostHd = power * roller.book.number('site.hd.minion-share');
  // Only these two sorts have enough creatures that are truly feeble.
  const sort = foe.sort === 'undead' || foe.sort === 'spirit' ? 'undead' : 'folk';
  return rollBand(roller, 'creature', { sort, mostHd, totalHd: Math.max(1, mostHd) * BAND, habitat });
}

function bandQuery({ book }: Roller, { power, habitat }: Setting, strength: number): BandQuery & { mostHd: number } {
  const mostHd =
    power * book.number(strength >= book.number('site.crowd') ? 'site.hd.crowd-share' : 'site.hd.few-share');
  return { mostHd, totalHd: Math.max(1, mostHd) * BAND, habitat };
}

function sortsOf({ sorts }: Setting, tenancy: Tenancy, index: number): CreatureSort[] {
  return index === 0 && tenancy.sorts.length > 0 ? tenancy.sorts : sorts;
}
