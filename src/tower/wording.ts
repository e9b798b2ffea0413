// Phrases that the GM's key, the players' sheet and the maps share.
import { counted } from '../base/grammar.ts';
import { isConcealed } from './levels.ts';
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

const LOCKS: Record<Barrier['lock'], string[]> = {
  open: [],
  closed: [],
  simple: ['simple lock'],
  complex: ['complex lock'],
  barred: ['barred'],
  magic: ['spell-sealed'],
  mechanism: ['mechanism'],
};

/** "round tower, 50 ft wide, 9 floors and 4 basements". */
export function summaryOf({ shape, weird, widthFeet }: Outside, floors: number, basements: number): string {
  const below = basements > 0 ? ` and ${counted(basements, 'basement')}` : '';
  return `${weird?.about ?? SHAPES[shape]} tower, ${widthFeet} ft wide, ${counted(floors, 'floor')}${below}`;
}

/** What a door puts in the party's way; nothing if it simply opens. */
export const barrierNotes = ({ lock, trap }: Barrier): string[] => [...LOCKS[lock], ...(trap ? ['trapped'] : [])];

export const wayNotes = (way: Way): string[] => [
  ...(isConcealed(way) ? [way.visibility] : []),
  ...(way.poor ? ['crumbling'] : []),
  ...barrierNotes(way),
];
