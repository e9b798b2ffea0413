// Lays a site out, and puts into its rooms all that was rolled for it.
import { byId, sum } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollDefences } from '../defences.ts';
import { layOutSite } from '../layout/lay-out.ts';
import type { SiteBrief, SiteLayout } from '../layout/model.ts';
import type { Mapped, Site } from '../model.ts';
import type { Setting } from '../setting.ts';
import { stockAreas } from './areas.ts';
import { doorsOf, rollLocks, rollSecrets } from './locks.ts';
import { scatter } from './scatter.ts';
import { spotsOf, type Spot } from './spots.ts';
import { settle } from './territories.ts';

export function stockSite(
  roller: Roller,
  setting: Setting,
  { groups, hoard, entrance }: Pick<Site, 'groups' | 'hoard' | 'entrance'>,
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
  const stock = { spots, posts, finds, prize, hoard: hoard.main.coins };
  return {
    areas: stockAreas(roller, { ...setting, values: { ...setting.values, prize: where } }, layout.areas, stock),
    links,
    atLarge: sum(territories, ({ atLarge }) => atLarge),
    prize,
    territories,
    sideWays: rollSideWays(roller.at('side-ways'), setting, layout, spots),
    locks,
    secrets: rollSecrets(roller.at('secrets'), setting, layout, spots),
    ...(overview && { overview }),
    districts: rollDistricts(roller.at('districts'), setting, layout),
  };
}

function briefOf({ profile, extent, headCount, form }: Setting): SiteBrief {
  const { type, size, protection } = profile;
  return { type, size, protection, extent: extent.amount, levels: extent.levels, headCount, form };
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

/** In a city the places open on its streets, and only a secret way in needs words. */
function rollSideWays(
  roller: Roller,
  setting: Setting,
  { links, overview }: SiteLayout,
  spots: readonly Spot[],
): Mapped['sideWays'] {
  const spotOf = byId(spots);
  const used = new Set<Row>();
  const ways = links.filter(({ from, secret }, index) => from === OUTSIDE && (overview ? secret : index > 0));
  return ways.map(({ id, to, secret }, index) => {
    const part = roller.at(index + 1);
    const hiddenPlace = overview?.places.some(({ area, hidden }) => hidden && area === spotOf.get(to)!.area.id);
    const options = { tags: secret ? ['secret'] : [], used, values: setting.values };
    return {
      link: id,
      room: to,
      text: part.text('text', hiddenPlace ? 'site.hidden-place' : 'site.side-way', options),
      defences: secret
        ? []
        : rollDefences(part, setting, 'site.defences.side-count', { manned: false, natural: true, used }),
    };
  });
}

function rollDistricts(roller: Roller, { values }: Setting, { overview }: SiteLayout): Mapped['districts'] {
  const used = new Set<Row>();
  return (overview?.districts ?? []).map(({ id }, index) => ({
    district: id,
    text: roller.text(index + 1, 'site.district', { tags: [overview!.sort], used, values }),
  }));
}
