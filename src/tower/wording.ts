// Phrases that the GM's key, the players' sheet and the maps share.
import { counted } from '../base/grammar.ts';
import type { Barrier, Tower, Way } from './model.ts';

export const SIDE_VIEW = 'side';

export type Outside = Pick<Tower, 'shape' | 'weird' | 'widthFeet' | 'storeyFeet'>;

const SHAPES: Record<Tower['shape'], string> = {
  round: 'round',
  square: 'square',
  octagon: 'octagonal',
  triangle: 'triangular',
  weird: 'oddly shaped',
};

export const LOCKS: Record<Barrier['lock'], string> = {
  open: 'open',
  closed: 'closed',
  simple: 'simple lock',
  complex: 'complex lock',
  barred: 'barred',
  magic: 'sealed by a spell',
  mechanism: 'mechanism',
};

/** "round tower, 50 ft wide, 9 floors and 4 basements". */
export function summaryOf({ shape, weird, widthFeet }: Outside, floors: number, basements: number): string {
  const below = basements > 0 ? ` and ${counted(basements, 'basement')}` : '';
  return `${weird?.about ?? SHAPES[shape]} tower, ${widthFeet} ft wide, ${counted(floors, 'floor')}${below}`;
}

/** All that stands between the party and the far end of a way. */
export function wayNotes({ visibility, poor, lock, trap }: Way): string[] {
  const concealed = visibility === 'hidden' || visibility === 'secret';
  return [concealed && visibility, poor && 'crumbling', LOCKS[lock], trap && 'trapped'].filter(
    (note) => typeof note === 'string',
  );
}
