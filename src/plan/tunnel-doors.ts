import { minBy, times } from '../base/lists.ts';
import { distance, lerp, rounded, subtract, unit } from '../geometry/point.ts';
import { contains, segmentsOf } from '../geometry/polygon.ts';
import { drawnOutline } from './floors.ts';
import type { Door, Link, Room } from './model.ts';
import { from, type Spot } from './shapes.ts';

/** A tunnel may leave a cave at a slant. Its doors are moved along it to where there is rock on both sides. */
export function withDoorsInRock(link: Link, rooms: Room[]): Link {
  if (link.style !== 'cave' || link.doors.length === 0) return link;
  const caves = rooms
    .filter(({ id, style }) => style === 'cave' && (id === link.from || id === link.to))
    .map(drawnOutline);
  const reach = link.width / 2 + 1;
  const inRock = (spot: Spot): boolean =>
    [-reach, 0, reach].every((across) => !caves.some((cave) => contains(cave, from(spot, across, 0))));
  const spots = segmentsOf(link.path).flatMap(([a, b]) => {
    const [count, facing] = [Math.ceil(distance(a, b)), rounded(unit(subtract(b, a)), 1000)];
    return times(count, (i) => ({ at: rounded(lerp(a, b, (i + 0.5) / count)), facing }));
  });
  const moved = (door: Door): Door =>
    inRock(door) ? door : { ...door, ...minBy(spots.filter(inRock), ({ at }) => distance(at, door.at)) };
  return { ...link, doors: link.doors.map(moved) };
}
