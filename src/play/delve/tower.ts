import { capitalised, figure, sentence } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { readAloud } from '../../sheet/blocks.ts';
import { trapLine, treasureNames } from '../../stock/lines.ts';
import type { Trap } from '../../stock/model.ts';
import { barrierBlocks, sightOf } from '../../tower/describe-level.ts';
import { flightsOf, isConcealed, labelOf, levelsOf, monstersOf, trapId, type Flight } from '../../tower/levels.ts';
import type { Barrier, Level, Tower } from '../../tower/model.ts';
import { barrierNotes, SIDE_VIEW, wayNotes } from '../../tower/wording.ts';
import type { Chamber, Delve, Discovery, Lock, Loot } from './model.ts';

/** A tower that is part of a site shares that site's checks, alarm and chance of wanderers. */
export function towerDelve(tower: Tower, book: Rulebook, site?: Delve): Delve {
  const { story, door, floors, roof } = tower;
  const flights = flightsOf(tower);
  const dwellers = levelsOf(tower).flatMap((level) =>
    monstersOf(level).map((creature, index) => ({ id: `${level.id}-${index + 1}`, creature, room: level.id })),
  );
  const chambers: Chamber[] = [
    {
      id: OUTSIDE,
      title: 'Outside',
      sight: '',
      map: SIDE_VIEW,
      loot: [],
      discoveries: trapOn(door, 'the door’s trap'),
    },
    ...levelsOf(tower).map((level) => chamberOf(level, flights, book)),
    { id: roof.id, title: roof.name, sight: sentence(roof.sight), map: roof.id, loot: [], discoveries: [] },
  ];
  const { modifiers, wandering } = site ?? plainProfile(book);
  return {
    modifiers,
    approach: [readAloud(`${sentence(story.look)} ${sentence(story.repair)}`), ...barrierBlocks(door, tower)],
    alarm: site?.alarm ?? [],
    entrance: floors[0]!.id,
    chambers: new Map(chambers.map((chamber) => [chamber.id, chamber])),
    passages: [
      { from: OUTSIDE, to: floors[0]!.id, lock: lockOn(door, tower) },
      ...flights.map(({ from, to, way }) => ({
        from,
        to,
        secret: isConcealed(way) ? way.id : undefined,
        lock: lockOn(way, tower),
        note: wayNotes({ ...way, lock: 'open' }).join(', ') || undefined,
      })),
    ],
    troops: new Map(dwellers.map(({ id, creature }) => [id, { creature }])),
    bands: dwellers.map(({ id, creature, room }) => ({ id, troop: id, count: creature.count, room })),
    wandering: {
      ...wandering,
      rows: dwellers
        .filter(({ creature }) => creature.movement !== 'none')
        .map(({ id, creature, room }) => ({
          parts: [{ troop: id, dice: `1d${creature.count}` }],
          doing: `come from ${labelOf(room)}`,
        })),
    },
  };
}

function lockOn(barrier: Barrier, tower: Tower): Lock | undefined {
  if (barrierNotes({ ...barrier, trap: null }).length === 0) return undefined;
  return { id: barrier.id, blocks: barrierBlocks(barrier, tower), answerAt: barrier.answer?.at };
}

/** S6-S9 for a tower that has no profile of its own. */
function plainProfile(book: Rulebook): Pick<Delve, 'modifiers' | 'wandering'> {
  const roller = Roller.start(book, '');
  const digits = {
    reputation: book.number('play.tower.reputation'),
    protection: book.number('play.tower.protection'),
    strategy: book.number('play.tower.strategy'),
  };
  return {
    modifiers: {
      findHex: roller.roll('findHex', 'site.check.find-hex', digits),
      locate: roller.roll('locate', 'site.check.locate', digits),
      enter: roller.roll('enter', 'site.check.enter', digits),
    },
    wandering: {
      chance: roller.roll('chance', 'site.wandering.chance', digits),
      die: book.number('site.wandering.die'),
      rows: [],
    },
  };
}

const trapOn = (holder: { id: string; trap: Trap | null }, label: string): Discovery[] =>
  holder.trap ? [{ ids: [trapId(holder)], label, text: trapLine(holder.trap) }] : [];

function chamberOf(level: Level, flights: Flight[], book: Rulebook): Chamber {
  const { id, name } = level;
  const onward = flights.filter(({ from }) => from === id);
  return {
    id,
    title: `${capitalised(labelOf(id))}: ${name}`,
    sight: sightOf(level),
    map: id,
    loot: lootOf(level, book),
    discoveries: [
      ...onward
        .filter(({ way }) => isConcealed(way))
        .map(({ way, goes }): Discovery => ({ ids: [way.id], label: `the way ${goes}`, text: sentence(way.look) })),
      ...trapOn(level, 'the trap'),
      ...onward.flatMap(({ way, goes }) => trapOn(way, `the trap on the way ${goes}`)),
    ],
  };
}

/** A level's treasure, and apart from it the stores that are always there, which few parties can carry. */
function lootOf({ id, uses }: Level, book: Rulebook): Loot[] {
  const lot = (from: string, label: string, things: Level['uses'][number]['holds'], coins: number): Loot[] => {
    const what = [coins > 0 && `${figure(coins)} gp`, treasureNames(things)].filter(Boolean).join(', ');
    const gp = coins + sum(things, (thing) => thing.gp);
    const lb = coins / book.number('site.coins-a-pound') + sum(things, (thing) => thing.lb);
    return what ? [{ from, label, unlikely: from !== id, what, gp, lb }] : [];
  };
  const treasures = uses.flatMap((use) => use.treasures);
  const stores = uses.flatMap((use) => use.holds);
  return [
    ...lot(
      id,
      'the loot',
      treasures,
      sum(uses, ({ gp }) => gp),
    ),
    ...lot(`${id}-stores`, 'the stores', stores, 0),
  ];
}
