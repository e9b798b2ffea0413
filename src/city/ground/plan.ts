import type { Stream } from '../../dice/stream.ts';
import { closed } from '../../geometry/path.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import { Barriers } from './barriers.ts';
import type { GroundStreet } from './model.ts';
import { Room } from './room.ts';
import type { Terrain } from './terrain.ts';

/** A street as it is laid, before it has a character. */
export type Laid = Omit<GroundStreet, 'quarter' | 'wealth' | 'authority' | 'modifiers' | 'tension' | 'front'>;

/** What a new street can run into. An `edge` is the town's, the shore or a landmark's. */
export type Obstacle = Laid | 'river' | 'edge';

/** How far off a street is noticed; and an edge, which a lane needs room to turn along. */
const STREET_SIGHT = 48;
export const EDGE_SIGHT = 115;
/** Alleys are laid last, so only other alleys need notice them. */
export const ALLEY_SIGHT = 36;
const BRIDGES_APART = 300;

export const isOpenSpace = (street: { widthFeet?: number | undefined }): boolean => street.widthFeet === undefined;

/**
 * Across the map strip by strip, so that what is worked on together lies together in memory.
 * Those within one `stretch` of a strip keep their order.
 */
export function inStrips<T>(things: T[], placeOf: (thing: T) => Point, stretch: number): T[] {
  const rank = (at: Point): number => Math.floor(at[1] / 500) * 100_000 + Math.floor(at[0] / stretch);
  return things
    .map((thing) => ({ thing, at: rank(placeOf(thing)) }))
    .sort((a, b) => a.at - b.at)
    .map(({ thing }) => thing);
}

/** The streets so far, and where there is room for more. */
export class Plan {
  readonly roller: Roller;
  readonly stream: Stream;
  readonly terrain: Terrain;
  readonly streets: Laid[] = [];
  readonly barriers: Barriers<Obstacle>;
  readonly room: Room;
  readonly #streetsRoller: Roller;
  readonly #bridges: Point[] = [];

  constructor(roller: Roller, stream: Stream, terrain: Terrain) {
    this.roller = roller;
    this.stream = stream;
    this.terrain = terrain;
    this.#streetsRoller = roller.at('streets');
    this.room = new Room(terrain);
    this.barriers = new Barriers(terrain.bounds);
    this.barriers.add('edge', closed(terrain.outline), 0, EDGE_SIGHT);
    const { river, coast } = terrain;
    if (coast) this.barriers.add('edge', coast.path(60), 0, EDGE_SIGHT);
    if (river) this.barriers.add('river', river.path(50), river.halfWidth, EDGE_SIGHT);
  }

  rollerOf(id: string): Roller {
    return this.#streetsRoller.at(id);
  }

  add(street: Laid): void {
    this.streets.push(street);
    const bridge = this.#bridgeOf(street.path);
    if (bridge) this.#bridges.push(bridge);
    const line = isOpenSpace(street) ? closed(street.path) : street.path;
    this.barriers.add(street, line, (street.widthFeet ?? 0) / 2, street.kind === 'alley' ? ALLEY_SIGHT : STREET_SIGHT);
    if (street.kind === 'alley') this.room.take(line, 110);
    else if (street.kind !== 'court') this.room.take(line);
  }

  /** Whether a way keeps to one bank, or crosses well away from the other bridges. */
  mayBridge(path: Point[]): boolean {
    const bridge = this.#bridgeOf(path);
    return !bridge || this.#bridges.every((other) => distance(other, bridge) > BRIDGES_APART);
  }

  #bridgeOf(path: Point[]): Point | undefined {
    const { river } = this.terrain;
    return river && path.find((point) => Math.abs(river.across(point)) < river.halfWidth);
  }

  /** Keeps streets out of a plot. */
  reserve(outline: Point[]): void {
    this.barriers.add('edge', closed(outline), 0, EDGE_SIGHT);
    this.room.take([...outline, ...outline.toReversed()]);
  }
}

export function join(a: Laid, b: Laid): void {
  if (a.joins.includes(b.id)) return;
  a.joins.push(b.id);
  b.joins.push(a.id);
}
