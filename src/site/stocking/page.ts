// S11: each area's key must share one page with its map, so a crowded sheet is stocked more thinly.
import type { Rulebook } from '../../pack/rulebook.ts';
import type { LaidArea } from '../layout/model.ts';

/** 1 where a page can key every room in full, and less the more rooms there are. */
export function roominess(book: Rulebook, { plan }: LaidArea): number {
  return Math.min(1, book.number('site.page.full-key-rooms') / plan.rooms.length);
}

/** How many of a sheet's rooms get something that `percent` of rooms should have. */
export function pageShare(book: Rulebook, area: LaidArea, percent: number): number {
  const share = roominess(book, area);
  const rooms = (area.plan.rooms.length * share * share * percent) / 100;
  return rooms > 0 ? Math.max(1, Math.round(rooms)) : 0;
}
