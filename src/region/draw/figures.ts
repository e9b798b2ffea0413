// The figures that stand for terrain, lit from the west. Each stands on the origin and is about 1 wide.
import { times } from '../../base/lists.ts';
import { Stream } from '../../dice/stream.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { heading, lerp, type Point } from '../../geometry/point.ts';
import type { Palette } from './palette.ts';
import { line, swelling } from './pen.ts';

/** In the order in which they are painted. */
export const INKS = [
  'scrub',
  'ripple',
  'hill',
  'hillShade',
  'rock',
  'snow',
  'rockShade',
  'hatch',
  'ridge',
  'trunk',
  'leaf',
  'leafShade',
  'needle',
  'needleShade',
] as const;
export type Ink = (typeof INKS)[number];
export type Figure = Partial<Record<Ink, Point[][]>>;

/** `pen` is the width of a fine line. */
export function inkStyles(palette: Palette, pen: number): Record<Ink, Omit<Layer, 'shapes'>> {
  const { leaf, needle, hill, rock, leafInk, ink } = palette;
  return {
    scrub: { open: true, stroke: palette.scrub, width: pen * 0.85 },
    ripple: { open: true, stroke: palette.ripple, width: pen * 0.9 },
    hill: { fill: hill[0] },
    hillShade: { fill: hill[1] },
    rock: { fill: rock[0] },
    snow: { fill: palette.snow },
    rockShade: { fill: rock[1] },
    hatch: { open: true, stroke: ink, width: pen * 0.65, opacity: 0.75 },
    ridge: { fill: ink },
    trunk: { open: true, stroke: leafInk, width: pen * 1.5 },
    leaf: { fill: leaf[0], stroke: leafInk, width: pen },
    leafShade: { fill: leaf[1] },
    needle: { fill: needle[0], stroke: leafInk, width: pen },
    needleShade: { fill: needle[1] },
  };
}

/** From `from` to `to` in `legs` steps, each shaken by up to `shake`. */
function jagged(from: Point, to: Point, legs: number, shake: number, stream: Stream): Point[] {
  return times(legs + 1, (i) => {
    const [x, y] = lerp(from, to, i / legs);
    const amount = i === 0 || i === legs ? 0 : shake * (i % 2 ? 1 : -1) * stream.between(0.2, 1);
    return [x + amount, y + stream.between(-0.5, 0.5) * amount];
  });
}

function mountain(stream: Stream, snowy: boolean): Figure {
  const peak: Point = [stream.between(-0.09, 0.07), -stream.between(0.58, 0.76)];
  const flank = (side: number): Point[] => {
    const knee: Point = [side * stream.between(0.27, 0.35), -stream.between(0.14, 0.24)];
    return [...jagged(peak, knee, 4, side * 0.04, stream), [side * 0.44, -0.06], [side * 0.56, 0]];
  };
  const [west, east] = [flank(-1), flank(1)];
  const spine = jagged(peak, [peak[0] + stream.between(0, 0.14), 0.07], 5, -0.065, stream);
  const skyline = [...west.toReversed(), ...east.slice(1)];
  const hatch = [1, 2, 3, 4, 5].flatMap((i) =>
    [0.25, 0.75].map((share) => {
      const top = lerp(east[i - 1]!, east[i]!, share);
      const fall = 0.1 + stream.float() * 0.09 - i * 0.008;
      return [top, [top[0] - fall * 0.42, top[1] + fall]] as Point[];
    }),
  );
  const crag = lerp(west[3]!, spine[3]!, 0.45);
  return {
    rock: [[...skyline, [0.1, 0.08], [-0.2, 0.05]]],
    snow: snowy
      ? [
          [
            peak,
            spine[1]!,
            spine[2]!,
            lerp(spine[2]!, west[1]!, 0.55),
            lerp(spine[3]!, west[3]!, 0.6),
            west[2]!,
            west[1]!,
          ],
        ]
      : [],
    rockShade: [[...east, [0.3, 0.02], ...spine.toReversed()]],
    hatch: [...hatch.slice(1), [crag, [crag[0] - 0.06, crag[1] + 0.12], [crag[0] - 0.13, crag[1] + 0.17]]],
    ridge: [swelling(skyline, 0.036), swelling(spine.slice(0, 5), 0.024)],
  };
}

