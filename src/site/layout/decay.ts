// What time does to a building: earth buries it and diggers find it, or it falls in.
import { minBy, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { distance, heading, step } from '../../geometry/point.ts';
import { digTunnel, isClear } from './cave.ts';
import { has, isSecret, type Draft } from './draft.ts';
import { lobed, wallToward } from './shapes.ts';
import { fillCorner } from './terrain.ts';

/** Digs a rough pocket beside the rooms, with a tunnel into each of two of them where there is space. */
export function burrow(draft: Draft, stream: Stream): void {
  const radius = stream.between(9, 13);
  const built = draft.spaces.filter((space) => space.style !== 'cave' && !has(space, 'sanctum'));
  const [left, top, right, bottom] = draft.box;
  const spots = times(14, () => {
    const { outline, centre } = stream.pick(built);
    const toward = heading(stream.float());
    return step(wallToward(outline, centre, toward).at, toward, radius + stream.between(12, 20));
  }).filter((at) => isClear(draft, [at], radius * 1.25 + 6));
  const at = minBy(spots, ([x, y]) => Math.max(left - x, x - right, 1.5 * (top - y), 1.5 * (y - bottom)));
  if (!at) return;

  const pocket = draft.add(
    lobed(at, radius, stream, 11, () => radius * 1.25),
    'cave',
    ['cave'],
  );
  const nearest = built.toSorted((a, b) => distance(a.centre, at) - distance(b.centre, at)).slice(0, 5);
  for (const space of nearest) if (pocket.ways.length < 2) digTunnel(draft, pocket, space, stream);
  if (pocket.ways.length === 0) draft.spaces.pop();
}

/** Brings down part of about `share` of the rooms. */
export function collapse(draft: Draft, share: number, stream: Stream): void {
  for (const space of draft.spaces) {
    if (space.style === 'cave' || has(space, 'secret') || !stream.chance(share)) continue;
    fillCorner(space, 'rubble', stream);
    space.furniture = space.furniture.map((piece) =>
      piece.sort === 'column' && stream.chance(0.25) ? { ...piece, sort: 'rubble', scale: 0.7 } : piece,
    );
  }
}

/** Breaks the walls, lets the weeds in, and rots most doors away. */
export function ruin(draft: Draft, stream: Stream): void {
  for (const space of draft.spaces) {
    if (space.style === 'built' && !has(space, 'secret') && stream.chance(has(space, 'sanctum') ? 0.3 : 0.8))
      space.style = 'ruined';
    if (space.style === 'ruined' && !draft.sunless && !has(space, 'court') && stream.chance(0.65))
      fillCorner(space, 'grass', stream);
  }
  for (const way of draft.ways) {
    const exposed = way.to.style !== 'built' && way.from?.style !== 'built';
    if (exposed && !isSecret(way) && stream.chance(0.75)) for (const door of way.doors) door.sort = 'arch';
  }
}
