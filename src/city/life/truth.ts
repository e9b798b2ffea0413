// What a street really is, by its row of P1.
import { times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import type { Opening } from '../../place/model.ts';
import { rollCreature, rollFollowers } from '../../stock/creatures.ts';
import type { Creature } from '../../stock/model.ts';
import { rollName } from '../../stock/people.ts';
import type { GroundStreet } from '../ground/model.ts';
import type { Gang, Haunt, Lair, Truth, Waste } from '../model.ts';
import { ROW, trueRow } from '../rows.ts';
import type { Dealer } from './dealer.ts';
import { builtTag, tagsOf, type Setting } from './setting.ts';

/** Where the creatures of a city come from. */
export const CITY_HABITATS = ['street', 'sewer', 'cellar'];
const LAIR_HABITATS = [...CITY_HABITATS, 'crypt'];
/** Few creatures have exactly the HD rolled, so a lair's may have this many more. */
const LAIR_HD_LEEWAY = 2;
const UNDER_ONE_HD = 0.5;

export function rollTruth(
  part: Roller,
  street: GroundStreet,
  gang: Gang | undefined,
  setting: Setting,
  dealer: Dealer,
): Truth {
  const row = trueRow(street);
  const truth: Truth = {};
  if (row >= ROW.lair) truth.lair = rollLair(part.at('lair'), street, dealer);
  else if (row === ROW.haunt) truth.haunt = rollHaunt(part.at('haunt'), street, setting, dealer);
  else if (row === ROW.waste) truth.waste = rollWaste(part.at('waste'), street, setting, dealer);
  else if (row !== ROW.seedy)
    truth.hook = dealer.text(
      part,
      'hook',
      'city.street.hook',
      tagsOf(`t${row}`, builtTag(setting), gang?.sort, setting.culture),
    );
  if (gang) truth.gang = gang.id;
  const tells = rollTells(part, street);
  return tells ? { ...truth, tells } : truth;
}

/** Only a street that looks milder than it is has any. */
export function rollTells(part: Roller, street: GroundStreet): string[] | undefined {
  if (street.front === null && street.tension !== part.book.number('city.subtle-tension')) return undefined;
  const list = part.at('tells');
  const options = { tags: [`t${trueRow(street)}`], used: new Set<Row>() };
  return times(part.roll('tell-count', 'city.tells'), (index) => list.text(index + 1, 'city.tell', options));
}

function rollVermin(part: Roller): Creature {
  const count = part.roll('vermin-count', 'city.vermin.count');
  return rollCreature(part, 'vermin', { hd: UNDER_ONE_HD, sort: 'vermin', habitat: CITY_HABITATS, count });
}

function rollWaste(part: Roller, { id }: GroundStreet, { culture }: Setting, dealer: Dealer): Waste {
  const sort = part.pick('sort', 'city.waste.sort').text;
  const contents = dealer.text(part, 'contents', 'city.waste.contents', [sort]);
  const waste: Waste = { sort, contents, vermin: rollVermin(part) };
  if (part.chance('stored', 'city.waste.storage-chance'))
    waste.storage = dealer.text(part, 'storage', 'city.waste.storage');
  if (part.chance('lived-in', 'city.waste.dweller-chance')) {
    const about = dealer.text(part, 'dweller', 'city.waste.dweller');
    waste.dweller = { id: `${id}-dweller`, name: rollName(part, 'dweller-name', culture, 'given'), about };
  }
  return waste;
}

function rollHaunt(part: Roller, { id }: GroundStreet, { culture }: Setting, dealer: Dealer): Haunt {
  const haunt: Haunt = {
    id: `${id}-impostor`,
    name: rollName(part, 'name', culture),
    guise: dealer.text(part, 'guise', 'city.haunt.guise'),
    creature: rollCreature(part, 'creature', {
      sort: 'impostor',
      used: dealer.used('creature.any'),
      hd: [part.book.number('city.haunt.least-hd'), Infinity],
    }),
    vermin: rollVermin(part),
  };
  if (!part.book.avoids('disease')) haunt.plague = part.text('plague', 'city.plague');
  if (part.chance('lurked', 'city.haunt.lurker'))
    haunt.lurker = rollCreature(part, 'lurker', { sort: ['lurker', 'fungus'], habitat: CITY_HABITATS });
  return haunt;
}

function rollLair(part: Roller, { id, tension }: GroundStreet, dealer: Dealer): Lair {
  const hd = part.roll('hd', 'city.lair.hd', { tension });
  const creature = rollCreature(part, 'creature', {
    hd: [hd, hd + LAIR_HD_LEEWAY],
    used: dealer.used('creature.any'),
    sort: ['undead', 'spirit', 'abomination', 'impostor', 'otherworldly', 'dragon'],
    habitat: LAIR_HABITATS,
  });
  const totalHd = part.roll('followers-hd', 'city.lair.followers', { tension });
  const wits = creature.intelligence === 'average' || creature.intelligence === 'clever' ? 'cunning' : 'brute';
  return {
    id: `${id}-master`,
    name: part.text('name', 'creature.name', { used: dealer.used('creature.name') }),
    creature,
    followers: rollFollowers(part, 'followers', creature, { totalHd, habitat: LAIR_HABITATS }),
    scheme: dealer.text(part, 'scheme', 'city.lair.scheme', [wits]),
    wayDown: dealer.text(part, 'way-down', 'city.lair.way-down'),
  };
}

/** The site under a street with a lair. `city` is the roller of the whole city. */
export function lairOpening(city: Roller, streetId: string, lair: Lair, level: number): Opening {
  const part = city.at('streets', streetId).at('character').at('lair').at('site');
  const name = part.text('name', 'city.lair.name');
  const code = `A${part.roll('denizens', 'city.lair.denizens')}?0`;
  return {
    id: `${streetId}-lair`,
    name,
    from: streetId,
    kind: 'site',
    seed: part.seed('seed'),
    options: {
      code,
      real: true,
      name,
      level,
      foe: lair.creature.name,
      foeName: lair.name,
      minions: lair.followers.name,
    },
  };
}
