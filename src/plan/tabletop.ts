import type { Tabletop } from '../drawing/drawing.ts';
import { closed } from '../geometry/path.ts';
import { regularPolygon } from '../geometry/polygon.ts';
import type { Fabric } from './fabric.ts';
import type { Piece } from './model.ts';
import { linesOf } from './rock.ts';
import type { FurnitureSort } from './sorts.ts';
import { gapEnds, opened } from './walls.ts';

const FIRE = '#ffb866';
const LIGHTS: Partial<Record<FurnitureSort, { range: number; color: string }>> = {
  brazier: { range: 20, color: FIRE },
  campfire: { range: 30, color: FIRE },
  hearth: { range: 15, color: FIRE },
  crystals: { range: 10, color: '#9fd8e8' },
  portal: { range: 25, color: '#b39ce8' },
};

/** The radius of each sort that blocks sight. */
const OBSTACLES: Partial<Record<FurnitureSort, number>> = { column: 1.05, boulder: 1.7, statue: 1 };

/** An archway is only a gap. A slumped wall serves as a window: one sees over it, but the key gives no way through. */
export function tabletopOf({ walls, doors, windows, breaches }: Fabric, pieces: Piece[]): Tabletop {
  const shut = doors.filter((door) => door.sort !== 'arch');
  return {
    walls: linesOf(opened(walls, breaches)),
    obstacles: pieces.flatMap(({ sort, at, scale = 1 }) =>
      OBSTACLES[sort] ? [closed(regularPolygon(at, OBSTACLES[sort] * scale, 8))] : [],
    ),
    doors: [
      ...shut.map((door): Tabletop['doors'][number] => ({
        ends: gapEnds(door),
        sort: door.sort === 'secret' || door.sort === 'portcullis' ? door.sort : 'door',
        locked: door.sort !== 'door' && door.sort !== 'secret',
      })),
      ...[...windows, ...breaches].map((window) => ({ ends: gapEnds(window), sort: 'window' as const, locked: false })),
    ],
    lights: pieces.flatMap(({ sort, at }) => (LIGHTS[sort] ? [{ at, ...LIGHTS[sort] }] : [])),
  };
}
