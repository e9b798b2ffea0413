import type { VNode } from 'preact';
import type { Point } from '../../geometry/point.ts';

/** The party on a map, the same size at any zoom. */
export function Token({ at: [x, y], zoom }: { at: Point; zoom: number }): VNode {
  return (
    <g class="token" transform={`translate(${x} ${y}) scale(${1 / zoom})`}>
      <path d="M0 0C-3-8-11-12-11-21a11 11 0 0 1 22 0C11-12 3-8 0 0z" />
      <circle cy="-21" r="4" />
    </g>
  );
}
