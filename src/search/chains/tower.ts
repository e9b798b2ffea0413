import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { rollDepth, rollHeight, rollShape, rollWidth } from '../../tower/frame.ts';
import type { Link, Value } from '../joint.ts';
import { replayed } from '../replay.ts';

export function towerChain(book: Rulebook): Link[] {
  const link = (field: string, roll: (roller: Roller) => Value): Link => ({
    field,
    needs: [],
    chances: () => replayed(book, roll),
  });
  return [
    link('floors', rollHeight),
    link('basements', rollDepth),
    { ...link('shape', rollShape), sort: 'text' },
    { ...link('widthFeet', rollWidth), unbounded: true },
  ];
}
