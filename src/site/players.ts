// The players' view of a site. It is built by listing what they may see, and never asks whether the site exists.
import { counted } from '../base/grammar.ts';
import type { Knowledge, PlayerView } from '../place/kind.ts';
import { thingsIn } from '../place/things.ts';
import type { Plan } from '../plan/model.ts';
import { redactPlan } from '../plan/redact.ts';
import { OUTSIDE } from '../plan/sorts.ts';
import { paragraph } from '../sheet/blocks.ts';
import { withNames } from '../sheet/finish.ts';
import { WHOLE_PLACE, type Section, type Sheet } from '../sheet/sheet.ts';
import { redactOverview } from './draw/redact-overview.ts';
import type { Overview } from './layout/model.ts';
import type { Site } from './model.ts';
import { neighbours, stepsFrom } from './ways.ts';

interface AreaView {
  id: string;
  name: string;
  plan: Plan;
  /** Only rooms that have been entered. A handout has none. */
  rooms: { id: string; name: string; number: number; seen: string }[];
}

export interface SiteView extends PlayerView {
  kind: 'site';
  overview?: Overview;
  areas: AreaView[];
}

export function redactSite(site: Site, known: Knowledge): SiteView {
  const shown = known.seen ?? handoutRooms(site, known);
  const entered = new Set(known.seen);
  const things = thingsIn({ name: site.name, founder: site.founder } as { name: string });
  const areas = (site.areas ?? []).flatMap(({ id, name, plan: whole, rooms: keyed }): AreaView[] => {
    const plan = redactPlan(whole, { ...known, seen: shown });
    const rooms = plan.rooms.flatMap(({ id: roomId, number = 0 }) => {
      const room = entered.has(roomId) && keyed.find((other) => other.id === roomId);
      return room
        ? [{ id: roomId, name: room.name, number, seen: withNames(room.seen, (other) => things.get(other)?.name) }]
        : [];
    });
    return plan.rooms.length > 0 ? [{ id, name, plan, rooms }] : [];
  });
  // Having been inside a hidden place is having found it.
  const found = [...(known.found ?? []), ...areas.map(({ id }) => id)];
  return {
    kind: 'site',
    name: site.name,
    player: true,
    ...(site.overview && { overview: redactOverview(site.overview, { found }) }),
    areas,
  };
}

/** Every room that can be walked to without a secret that is still unfound. */
function handoutRooms({ links = [], secrets = [], overview, areas = [] }: Site, { found = [] }: Knowledge): string[] {
  const opened = secrets.filter(({ reveals }) => reveals.length > 0 && reveals.every((id) => found.includes(id)));
  const unfound = (overview?.places ?? []).filter(({ area, hidden }) => hidden && !found.includes(area));
  const buried = new Set(
    areas.filter(({ id }) => unfound.some(({ area }) => area === id)).flatMap(({ rooms }) => rooms.map(({ id }) => id)),
  );
  const open = links.filter(({ id, to, secret }) =>
    secret ? opened.some(({ link }) => link === id) : !buried.has(to),
  );
  return [...stepsFrom(OUTSIDE, neighbours(open)).keys()];
}

export function describeView({ name, overview, areas }: SiteView): Sheet {
  const districts: Section[] = overview
    ? [
        {
          id: 'overview',
          title: 'Districts',
          map: 'overview',
          body: () => [paragraph(overview.districts.map((district) => district.name).join(', '))],
        },
      ]
    : [];
  const pages = areas.map(({ id, name: title, plan, rooms }): Section => ({
    id,
    title,
    tagline: `${counted(plan.rooms.length, 'room')} mapped`,
    map: id,
    body: () => [],
    sections: rooms.map((room) => ({
      id: room.id,
      title: room.name,
      mark: String(room.number),
      entry: true,
      body: () => [paragraph(room.seen)],
    })),
  }));
  return {
    id: WHOLE_PLACE,
    title: name,
    body: () => [paragraph('What the party has seen or been told of this place. There may be more, or less.')],
    sections: [...districts, ...pages],
  };
}
