import { sentence } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { blocks, bullets, field, mention, paragraph } from '../../sheet/blocks.ts';
import { goldIn, poundsIn, type Find } from '../../site/hoard.ts';
import { coinPhrase, defenceLine, lotName } from '../../site/key/words.ts';
import type { Area, Site, SiteRoom } from '../../site/model.ts';
import { trapLine } from '../../stock/lines.ts';
import type { Band, Chamber, Delve, Discovery, Lock, Loot, Passage, Troop } from './model.ts';

export function siteDelve(site: Site, book: Rulebook): Delve {
  const { checks, entrance, alarm, groups, wandering, areas = [] } = site;
  const rooms = areas.flatMap((area) => area.rooms.map((room) => chamberOf(room, area, site, book)));
  const leaderOf = (id: string): string | undefined => groups.find((group) => group.id === id)?.leader?.id;
  return {
    ...(!site.exists && { nothing: site.story.truth ?? '' }),
    modifiers: checks,
    approach: blocks(
      field('Approach', entrance.concealment),
      entrance.defences.length > 0 && bullets(entrance.defences.map(defenceLine)),
    ),
    alarm: [field('First alarm', alarm.first), field('Fight', alarm.fight), field('Aftermath', alarm.aftermath)],
    entrance: (!site.overview && site.links?.[0]?.to) || OUTSIDE,
    chambers: new Map([outsideOf(site, book), ...rooms].map((chamber) => [chamber.id, chamber])),
    passages: passagesOf(site),
    troops: new Map(
      groups.flatMap(({ id, members, leader }): [string, Troop][] => [
        [id, { creature: members }],
        ...(leader ? [[leader.id, { creature: leader.creature, name: mention(leader) }] as [string, Troop]] : []),
      ]),
    ),
    bands: bandsOf(site),
    wandering: {
      ...wandering,
      rows: wandering.rows.map(({ group, count, leader, doing }) => ({
        parts: [...(leader ? [{ troop: leaderOf(group)!, dice: '1' }] : []), { troop: group, dice: count }],
        doing: groups.length > 1 ? `of the ${mention({ id: group })}, ${doing}` : doing,
      })),
    },
  };
}

function lootOf(from: string, label: string, find: Find, book: Rulebook, unlikely = false): Loot[] {
  const what = [...find.coins.map(coinPhrase), ...find.things.map(lotName)].join(', ');
  return what ? [{ from, label, unlikely, what, gp: goldIn(book, find), lb: poundsIn(book, find) }] : [];
}

function chamberOf(room: SiteRoom, area: Area, site: Site, book: Rulebook): Chamber {
  const { id, number, name, seen, outline, stash, trap } = room;
  const secrets = (site.secrets ?? []).filter((secret) => secret.room === id || secret.to === id);
  return {
    id,
    title: `${number} ${name}`,
    sight: seen,
    area: site.areas!.length > 1 ? area.name : undefined,
    map: area.id,
    outline,
    loot: [
      ...(id === site.prize ? lootOf('hoard', 'the hoard', site.hoard.main, book) : []),
      ...(stash ? lootOf(id, stash.hidden ? 'the hidden loot' : 'the loot', stash, book, stash.hidden) : []),
    ],
    discoveries: [
      ...secrets.map(({ link, reveals, tell, opens }, index): Discovery => ({
        ids: [link, ...reveals],
        label: index === 0 ? 'the secret way' : `secret way ${index + 1}`,
        text: sentence(`${tell}; ${opens}`),
      })),
      ...(trap ? [{ ids: [trap.id], label: 'the trap', text: trapLine(trap) } satisfies Discovery] : []),
    ],
  };
}

/** A site rolled without a map is all one place, with all of its treasure. */
function outsideOf({ areas, overview, hoard, sideWays = [], secrets = [] }: Site, book: Rulebook): Chamber {
  const hidden = (overview?.places ?? []).filter((place) => place.hidden);
  const waysIn = overview ? [] : secrets.filter(({ to }) => to === OUTSIDE);
  return {
    id: OUTSIDE,
    title: overview ? 'The open ground' : areas ? 'Outside' : 'Within',
    sight: '',
    map: overview ? 'overview' : areas?.[0]?.id,
    loot: areas
      ? []
      : [
          ...lootOf('hoard', 'the hoard', hoard.main, book),
          ...lootOf('scattered', 'the scattered loot', hoard.scattered, book),
        ],
    discoveries: [
      ...hidden.map(({ area, number }): Discovery => ({
        ids: [area],
        label: `hidden place ${number}`,
        text: `${mention({ id: area })}.`,
      })),
      ...waysIn.map(({ link, reveals }): Discovery => ({
        ids: [link, ...reveals],
        label: 'the secret way in',
        text: sideWays.find((way) => way.link === link)?.text ?? '',
      })),
    ],
  };
}

function passagesOf({ links = [], locks = [], overview, areas = [] }: Site): Passage[] {
  const hidden = new Set(overview?.places.filter((place) => place.hidden).map(({ area }) => area));
  const hiddenAreaOf = (room: string): string | undefined =>
    areas.find(({ id, rooms }) => hidden.has(id) && rooms.some((each) => each.id === room))?.id;
  const lockOn = (id: string): Lock | undefined => {
    const lock = locks.find(({ link }) => link === id);
    if (!lock) return undefined;
    const answer = field('What opens it', `${sentence(lock.answer)} (${mention({ id: lock.answerRoom })})`);
    return { id, blocks: [paragraph(sentence(lock.text)), answer], answerAt: lock.answerRoom };
  };
  return links.map(({ id, by, from, to, secret }) => ({
    from,
    to,
    secret: secret ? id : from === OUTSIDE ? hiddenAreaOf(to) : undefined,
    lock: lockOn(id),
    note: by === 'stair' ? 'stairs' : undefined,
  }));
}

function bandsOf({ groups, areas = [] }: Site): Band[] {
  const held = Map.groupBy(
    areas.flatMap(({ rooms }) => rooms),
    ({ occupants }) => occupants?.group,
  );
  return groups.flatMap(({ id, members, leader }): Band[] => {
    const rooms = held.get(id) ?? [];
    const housed = rooms.map((room) => ({ id: room.id, troop: id, count: room.occupants!.count, room: room.id }));
    const seat = rooms.find(({ occupants }) => occupants!.leader)?.id;
    return [
      ...(leader ? [{ id: leader.id, troop: leader.id, count: 1, room: seat }] : []),
      { id, troop: id, count: members.count - sum(housed, ({ count }) => count) },
      ...housed,
    ];
  });
}
