import { capitalised, counted, figure, sentence } from '../../base/grammar.ts';
import { groupBy } from '../../base/lists.ts';
import { blocks, field, mention, paragraph } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import { statLine } from '../../stock/lines.ts';
import type { Creature } from '../../stock/model.ts';
import type { Group, Site } from '../model.ts';
import type { Gazetteer } from './words.ts';

/** More areas than this are counted instead of named. */
const MOST_NAMED = 3;

export function denizenSection(site: Site, gazetteer: Gazetteer): Section {
  const epic = site.profile.challenge === 'A';
  return {
    id: 'denizens',
    title: 'Denizens',
    body: () => statBlocks(site.groups, epic),
    sections: site.groups.map((group) => {
      const { members, leader } = group;
      const alone = members.count === 0 && leader;
      return {
        id: group.id,
        entry: true,
        title: epic && leader ? mention(leader) : `The ${group.name}`,
        tagline:
          epic || alone ? (leader?.creature ?? members).name : counted(group.strength, members.name, members.plural),
        body: () =>
          blocks(
            paragraph(
              [
                ...(epic && leader ? foeLines(group, leader) : groupLines(site, group)),
                groundLine(site, group, gazetteer),
              ]
                .filter(Boolean)
                .join(' '),
            ),
          ),
      };
    }),
  };
}

/** Each creature's figures, once. */
function statBlocks(groups: readonly Group[], epic: boolean): Block[] {
  const creatures = groups.flatMap(({ members, leader }): Creature[] => [
    ...(leader && (epic || members.count === 0) ? [leader.creature] : []),
    ...(members.count > 0 ? [members] : []),
  ]);
  return [...groupBy(creatures, (creature) => `${creature.name} ${creature.hd}`).values()].map(([creature]) =>
    field(capitalised(creature!.name), `${statLine(creature!)}. ${sentence(creature!.behaviour)}`),
  );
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

function groupLines(
  { profile }: Site,
  { members, leader, badge, want, relation }: Group,
): (string | false | undefined)[] {
  const led = profile.challenge !== 'E' && profile.challenge !== 'X';
  const rank = members.count === 0 ? 'The last of them' : led ? 'Their leader' : 'The worst of them';
  return [
    badge && `Known by ${badge}.`,
    leader && `${rank}, ${mention(leader)} (HD ${leader.creature.hd}), ${leader.manner}.`,
    `${members.count === 0 ? 'Wants' : 'They want'} ${want}.`,
    relation,
  ];
}

function groundLine({ territories, areas = [] }: Site, { id }: Group, gazetteer: Gazetteer): string {
  const territory = territories?.find(({ group }) => group === id);
  if (!territory) return '';
  const [seat] = territory.rooms;
  if (seat === undefined) return 'No ground of their own: all are at large.';
  const held = [...new Set(territory.rooms.map((room) => gazetteer.areaOf(room)!))];
  const others = held.slice(1);
  const ground = others.length > MOST_NAMED ? counted(others.length, 'other area') : others.map(mention).join('; ');
  const more = areas.length > 1 && others.length > 0 ? `. More ground: ${ground}` : '';
  return `Seat: ${gazetteer.where(seat)}${more}.${territory.atLarge > 0 ? ` ${figure(territory.atLarge)} at large.` : ''}`;
}
