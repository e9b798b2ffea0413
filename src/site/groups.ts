// Who lives in a site (S2, S3, S5).
import { clamp, times } from '../base/lists.ts';
import { rollApart } from '../pack/apart.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import { mention } from '../sheet/blocks.ts';
import { rollCreatureName } from '../stock/creatures.ts';
import type { Creature, CreatureSort } from '../stock/model.ts';
import { rollNewName } from '../stock/people.ts';
import type { Group } from './model.ts';
import { rollBrood, rollFoe, rollMinions, rollPeoples, type Brief } from './peoples.ts';
import { leaderId, type Setting } from './setting.ts';
import { shareOut } from './shares.ts';

/** A group's numbers, which are rolled apart from the rest of it so that rerolling a group moves nobody. */
interface Muster {
  index: number;
  strength: number;
  members: number;
}

const NAME_TRIES = 8;
const UNLIVING = new Set<CreatureSort>(['undead', 'spirit', 'construct']);
const SHAPELESS = new Set<CreatureSort>(['abomination', 'fungus', 'lurker']);
const groupId = (index: number): string => `group-${index + 1}`;

export function rollGroups(roller: Roller, brief: Brief, used: Set<Row>): Group[] {
  const musters = rollMuster(roller.at('muster'), brief.setting);
  const tribal = brief.setting.tags.challenge.includes('tribal');
  const peoples = tribal ? rollPeoples(roller.at('peoples'), brief, musters.length) : [];
  return musters.map((muster) =>
    rollApart(roller.at('groups'), used, (list, seen) =>
      rollGroup(list.at(muster.index + 1), muster, brief, peoples, seen),
    ),
  );
}

/** Tags for how a group, or its leader, behaves: as an epic foe, by its wits, or by instinct. */
export function mindOf(
  { profile }: Setting,
  group: Pick<Group, 'strength' | 'members' | 'leader'>,
  leading: boolean,
): string[] {
  const { intelligence, sort } = leading && group.leader ? group.leader.creature : group.members;
  const witless = intelligence === 'animal' || intelligence === 'mindless' || profile.challenge === 'E';
  // A bone hound does not drink, nor an ooze kneel.
  if (UNLIVING.has(sort) ? intelligence === 'animal' : witless && SHAPELESS.has(sort)) return ['brute'];
  if (intelligence === 'animal' || profile.challenge === 'X') return ['instinct', 'beasts'];
  if (intelligence === 'mindless' || profile.challenge === 'E') return ['instinct'];
  if (leading && profile.challenge === 'A') return ['foe'];
  if (intelligence === 'dim' && !['folk', 'giant'].includes(sort)) return ['instinct'];
  return group.strength === 1 || (profile.challenge === 'A' && group.members.count === 1) ? ['wits', 'lone'] : ['wits'];
}

/** The strongest first. Every tribe has a leader; of beasts and undead, only the strongest kind has one. */
function rollMuster(roller: Roller, { profile, headCount, tags }: Setting): Muster[] {
  const rolled = roller.roll('groups', `site.groups.${profile.challenge}`, { threat: profile.threat });
  const count = clamp(Math.floor(rolled), 1, headCount);
  const weights = times(count, (index) => roller.at('shares').roll(index + 1, 'site.groups.share'));
  const shares = shareOut(headCount - count, weights).sort((a, b) => b - a);
  return shares.map((share, index) => {
    const strength = share + 1;
    if (index === 0 && profile.challenge === 'A') return { index, strength, members: countMinions(roller, strength) };
    return { index, strength, members: index === 0 || tags.challenge.includes('tribal') ? share : strength };
  });
}

function countMinions(roller: Roller, strength: number): number {
  const served =
    strength >= roller.book.number('site.minions.sure-from') || roller.chance('served', 'site.minions.chance');
  return served
    ? clamp(Math.ceil((strength * roller.roll('minions', 'site.minions.percent')) / 100), 0, strength - 1)
    : 0;
}

function rollGroup(roller: Roller, muster: Muster, brief: Brief, peoples: readonly Creature[], used: Set<Row>): Group {
  const { setting } = brief;
  const { index, strength } = muster;
  const { tags, values } = setting;
  const foe = index === 0 && setting.profile.challenge === 'A' ? rollFoe(roller, brief) : undefined;
  const people = peoples[index] ?? (peoples.length > 0 ? roller.oneOf('people', peoples) : undefined);
  const kind = foe ? rollMinions(roller, brief, foe) : (people ?? rollBrood(roller, brief, muster, used));
  const members = { ...kind, count: muster.members };

  const human = people !== undefined && people === peoples[0] && brief.tenancy.role !== undefined;
  const rollLeaderName = (names: Roller, attempt: number): string =>
    human
      ? rollNewName(names, attempt, setting.culture, used)
      : foe || people
        ? rollCreatureName(names, attempt)
        : names.text(attempt, 'site.group.nickname', { tags: tags.challenge });
  const leader =
    muster.members === strength
      ? undefined
      : {
          id: leaderId(index),
          name: (foe && brief.foeName) ?? rollUnlike(roller.at('leader'), used, rollLeaderName),
          creature: foe ?? {
            ...kind,
            count: 1,
            hd: roller.roll('hd', 'site.hd.leader', {
              hd: Math.ceil(kind.hd),
              chief: Number(index === 0),
              power: Math.ceil(setting.power),
            }),
          },
          strength: strength - muster.members,
          manner: '',
        };

  const drawn = { tags: mindOf(setting, { strength, members, leader }, foe !== undefined), used, values };
  const own = { tags: [...tags.challenge, strength === 1 ? 'lone' : 'several'], used };
  const other = index > 0 && `the ${mention({ id: roller.oneOf('other', times(index, groupId)) })}`;
  return {
    id: groupId(index),
    name: rollUnlike(roller.at('name'), used, (names, attempt) =>
      names.text(attempt, 'site.group.name', { tags: own.tags }),
    ),
    strength,
    members,
    ...(leader && { leader: { ...leader, manner: roller.text('manner', 'site.group.leader', drawn) } }),
    ...(peoples.length > 0 && { badge: roller.text('badge', 'site.group.badge', drawn) }),
    want: roller.text('want', 'site.group.want', drawn),
    ...(other && {
      relation: roller.text('relation', 'site.group.relation', { ...own, values: { ...values, other } }),
    }),
  };
}

/**
 * A name that shares no word with another, or failing that as few as can be. Names come from a few rows with many
 * outcomes, so each word given out is noted in `used` as a row of its own.
 */
function rollUnlike(roller: Roller, used: Set<Row>, roll: (names: Roller, attempt: number) => string): string {
  const taken = new Set<string>();
  for (const { text } of used) taken.add(text);
  const wordsOf = (name: string): string[] => [name, ...(name.match(/\p{Lu}\S+/gu) ?? [])];
  let [best, least] = ['', Infinity];
  for (let attempt = 1; attempt <= NAME_TRIES && least > 0; attempt++) {
    const name = roll(roller, attempt);
    const shared = wordsOf(name).filter((word) => taken.has(word)).length;
    if (shared < least) [best, least] = [name, shared];
  }
  for (const text of wordsOf(best)) used.add({ text });
  return best;
}
