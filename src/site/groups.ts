// Who lives in a site (S2, S3, S5).
import { cached, clamp, times } from '../base/lists.ts';
import { packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Row } from '../pack/types.ts';
import { mention } from '../sheet/blocks.ts';
import { rollBand, rollCreature, rollCreatureName, rollFollowers, rollNamed, rollRole } from '../stock/creatures.ts';
import type { Creature } from '../stock/model.ts';
import { rollName } from '../stock/people.ts';
import type { Group } from './model.ts';
import { leaderId, loneTag, type Setting } from './setting.ts';
import { shareOut } from './shares.ts';
import { steadily } from './steadily.ts';
import type { Tenancy } from './story.ts';

/** A group's numbers, which are rolled apart from the rest of it so that rerolling a group moves nobody. */
interface Muster {
  index: number;
  strength: number;
  members: number;
}

interface Brief {
  setting: Setting;
  tenancy: Tenancy;
  /** Creatures that the GM has asked for by name. */
  foe: string | undefined;
  folk: string | undefined;
}

/** A band this many times one member's HD rules out creatures that are only met alone. */
const BAND = 3;
const NAME_TRIES = 4;
const groupId = (index: number): string => `group-${index + 1}`;

export function rollGroups(roller: Roller, brief: Brief): Group[] {
  const used = new Set<Row>();
  return rollMuster(roller.at('muster'), brief.setting).map((muster) =>
    steadily(roller.at('groups'), muster.index + 1, used, (part, seen) => rollGroup(part, muster, brief, seen)),
  );
}

/** Tags for how some of a group behave: as an epic foe, by their wits, or by instinct. */
export function mindOf(setting: Setting, creature: Creature, leader: boolean): string[] {
  const { profile } = setting;
  if (creature.intelligence === 'animal' || profile.challenge === 'X') return ['instinct', 'beasts'];
  if (creature.intelligence === 'mindless' || profile.challenge === 'E') return ['instinct'];
  return leader && profile.challenge === 'A' ? ['foe'] : ['wits', ...loneTag(setting)];
}

/** The strongest first. */
function rollMuster(roller: Roller, { profile, headCount, tags }: Setting): Muster[] {
  const rolled = roller.roll('groups', `site.groups.${profile.challenge}`, { threat: profile.threat });
  const count = clamp(Math.floor(rolled), 1, headCount);
  const weights = times(count, (index) => roller.at('shares').roll(index + 1, 'site.groups.share'));
  const strengths = shareOut(headCount - count, weights).sort((a, b) => b - a);
  return strengths.map((share, index) => {
    const strength = share + 1;
    if (index === 0 && profile.challenge === 'A') return { index, strength, members: rollMinions(roller, strength) };
    return { index, strength, members: index === 0 || tags.challenge.includes('tribal') ? share : strength };
  });
}

function rollMinions(roller: Roller, strength: number): number {
  const served =
    strength >= roller.book.number('site.minions.sure-from') || roller.chance('served', 'site.minions.chance');
  return served
    ? clamp(Math.ceil((strength * roller.roll('minions', 'site.minions.percent')) / 100), 0, strength - 1)
    : 0;
}

function rollGroup(roller: Roller, muster: Muster, brief: Brief, used: Set<Row>): Group {
  const { setting } = brief;
  const { index, strength } = muster;
  const { tags, values } = setting;
  const epic = index === 0 && setting.profile.challenge === 'A';
  const [chief, members] = epic ? rollFoe(roller, brief) : rollRanks(roller, muster, brief, used);
  const mind = mindOf(setting, chief, epic);
  const drawn = { tags: mind, used, values };
  const other = (): string => `the ${mention({ id: groupId(roller.roll('other', packDice(`1d${index}`)) - 1) })}`;
  return {
    id: groupId(index),
    name: rollGroupName(roller.at('name'), tags.challenge, used),
    strength,
    members: { ...members, count: muster.members },
    ...(muster.members < strength && {
      leader: {
        id: leaderId(index),
        name: isHuman(muster, brief) ? rollName(roller, 'leader', setting.culture) : rollCreatureName(roller, 'leader'),
        creature: chief,
        strength: strength - muster.members,
        manner: roller.text('manner', 'site.group.leader', drawn),
      },
    }),
    ...(tags.challenge.includes('tribal') && { badge: roller.text('badge', 'site.group.badge', drawn) }),
    want: roller.text('want', 'site.group.want', drawn),
    ...(index > 0 && {
      relation: roller.text('relation', 'site.group.relation', {
        tags: tags.challenge,
        used,
        values: { ...values, other: other() },
      }),
    }),
  };
}

