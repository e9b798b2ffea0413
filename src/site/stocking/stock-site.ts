// Lays a site out, and puts into its rooms all that was rolled for it.
import { byId, sum } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import { narrowed } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollDefences } from '../defences.ts';
import { layOutSite } from '../layout/lay-out.ts';
import type { SiteBrief, SiteLayout } from '../layout/model.ts';
import type { Mapped, Site } from '../model.ts';
import type { Setting } from '../setting.ts';
import { stockAreas } from './areas.ts';
import { doorsOf, rollLocks, rollSecrets } from './locks.ts';
import { suitsName } from './rooms.ts';
import { scatter } from './scatter.ts';
import { spotsOf, type Spot } from './spots.ts';
import { settle, type Post } from './territories.ts';

export function stockSite(
  roller: Roller,
  setting: Setting,
  { groups, hoard, entrance }: Pick<Site, 'groups' | 'hoard' | 'entrance'>,
  named: ReadonlySet<Row>,
): Mapped {
  const layout = layOutSite(roller.at('layout'), briefOf(setting));
  const { links, prize, overview } = layout;
  const spots = spotsOf(layout);
  const { territories, posts } = settle(roller.at('territories'), groups, layout, spots);
  const finds = scatter(roller.at('scatter'), hoard.scattered, spots, prize);
  const locks = rollLocks(roller.at('locks'), setting, layout, spots);
  if (!overview) shutMainDoor(layout, spots, entrance);
  const heart = spots.find(({ id }) => id === prize)!;
  const where = layout.areas.length > 1 ? `room ${heart.number} of ${mention(heart.area)}` : `room ${heart.number}`;
  const holders = new Map(territories.flatMap(({ rooms }, index) => rooms.map((room) => [room, groups[index]!])));
  const stock = { spots, posts, finds, holders, prize, hoard: hoard.main.coins, named };
  return {
    areas: stockAreas(roller, { ...setting, values: { ...setting.values, prize: where } }, layout.areas, stock),
    links,
    atLarge: sum(territories, ({ atLarge }) => atLarge),
    prize,
    goalRoom: chooseGoalRoom(roller, spots, heart, posts),
    territories,
    sideWays: rollSideWays(roller.at('side-ways'), setting, layout, spots, entrance),
    locks,
    secrets: rollSecrets(roller.at('secrets'), setting, layout, spots),
    ...(overview && { overview }),
    districts: rollDistricts(roller.at('districts'), setting, layout),
  };
}

export function briefOf({ profile, extent, headCount, form }: Setting): SiteBrief {
  const { type, size, protection } = profile;
  return { type, size, protection, extent: extent.amount, levels: extent.levels, headCount, form };
}

/** An empty room in plain view, well in, and on the hoard's sheet if it has one. */
function chooseGoalRoom(roller: Roller, spots: readonly Spot[], heart: Spot, posts: Map<string, Post>): string {
  let rooms = narrowed(spots, ({ id, tags }) => !posts.has(id) && !tags.includes('secret'));
  rooms = narrowed(rooms, ({ tags }) => !tags.includes('entrance'));
  return roller.stream('goal-room').pick(narrowed(rooms, ({ area }) => area === heart.area)).id;
}

/** So that the map shows what the key says. */
function shutMainDoor({ links: [main] }: SiteLayout, spots: readonly Spot[], { defences }: Site['entrance']): void {
  const sort = defences.find(({ door }) => door)?.door;
  const [door] = doorsOf(
    main!,
    spots.find(({ id }) => id === main!.to)!,
  );
  if (sort && door && door.sort !== 'secret') door.sort = sort;
}

/** In a city the places open on its streets, and only a hidden way in needs words. */
function rollSideWays(
  roller: Roller,
  setting: Setting,
  { links, overview }: SiteLayout,
  spots: readonly Spot[],
  { defences }: Site['entrance'],
): Mapped['sideWays'] {
  const spotOf = byId(spots);
  const used = new Set<Row>(
    roller.book.table('site.defence').rows.filter((row) => defences.some(({ around }) => around === row.around)),
  );
  const isHidden = (room: string): boolean =>
    overview?.places.some(({ area, hidden }) => hidden && area === spotOf.get(room)!.area.id) ?? false;
  const ways = links.filter(
    ({ from, to, secret }, index) => from === OUTSIDE && (overview ? secret || isHidden(to) : index > 0),
  );
  return ways.map(({ id, to, secret }, index) => {
    const part = roller.at(index + 1);
    const dug = spotOf.get(to)!.area.plan.surround === 'rock';
    const options = { tags: [secret ? 'secret' : 'overt', dug ? 'dug' : 'standing'], used, values: setting.values };
    return {
      link: id,
      room: to,
      text: part.text('text', isHidden(to) ? 'site.hidden-place' : 'site.side-way', options),
      defences: overview
        ? []
        : rollDefences(part, setting, 'site.defences.side-count', { manned: false, natural: true, dug, used }),
    };
  });
}

function rollDistricts(roller: Roller, { values }: Setting, { overview }: SiteLayout): Mapped['districts'] {
  const used = new Set<Row>();
  return (overview?.districts ?? []).map(({ id, name }, index) => ({
    district: id,
    text: roller.text(index + 1, 'site.district', {
      tags: [overview!.sort],
      where: (row) => suitsName(row, name),
      used,
      values,
    }),
  }));
}
