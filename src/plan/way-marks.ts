// The symbols for doors, stairs and traps.
import { times } from '../base/lists.ts';
import { closed } from '../geometry/path.ts';
import { heading, scale, type Point } from '../geometry/point.ts';
import { regularPolygon } from '../geometry/polygon.ts';
import { star } from './figures.ts';

import { disc, poly } from '../drawing/shapes.ts';
import { rect, spaced, type Mark } from './marks.ts';
import type { Door, Stair } from './model.ts';
import { STAIR_SIZES } from './shapes.ts';

export const DOOR_NAMES: Record<Door['sort'], string> = {
  arch: 'Archway',
  door: 'Door',
  locked: 'Locked door',
  barred: 'Barred door',
  portcullis: 'Portcullis',
  secret: 'Secret door',
  sealed: 'Sealed door',
};

/** Upright wherever it stands, so it is stamped apart from its door. */
export const SECRET_MARKS: Mark[] = [
  ['badge', disc(0, 0, 1.7)],
  [
    'warning',
    poly(
      0.6,
      -0.7,
      0.2,
      -1,
      -0.3,
      -0.95,
      -0.6,
      -0.55,
      -0.4,
      -0.15,
      0.4,
      0.15,
      0.6,
      0.55,
      0.3,
      0.95,
      -0.2,
      1,
      -0.6,
      0.7,
    ),
  ],
];

export function doorMarks(sort: Door['sort'], width: number): Mark[] {
  const inner = width - 1.6;
  const posts: Mark = ['ink', ...[-1, 1].map((side) => rect((side * (width - 0.6)) / 2, 0, 1, 1.5))];
  const leaf: Mark = ['leafOfDoor', rect(0, 0, inner, 1.3)];
  switch (sort) {
    case 'arch':
      return [posts, ['dashed', poly(-inner / 2, 0, inner / 2, 0)]];
    case 'door':
      return [posts, leaf];
    case 'locked':
      return [posts, leaf, ['pale', disc(0, 0, 1.05)], ['ink', disc(0, 0, 0.62)]];
    case 'barred':
      return [posts, leaf, ['ink', ...[-0.7, 0.7].map((x) => rect(x, 0, 0.5, 2.8))]];
    case 'sealed':
      return [posts, leaf, ['glow', star([0, 0], 4, 2, 0.75)]];
    case 'portcullis':
      return [
        posts,
        ['ink', ...spaced(Math.round(inner), 0.55 - inner / 2, inner / 2 - 0.55, (x) => disc(x, 0, 0.34))],
      ];
    case 'secret':
      return [['ink', rect(0, 0, width + 0.4, 1.1)]];
  }
}

export const WINDOW_MARKS: Mark[] = [
  ['leafOfDoor', rect(0, 0, 2.5, 0.9)],
  ['line', poly(-1.25, 0, 1.25, 0)],
];

export const TRAP_MARKS: Mark[] = [
  ['badge', poly(0, -2, 2.1, 1.6, -2.1, 1.6)],
  ['warning', poly(0, -0.7, 0, 0.3), poly(0, 0.95, 0, 1)],
];

export const PIT_TRAP_MARKS: Mark[] = [
  ['badge', rect(0, 0, 4, 4)],
  ['warning', poly(-1.9, -1.9, 1.9, 1.9), poly(1.9, -1.9, -1.9, 1.9)],
];

export const ODDITY_MARKS: Mark[] = [
  ['leafOfDoor', poly(0, -1.5, 1.5, 0, 0, 1.5, -1.5, 0)],
  ['ink', poly(0, -0.7, 0.7, 0, 0, 0.7, -0.7, 0)],
];

export const ENTRANCE_MARKS: Mark[] = [['ink', poly(-1.5, 1.2, 0, 0.5, 1.5, 1.2, 0, -1.6)]];

const FORM_NAMES: Record<Stair['form'], string> = {
  straight: 'Stair',
  spiral: 'Spiral stair',
  ladder: 'Ladder',
  shaft: 'Shaft',
};
export const stairName = ({ form, goes }: Stair): string => `${FORM_NAMES[form]} ${goes}`;

/** A way down darkens as it goes; a way up stays pale, and has an arrow. */
export function stairMarks({ form, goes }: Pick<Stair, 'form' | 'goes'>): Mark[] {
  const up = goes === 'up';
  const [width, depth] = STAIR_SIZES[form];
  const frame = rect(0, 0, width, depth);
  switch (form) {
    case 'straight': {
      const rails: Mark = ['bold', [frame[0]!, frame[3]!, frame[2]!, frame[1]!]];
      const treads = spaced(8, -3.9, 3.8, (y, i) => rect(0, y, width - 0.5 - i * 0.48, 0.42));
      if (!up) return [['stone', frame], ['ink', ...treads], rails];
      return [
        ['pale', frame],
        ['line', ...treads.map(([corner]) => poly(-width / 2, corner![1] + 0.5, width / 2, corner![1] + 0.5))],
        rails,
        ['bold', poly(0, -3.2, 0, 2.5)],
        ['ink', poly(-1, 1.8, 1, 1.8, 0, 3.8)],
      ];
    }
    case 'spiral': {
      const round = (turns: number, radius: number): Point => scale(heading(turns - 0.25), radius);
      const sector = (first: number, last: number): Point[] => [
        [0, 0],
        ...spaced(9, first, last, (turns) => round(turns, width / 2)),
      ];
      const treads: Mark = ['line', ...times(12, (i) => [round(i / 12, 0), round(i / 12, width / 2)])];
      const rim: Mark = ['bold', spaced(28, 1 / 12, 11 / 12, (turns) => round(turns, width / 2))];
      if (!up)
        return [
          ['pale', disc(0, 0, width / 2)],
          ['stone', sector(3 / 12, 7 / 12)],
          ['dark', sector(7 / 12, 11 / 12)],
          treads,
          rim,
          ['ink', disc(0, 0, 0.7)],
        ];
      return [
        ['pale', disc(0, 0, width / 2)],
        treads,
        rim,
        ['bold', spaced(16, 0.1, 0.72, (turns) => round(turns, 2.2))],
        ['ink', disc(0, 0, 0.7), [round(0.7, 1.4), round(0.7, 3.1), round(0.83, 2.3)]],
      ];
    }
    case 'ladder':
      return [
        [up ? 'pale' : 'dark', frame],
        ['pale', ...spaced(4, -1.3, 1.3, (y) => rect(0, y, 1.8, 0.36))],
        ['wood', rect(-1, 0, 0.45, 3.9), rect(1, 0, 0.45, 3.9)],
      ];
    case 'shaft':
      return up
        ? [
            ['dashed', closed(regularPolygon([0, 0], 2.7, 24)), closed(regularPolygon([0, 0], 1.9, 24))],
            ['ink', disc(0, 0, 0.5)],
          ]
        : [
            ['stone', disc(0, 0, 2.7)],
            ['dark', disc(0, 0, 2)],
            ['ink', disc(0.2, 0.2, 1.3)],
          ];
  }
}

export const hiddenMarks = ([width, depth]: Point): Mark[] => [
  ['warningDashed', closed(rect(0, 0, width + 1.3, depth + 1.3))],
];
