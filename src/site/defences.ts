// How a site is hidden and held (S8, S9).
import { maxBy, times } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import type { DiceId, Row } from '../pack/types.ts';
import { mindOf } from './groups.ts';
import type { Defence, Group, Site, Wanderer } from './model.ts';
import type { Setting } from './setting.ts';

/** An epic foe with fewer minions than this fights as if alone. */
const FEWEST_TROOPS = 4;

export function rollEntrance(roller: Roller, setting: Setting, groups: readonly Group[]): Site['entrance'] {
  const { tags, values, form } = setting;
  const manned = tags.challenge.includes('tribal') && (groups[0]?.members.count ?? 0) > 1;
  const [buried, vast] = [tags.type.includes('buried'), tags.type.includes('vast')];
  const natural = form === 'den' || form === 'cave' || buried || vast;
  const dug = buried || !(vast || form === 'tower' || form === 'temple');
  return {
    concealment: roller.text('concealment', 'site.concealment', { tags: [...tags.protection, ...tags.type], values }),
    defences: rollDefences(roller, setting, 'site.defences.count', { manned, natural, dug, used: new Set() }),
  };
}

interface Way {
  manned: boolean;
  /** It has no door to lock. */
  natural: boolean;
  /** It leads underground, and not into a standing building. */
  dug: boolean;
  used: Set<Row>;
}

export function rollDefences(roller: Roller, setting: Setting, count: DiceId, { used, ...facts }: Way): Defence[] {
  const { profile, power } = setting;
  const tags = [
    ...setting.tags.protection,
    ...setting.tags.type,
    ...(['manned', 'natural', 'dug'] as const).filter((fact) => facts[fact]),
  ];
  const dice = roller.roll('damage', 'site.defences.d6', { power: Math.ceil(power) });
  const options = { tags, used, values: { ...setting.values, damage: `${dice}d6` } };
  let shut = false;
  const defences = times(roller.roll('count', count, { protection: profile.protection }), (index) => {
    const part = roller.at('defences', index + 1);
    // One way in has one door.
    const { text, around, door } = part.pick('text', 'site.defence', {
      ...options,
      where: (row) => !(shut && row.door),
    });
    shut ||= door !== undefined;
    return {
      text: part.fill('text', text, options),
      around: part.fill('around', around, options),
      ...(door && { door }),
    };
  });
  // The door is met last.
  return defences.sort((a, b) => Number('door' in a) - Number('door' in b));
}

export function rollAlarm(roller: Roller, { profile, values, tags }: Setting, groups: readonly Group[]): Site['alarm'] {
  const followers = groups[0]!.members.count;
  const lone = groups.length === 1 && (followers === 0 || (profile.challenge === 'A' && followers < FEWEST_TROOPS));
  const mind = lone ? 'lone' : tags.challenge.includes('tribal') || profile.challenge === 'A' ? 'wits' : 'instinct';
  const { text, fight, aftermath } = roller.pick('plan', 'site.alarm', {
    tags: [`strategy-${profile.strategy}`, mind],
  });
  return {
    first: roller.fill('first', text, { values }),
    fight: roller.fill('fight', fight, { values }),
    aftermath: roller.fill('aftermath', aftermath, { values }),
  };
}

export function rollWandering(roller: Roller, setting: Setting, groups: readonly Group[]): Site['wandering'] {
  const { book } = roller;
  const used = new Set<Row>();
  const rows = wanderingGroups(groups, book.number('site.wandering.rows')).map((group, index): Wanderer => {
    const { members, leader: chief } = group;
    // The chief of them all walks abroad now and then; other leaders only when they have nobody to send.
    const leader = chief !== undefined && (members.count === 0 || index === groups.length);
    const mind = mindOf(setting, group, leader);
    const tags = leader && members.count > 0 && mind.includes('wits') ? ['chief'] : [...mind, setting.order];
    return {
      group: group.id,
      leader,
      count: members.count === 0 ? '0' : book.row('site.wandering.band', members.count).text,
      doing: roller.text(index + 1, 'site.errand', { tags, used, values: setting.values }),
    };
  });
  return {
    chance: roller.roll('chance', 'site.wandering.chance', { strategy: setting.profile.strategy }),
    die: book.number('site.wandering.die'),
    rows,
  };
}

/** A row for each group, then more for the strongest until the table fills a real die. */
function wanderingGroups(groups: readonly Group[], least: number): Group[] {
  const wanted = Math.max(least, groups.length);
  const faces = [4, 6, 8, 10, 12, 20].find((sides) => sides >= wanted) ?? wanted;
  const rows = [...groups];
  while (rows.length < faces)
    rows.push(maxBy(groups, (group) => group.strength / rows.filter((row) => row === group).length)!);
  return rows;
}
