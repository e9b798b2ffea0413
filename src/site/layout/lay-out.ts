import { figure } from '../../base/grammar.ts';
import { clamp, times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Room } from '../../plan/model.ts';
import { layOutComplex, type ComplexBrief, type Level } from './complex.ts';
import type { Condition, Overview, SiteBrief, SiteLayout } from './model.ts';
import { layOutOverview } from './overview/overview.ts';
import { rollPlaces, type PlaceRoll } from './places.ts';
import { publish } from './publish.ts';
import { halfTurned } from './turn.ts';

const FIRST_OVERVIEW_TYPE = 6;
const OVERVIEWS: Overview['sort'][] = ['necropolis', 'ruined-city', 'buried-city', 'lost-city', 'kingdom'];
const FLOORS = ['Ground', 'First', 'Second', 'Third', 'Fourth', 'Fifth'];

/** Every map of a site. It depends on the brief alone, so rerolling what is in a room moves no wall. */
export function layOutSite(roller: Roller, brief: SiteBrief): SiteLayout {
  const overview = OVERVIEWS[brief.type - FIRST_OVERVIEW_TYPE];
  return overview ? layOutPlaces(roller, overview, brief) : layOutLevels(roller, brief);
}

function layOutLevels(roller: Roller, brief: SiteBrief): SiteLayout {
  const { type, levels, headCount, size } = brief;
  const rooms = times(levels, (level) =>
    type === 0 ? lairRooms(roller, brief) : rollRooms(roller.at('levels', level + 1), size, headCount / levels),
  );
  const condition: Condition = type === 3 ? 'buried' : type === 4 ? 'ruined' : 'whole';
  const complex: ComplexBrief = { sort: brief.form ?? 'cave', condition, rooms, guarded: isGuarded(roller, brief) };
  const laid = layOutComplex(complex, roller.stream('plan'));
  const named = laid.map((level, index) => ({ ...level, id: `level-${index + 1}`, name: levelName(level, laid) }));
  return eitherWayRound(roller, publish(named));
}

function layOutPlaces(roller: Roller, sort: Overview['sort'], brief: SiteBrief): SiteLayout {
  const places = rollPlaces(roller, sort, brief.size);
  const layouts = places.map((place, index) => layOutPlace(roller.at('places', index + 1), place, brief));
  const mapped = places.map((place, index) => ({ ...place, footprint: footprintOf(layouts[index]!) }));
  return {
    areas: layouts.flatMap((layout) => layout.areas),
    hints: new Map(layouts.flatMap((layout) => [...layout.hints])),
    links: layouts.flatMap((layout) => layout.links),
    prize: layouts[places.findIndex((place) => place.chief)]!.prize,
    overview: layOutOverview(roller, sort, mapped, brief),
  };
}

/** The roofed rooms of a ground floor. */
function footprintOf({ areas, hints }: SiteLayout): Room[] {
  const { surround, rooms } = areas[0]!.plan;
  const roofed = ({ id }: Room): boolean => !hints.get(id)!.tags.includes('street');
  return surround === 'ground' ? rooms.filter(roofed) : [];
}

/** The chief place has the site's further levels under it, and always at least one. */
function layOutPlace(roller: Roller, place: PlaceRoll, brief: SiteBrief): SiteLayout {
  const rooms = times(place.chief ? Math.max(2, brief.levels) : 1, (level) =>
    rollRooms(roller.at('levels', level + 1), place.chief ? brief.size + 4 : brief.size / 2, 0),
  );
  const laid = layOutComplex({ ...place, rooms, guarded: isGuarded(roller, brief) }, roller.stream('plan'));
  const layout = publish(
    laid.map((level, index) =>
      index === 0
        ? { ...level, id: place.id, name: place.name }
        : { ...level, id: `${place.id}-${index + 1}`, name: `${place.name}: ${levelName(level, laid)}` },
    ),
  );
  return place.chief ? layout : eitherWayRound(roller, layout);
}

function eitherWayRound(roller: Roller, layout: SiteLayout): SiteLayout {
  return roller.stream('facing').chance(0.4) ? halfTurned(layout) : layout;
}

function rollRooms(roller: Roller, size: number, denizens: number): number {
  const { book } = roller;
  const rooms = roller.roll('rooms', 'site.layout.rooms') + size * book.number('site.layout.rooms-per-size');
  return Math.min(book.number('site.layout.most-rooms'), Math.round(rooms + Math.min(6, Math.sqrt(denizens) / 2)));
}

/** A lair's square feet are all floor, and its chambers grow with it as well as their number. */
function lairRooms({ book }: Roller, { extent }: SiteBrief): number {
  return clamp(Math.round(2 + Math.sqrt(extent) / 13), 3, book.number('site.layout.most-rooms'));
}

/** The better protected a site, the likelier that its back door is hidden. */
function isGuarded(roller: Roller, { protection }: SiteBrief): boolean {
  return roller.stream('back-door').below(8) <= protection;
}

function levelName({ sort, storey }: Level, all: readonly Level[]): string {
  const first = all.find((level) => level.storey === 0)!;
  const built = !['den', 'hideout', 'cave', 'crypt', 'dungeon'].includes(first.sort);
  if (built && storey >= 0) return `${FLOORS[storey]} floor`;
  const kind = sort === 'cave' ? 'Caves' : sort === 'crypt' ? 'Crypts' : built ? 'Cellars' : 'Halls';
  if (all.length === 1) return sort === 'den' ? 'Den' : sort === 'hideout' ? 'Hideout' : kind;
  return built ? `${kind} (${figure(-storey)} down)` : `${kind} (level ${1 - storey})`;
}
