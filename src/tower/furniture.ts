// The furniture of one level, from the lists in the pack.
import { clamp, minBy, times } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { distance, heading, step, type Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import type { Floorspace } from '../plan/floorspace.ts';
import { furnishSpace, type Want, type Zone } from '../plan/furnish.ts';
import type { Piece } from '../plan/model.ts';
import { footprint } from '../plan/shapes.ts';
import { FURNITURE, type FurnitureSort, type Stand } from '../plan/sorts.ts';
import { baysOf, groupAt } from './bays.ts';
import type { Shell } from './shell.ts';

/** In square feet: the floor that the pack's counts are for, and the least for each sort of furniture. */
const [USUAL_FLOOR, FLOOR_A_SORT] = [2000, 170];
/** What the years leave on any level with room for it. */
const NEGLECT = 'web rubble';
const WANTED = /^([a-z-]+)(?:\*(\d{1,2}))?(?:@(wall|centre|rows|scatter|bay))?$/;
const MOST_OF_A_SORT = 60;
/** Things that lose their point when there are several, however wide the floor. */
const SINGULAR = new Set(
  'bed portal nest circle rug sarcophagus altar fountain telescope campfire column well tree rack'.split(' '),
);

interface Listed {
  sort: FurnitureSort;
  count?: number;
  stand?: Stand | 'bay';
}

/**
 * Each use has its own part of the floor. `telling` is the first piece of each; `rest` places the others when called,
 * so that floor can be kept clear in between.
 */
export function furnishLevel(
  space: Floorspace,
  lists: string[],
  shell: Shell,
  stream: Stream,
): { telling: Piece[]; rest(): Piece[] } {
  const share = signedArea(shell.outline) / lists.length;
  const zones = zonesOf(lists.length, shell, stream);
  const listed = lists.map(readList);
  const wanted = listed.map((list, i) =>
    [...list, ...(i === 0 ? readList(NEGLECT) : [])]
      .flatMap((item, nth) => wantOf(item, share / USUAL_FLOOR, nth === 0))
      .slice(0, Math.ceil(share / FLOOR_A_SORT))
      .map((want) => ({ ...want, zone: zones[i] })),
  );
  const fillBays = (): Piece[] =>
    baysOf(shell).flatMap((bay, nth) => {
      const groups = listed[zones.findIndex((zone) => zone.holds(bay))]!.filter(({ stand }) => stand === 'bay');
      const group = groups[nth % groups.length];
      return group ? standing(groupAt(bay, group.sort, group.count ?? 1, shell), space) : [];
    });
  return {
    telling: wanted.flatMap(([first]) => (first ? placeSomehow(first, space, stream) : [])),
    rest: () => [
      ...fillBays(),
      ...furnishSpace(
        space,
        wanted.flatMap((wants) => wants.slice(1)),
        stream,
      ),
    ],
  };
}

/** Those of the pieces that fit, which then take up their floor. */
export function standing(pieces: Piece[], space: Floorspace): Piece[] {
  const fitting = pieces.filter((piece) => space.fits(footprint(piece)));
  for (const piece of fitting) space.take(footprint(piece));
  return fitting;
}

/** On a cramped floor it is made smaller, and put wherever it will go. */
export function placeSomehow(want: Want, space: Floorspace, stream: Stream): Piece[] {
  const stands = want.stand === 'scatter' ? (['scatter', 'wall'] as const) : (['wall', 'scatter'] as const);
  const shifts = [0.7, 0.5, 0.35].flatMap((scale) => stands.map((stand) => ({ sort: want.sort, scale, stand })));
  for (const tried of [want, ...shifts]) {
    const pieces = furnishSpace(space, [tried], stream);
    if (pieces.length > 0) return pieces;
  }
  return [];
}

function zonesOf(count: number, { centre, width }: Shell, stream: Stream): Zone[] {
  if (count === 1) return [{ centre, holds: () => true }];
  const turn = stream.float();
  const middles = times(count, (i) => step(centre, heading(turn + i / count), width / 5));
  const nearest = (at: Point): Point | undefined => minBy(middles, (middle) => distance(middle, at));
  return middles.map((middle) => ({ centre: middle, holds: (at) => nearest(at) === middle }));
}

/** Reads `shelves*6@rows desk`. */
function readList(list: string): Listed[] {
  return list.split(/\s+/).flatMap((word) => {
    const [, sort = '', count, stand] = WANTED.exec(word) ?? [];
    return Object.hasOwn(FURNITURE, sort) ? ({ sort, count: count && Number(count), stand } as Listed) : [];
  });
}

/** What stands in rows grows with the floor, and the rest with its width. */
function wantOf({ sort, count: written, stand: placed }: Listed, roominess: number, first: boolean): Want[] {
  if (placed === 'bay') return [];
  const across = Math.sqrt(roominess);
  const scale = roominess < 0.45 ? 0.8 : across > 2 ? 1.3 : across > 1.5 ? 1.15 : 1;
  const single = written === undefined && (placed === 'centre' || SINGULAR.has(sort));
  // A lone bed would be lost against the wall of a hall.
  const stand = placed ?? (single && first && across > 1.5 ? 'centre' : FURNITURE[sort][2]);
  if (single)
    return [{ sort, stand, scale: stand === 'centre' ? Math.round(clamp(across, scale, 2.2) * 10) / 10 : scale }];
  const growth = stand === 'rows' ? Math.min(roominess, 6) : stand === 'wall' ? across : Math.min(across, 2.5);
  const count = clamp(Math.round((written ?? 0.7) * growth), 1, MOST_OF_A_SORT);
  if (placed === 'rows' && count < 3) return [];
  return [{ sort, stand: stand === 'centre' && count > 1 ? 'rows' : stand, count, scale }];
}
