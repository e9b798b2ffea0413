import type { Stream } from '../../dice/stream.ts';
import { grown } from '../../geometry/box.ts';
import { distance, heading, step, type Point } from '../../geometry/point.ts';
import type { Piece } from '../../plan/model.ts';
import { SOUTH } from '../../plan/shapes.ts';
import { isClear } from './cave.ts';
import type { Draft } from './draft.ts';

/** Clumps of trees, graves or fallen stone on the ground round a building. */
export function plantGrounds(draft: Draft, sorts: readonly Piece['sort'][], stream: Stream): void {
  const [left, top, right, bottom] = grown(draft.box, 2);
  for (let clump = 0; clump < 22; clump++) {
    const heart: Point = [stream.between(left, right), stream.between(top, bottom)];
    const sort = stream.pick(sorts);
    for (let i = 0; i < 4; i++) {
      const at: Point =
        sort === 'grave'
          ? step(heart, [1, 0], i * 5.5 - 8)
          : step(heart, heading(stream.float()), stream.between(0, 9));
      const scale = sort === 'grave' ? 1 : stream.between(0.7, 1.25);
      const apart = draft.furniture.every((piece) => distance(piece.at, at) > (sort === 'grave' ? 5.4 : 6.5));
      if (apart && isClear(draft, [at], sort === 'tree' ? 8.5 : 6))
        draft.furniture.push({ sort, at, facing: SOUTH, scale });
    }
  }
}