function hill(stream: Stream): Figure {
  const [height, lean] = [stream.between(0.27, 0.38), stream.between(-0.14, 0.08)];
  const skyline = times(11, (i): Point => {
    const along = i / 5 - 1;
    const rise = (1 - along * along) * (1 - along * along * 0.55);
    return [along * 0.52 + lean * rise, -height * rise];
  });
  return {
    hill: [[...skyline, [0, 0.04]]],
    hillShade: [[...skyline.slice(5), [0.14, 0.02], [0.13 + lean * 0.6, -height * 0.5]]],
    hatch: [6, 7, 8].map((i) => [skyline[i]!, [skyline[i]![0] - 0.05, skyline[i]![1] * 0.45 + 0.01]]),
    ridge: [swelling(skyline, 0.038)],
  };
}

function tree(stream: Stream): Figure {
  const [lobes, turn] = [stream.int(5, 6), stream.float()];
  const crown = times(lobes * 3, (i): Point => {
    const [x, y] = heading(turn + (Math.floor(i / 3) + [0, 0.24, 0.76][i % 3]!) / lobes);
    const reach = i % 3 === 0 ? 0.44 : stream.between(0.51, 0.55);
    return [x * reach, y * reach * 0.92 - 0.68];
  });
  const shade = line(0.33, -0.95, 0.42, -0.66, 0.28, -0.38, -0.02, -0.29, -0.3, -0.42, 0, -0.47, 0.22, -0.64);
  return { trunk: [line(0, -0.3, 0, 0.03)], leaf: [crown], leafShade: [shade] };
}

function pine(stream: Stream): Figure {
  const [tip, height] = [stream.between(-0.04, 0.04), stream.between(1.35, 1.6)];
  const side = (way: number): Point[] =>
    line(0.24 * way, -height * 0.6, 0.15 * way, -height * 0.6, 0.36 * way, -0.52, 0.26 * way, -0.52, 0.47 * way, -0.18);
  return {
    trunk: [line(0, -0.2, 0, 0.03)],
    needle: [[[tip, -height], ...side(1), ...side(-1).reverse()]],
    needleShade: [line(tip, -height + 0.16, 0.19, -0.54, 0.37, -0.22, 0.02, -0.22)],
  };
}

function reeds(stream: Stream): Figure {
  const blades = times(5, (i) =>
    line((i - 2) * 0.07, 0, (i - 2) * 0.16, -stream.between(0.4, 0.55) + Math.abs(i - 2) * 0.11),
  );
  const pool = stream.between(-0.3, 0.3);
  return {
    scrub: [...blades, line(-0.4, 0, 0.4, 0)],
    ripple: [line(pool - 0.45, 0.17, pool + 0.45, 0.17), line(-pool - 0.2, 0.33, 0.25 - pool, 0.33)],
  };
}

function grass(stream: Stream): Figure {
  return { scrub: times(3, (i) => line((i - 1) * 0.25, 0, (i - 1) * 0.42, -stream.between(0.35, 0.6))) };
}

function dune(stream: Stream): Figure {
  const crest = stream.between(0, 0.15);
  const grains = times(5, () => [stream.between(0, 0.6), stream.between(-0.03, 0.16)] as const);
  return {
    scrub: [
      line(-0.55, 0.02, -0.3, -0.03, crest - 0.13, -0.13, crest, -0.16, crest + 0.14, -0.06, 0.5, 0),
      ...grains.map(([x, y]) => line(x - 0.2, y, x - 0.17, y)),
    ],
  };
}

function wave(stream: Stream): Figure {
  const swell = (left: number, y: number, crests: number): Point[] =>
    times(crests * 4 + 1, (i) => [left + i * 0.085, y + [-0.06, 0.02, 0.045, 0.02][i % 4]!]);
  return { ripple: [swell(-0.5, 0, 3), ...(stream.chance(0.5) ? [swell(-0.2, 0.2, 2)] : [])] };
}

/** Several of each, always the same. */
export function drawFigures(): Record<
  'peak' | 'mountain' | 'hill' | 'tree' | 'pine' | 'reeds' | 'grass' | 'dune' | 'wave',
  Figure[]
> {
  const stream = Stream.fromSeed('figures');
  const several = (draw: (stream: Stream) => Figure): Figure[] => times(16, () => draw(stream));
  return {
    peak: several(() => mountain(stream, true)),
    mountain: several(() => mountain(stream, false)),
    hill: several(hill),
    tree: several(tree),
    pine: several(pine),
    reeds: several(reeds),
    grass: several(grass),
    dune: several(dune),
    wave: several(wave),
  };
}
