// How a tower's levels are numbered and joined. Floors count up from 1, the roof follows them, and basements count
// down from -1.
import type { Contents } from '../place/kind.ts';
import type { Level, Monster, Tower, Way } from './model.ts';

export const ROOF = 'roof';
export const FRONT_DOOR = 'front-door';

export const levelId = (number: number): string => (number > 0 ? `floor-${number}` : `basement-${-number}`);

/** "floor 3", "basement 1", "the roof". */
export const labelOf = (id: string): string => (id === ROOF ? 'the roof' : id.replace('-', ' '));

/** "on floor 3", "in basement 1". */
export const placeOf = (id: string): string => `${id.startsWith('basement') ? 'in' : 'on'} ${labelOf(id)}`;

/** "3", "B1", "R". */
export const markOf = (id: string): string => (id === ROOF ? 'R' : id.replace('floor-', '').replace('basement-', 'B'));

export const trapId = (holder: { id: string }): string => `${holder.id}-trap`;

type Stack = Pick<Contents<Tower>, 'floors' | 'basements'>;

export const levelsOf = ({ floors, basements }: Stack): Level[] => [...floors, ...basements];

export const monstersOf = ({ uses }: Level): Monster[] => uses.flatMap((use) => use.monsters);

/** A way with its two ends: `from` is the nearer to the front door. */
export interface Flight {
  way: Way;
  goes: 'up' | 'down';
  from: string;
  to: string;
}

export function flightsOf({ floors, basements }: Stack): Flight[] {
  return [
    ...floors.map(({ id, way }, i): Flight => ({ way, goes: 'up', from: id, to: floors[i + 1]?.id ?? ROOF })),
    ...basements.map(({ id, way }, i): Flight => ({
      way,
      goes: 'down',
      from: (basements[i - 1] ?? floors[0]!).id,
      to: id,
    })),
  ];
}

export const isConcealed = ({ visibility }: Way): boolean => visibility === 'hidden' || visibility === 'secret';
