import { signedArea } from '../../geometry/polygon.ts';
import type { Room } from '../../plan/model.ts';
import type { LaidArea, RoomHint, SiteLayout } from '../layout/model.ts';

/** A room of the layout, with all that is known of it before it is stocked. */
export interface Spot extends RoomHint {
  id: string;
  number: number;
  room: Room;
  area: LaidArea;
  /** In square feet. */
  floor: number;
  fabric: 'indoor' | 'natural' | 'open';
}

export function spotsOf({ areas, hints }: SiteLayout): Spot[] {
  return areas.flatMap((area) =>
    area.plan.rooms.map((room, index): Spot => {
      const hint = hints.get(room.id)!;
      const open = room.style === 'open' || hint.tags.includes('court') || hint.tags.includes('street');
      const fabric = room.style === 'cave' ? 'natural' : open ? 'open' : 'indoor';
      return {
        ...hint,
        id: room.id,
        number: room.number ?? index + 1,
        room,
        area,
        fabric,
        floor: Math.abs(signedArea(room.outline)),
      };
    }),
  );
}
