import { capitalised, counted, figure, sentence } from '../../base/grammar.ts';
import { minBy } from '../../base/lists.ts';
import { field, mention, paragraph } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import { statLine } from '../../stock/lines.ts';
import type { Creature } from '../../stock/model.ts';
import type { Group, Site } from '../model.ts';
import type { Gazetteer } from './words.ts';

export function denizenSection(site: Site, gazetteer: Gazetteer): Section {
  const epic = site.profile.challenge === 'A';
  return {
    id: 'denizens',
    title: 'Denizens',
    body: () => statBlocks(site.groups, epic),
    sections: site.groups.map((group) => groupSection(site, group, gazetteer)),
  };
}

/** An epic foe, or the last of a people, heads its own entry. */
function groupSection(site: Site, group: Group, gazetteer: Gazetteer): Section {
  const { id, name, strength, members, leader } = group;
  const foe = site.profile.challenge === 'A' ? leader : undefined;
  const sole = foe ?? (members.count === 0 ? leader : undefined);
  const lines = (): (string | false | undefined)[] => [
    ...(foe ? foeLines(group, foe) : groupLines(site, group)),
    groundLine(site, group, gazetteer),
  ];
  return {
    id,
    entry: true,
    title: sole ? mention(sole) : `The ${name}`,
    tagline: sole ? `${sole.creature.name}, HD ${sole.creature.hd}` : counted(strength, members.name, members.plural),
    body: () => [paragraph(lines().filter(Boolean).join(' '))],
  };
}

/** Each creature's figures, once. Leaders differ only in HD, which their own entries give. */
function statBlocks(groups: readonly Group[], epic: boolean): Block[] {
  const creatures = groups.flatMap(({ members, leader }): Creature[] => [
    ...(leader && (epic || members.count === 0) ? [leader.creature] : []),
    ...(members.count > 0 ? [members] : []),
  ]);
  return [...Map.groupBy(creatures, ({ name }) => name).values()].map((alike) => {
    const creature = minBy(alike, ({ hd }) => hd)!;
    return field(capitalised(creature.name), `${statLine(creature)}. ${sentence(creature.behaviour)}`);
  });
}

function foeLines(group: Group, leader: NonNullable<Group['leader']>): (string | false)[] {
  const { members, want } = group;
  return [
    sentence(leader.manner),
    `Wants ${want}.`,
    leader.strength > 1 && `Counts as ${figure(leader.strength)} of the head count.`,
    members.count > 0 &&
      `Served by ${counted(members.count, members.name, members.plural)}, called the ${mention(group)}.`,
  ];
}

function groupLines({ profile }: Site, group: Group): (string | false | undefined)[] {
  const { strength, leader, badge, want, relation } = group;
  const tribal = profile.challenge !== 'E' && profile.challenge !== 'X';
  const known = badge && `Known by ${badge}.`;
  if (strength === 1)
    return [
      leader && `${tribal ? 'Last of' : 'Called'} the ${mention(group)}.`,
      known,
      leader && sentence(leader.manner),
      `Wants ${want}.`,
      relation,
    ];
  return [
    known,
    leader &&
      `${tribal ? 'Their leader' : 'The worst of them'}, ${mention(leader)} (HD ${leader.creature.hd}), ${leader.manner}.`,
    `They want ${want}.`,
    relation,
  ];
}

function groundLine({ territories }: Site, { id }: Group, gazetteer: Gazetteer): string {
  const territory = territories?.find(({ group }) => group === id);
  if (!territory) return '';
  const [seat] = territory.rooms;
  if (seat === undefined) return 'Always at large.';
  return `Seat: ${gazetteer.where(seat)}${territory.atLarge > 0 ? `; ${figure(territory.atLarge)} at large` : ''}.`;
}