/** The tenancy's trade is that of the strongest group, and of every other group where they are all one band. */
function isHuman({ index }: Muster, { setting, tenancy }: Brief): boolean {
  return tenancy.role !== undefined && (index === 0 || (setting.profile.challenge === 'B' && index % 2 === 0));
}

function rollFoe(roller: Roller, { setting, tenancy, foe }: Brief): [chief: Creature, members: Creature] {
  const { book } = roller;
  const { power, habitat } = setting;
  const hd = roller.roll('hd', 'site.hd.foe', { power: Math.ceil(power) });
  const sort = tenancy.sorts.length > 0 ? tenancy.sorts : setting.sorts;
  const chief =
    foe === undefined
      ? rollCreature(roller, 'foe', {
          hd: [hd * book.number('site.hd.foe-least'), hd],
          sort,
          used: new Set(witless(book)),
        })
      : rollNamed(roller, 'foe', foe, { hd });
  const mostHd = power * book.number('site.hd.minion-share');
  return [chief, rollFollowers(roller, 'creature', chief, { mostHd, totalHd: Math.max(1, mostHd) * BAND, habitat })];
}

function rollRanks(roller: Roller, muster: Muster, brief: Brief, used: Set<Row>): [chief: Creature, members: Creature] {
  const { book } = roller;
  const { setting, tenancy } = brief;
  const { power, habitat } = setting;
  const crowd = muster.strength >= book.number('site.crowd');
  const mostHd = power * book.number(crowd ? 'site.hd.crowd-share' : 'site.hd.few-share');
  const sort = muster.index === 0 && tenancy.sorts.length > 0 ? tenancy.sorts : setting.sorts;
  const members =
    muster.index === 0 && brief.folk !== undefined && !tenancy.role
      ? rollNamed(roller, 'creature', brief.folk)
      : tenancy.role && isHuman(muster, brief)
        ? rollRole(roller, 'creature', tenancy.role, {
            level: Math.max(1, Math.floor(mostHd * book.number('site.hd.trade-share'))),
          })
        : rollBand(roller, 'creature', { mostHd, totalHd: Math.max(1, mostHd) * BAND, sort, habitat, used });
  if (muster.members === muster.strength) return [members, members];
  const hd = roller.roll('hd', 'site.hd.leader', { hd: Math.floor(members.hd), power: Math.ceil(power) });
  return [{ ...members, hd, count: 1 }, members];
}

const witlessByBook = new WeakMap<Rulebook, Row[]>();

/** Creatures that could not plot or parley, which an epic foe avoids being while others remain. */
function witless(book: Rulebook): Row[] {
  return cached(witlessByBook, book, () =>
    book.table('creature.any').rows.filter(({ mind }) => mind === 'mindless' || mind === 'animal'),
  );
}

/** Names come from a few rows with many outcomes, so each name given is noted in `used` as a row of its own. */
function rollGroupName(roller: Roller, tags: readonly string[], used: Set<Row>): string {
  const isTaken = (name: string): boolean => [...used].some(({ text }) => text === name);
  let name = roller.text(1, 'site.group.name', { tags });
  for (let attempt = 2; attempt <= NAME_TRIES && isTaken(name); attempt++)
    name = roller.text(attempt, 'site.group.name', { tags });
  used.add({ text: name });
  return name;
}
