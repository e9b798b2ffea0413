// A walled precinct: a processional way to the chief tomb, cross avenues lined with lesser ones, and graves between.
import { clamp, times } from '../../../base/lists.ts';
import { boxCorners } from '../../../geometry/box.ts';
import { evened, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { distance, perpendicular, step, type Point } from '../../../geometry/point.ts';
import { contains, distanceToPath, regularPolygon } from '../../../geometry/polygon.ts';
import { boxAt } from '../shapes.ts';
import { PAGE, type Plot, type Sketch, type Survey, type Surveyed } from './sketch.ts';

const [WAY, AVENUE] = [26, 12];

export function sketchNecropolis(sketch: Sketch, { places, extent }: Survey): Surveyed {
  const { stream } = sketch;
  const axis = stream.between(-45, 45);
  const chief: Plot = { at: [stream.between(290, 320), axis], radius: 72 };
  const outline = precinct(sketch, axis);
  const gate: Point = [outline[0]![0], axis];
  const way: Point[] = [gate, chief.at];
  const columns = Math.max(3, Math.ceil((places - 1) / 3));
  const crossings = times(columns, (i): Point => [-310 + (470 * i) / (columns - 1) + stream.between(-14, 14), axis]);
  const lesser = lesserPlots(sketch, crossings, places - 1);
  const avenues = [
    ...crossings.map(([x]): Point[] => [
      [x, -235],
      [x, 235],
    ]),
    ...[-1, 1].map((side): Point[] => [[crossings[0]![0], side * 235], [chief.at[0], side * 235], chief.at]),
  ];
  const plots = [...lesser, chief];

  sketch.draw('land', [outline]);
  sketch.draw('block', [outline]);
  sketch.draw('road', [[[PAGE[0], axis], gate], ...avenues], AVENUE);
  sketch.draw('road', [way], WAY);
  const circuit = [...outline, outline[0]!];
  sketch.draw(
    'wall',
    stretchesWhere(evened(circuit, 5), (at) => distance(at, gate) > WAY * 0.7),
    4,
  );
  sketch.strew('tower', [...outline, ...[-1, 1].map((side) => step(gate, [0, side], WAY * 0.8))], 6);
  sketch.claim(circuit, 7);
  for (const { at, radius } of plots) sketch.claim([at], radius + 2);
  for (const line of avenues) sketch.claim(line, AVENUE / 2);
  const statues = verges(way, 24, WAY / 2 + 4).filter((at) => sketch.isFree(at, 3));
  sketch.strew('column', statues, 3);
  sketch.claim([[PAGE[0], axis], chief.at], WAY / 2 + 8);

  const pond = sketch.oval(
    sketch.openSpot(
      outline,
      plots.map(({ at }) => at),
      40,
    ),
    [36, 26],
    30,
    0.16,
  );
  if (pond.every((at) => sketch.isFree(at, 3))) {
    sketch.draw('water', [pond]);
    sketch.claim(pond, 5, true);
  }
  raiseTombs(sketch, outline, way, avenues, extent - places);
  const wooded = (at: Point): boolean => sketch.noise(at, 130, 2) > (contains(outline, at) ? 0.5 : 0.1);
  sketch.strew(
    'tree',
    sketch.lattice(13).filter((at) => wooded(at) && sketch.isFree(at, 6)),
    6.5,
  );
  const rows = times(84 * 45, (i): Point => [-462 + (i % 84) * 11, -330 + Math.floor(i / 84) * 15]);
  const dug = (at: Point): boolean =>
    sketch.noise(at, 130, 2) < 0.33 && sketch.noise(at, 70, 3) > -0.4 && stream.chance(0.88);
  sketch.strew(
    'grave',
    rows.filter((at) => dug(at) && contains(outline, at) && sketch.isFree(at, 7)),
    3.6,
  );
  return { outline, plots };
}

/** Clockwise from the west wall, which is straight, to an east end that swells round the chief tomb. */
function precinct({ stream }: Sketch, axis: number): Point[] {
  const west = stream.between(-440, -415);
  const flank = (side: number): Point[] => [
    [west, side * stream.between(190, 250)],
    [west + stream.between(40, 70), side * stream.between(305, 335)],
    [stream.between(-120, 60), side * stream.between(305, 345)],
    [stream.between(330, 370), side * stream.between(300, 320)],
    [stream.between(435, 465), axis + side * stream.between(70, 120)],
  ];
  return [...flank(-1), ...flank(1).reverse()];
}

/** At the ends of the cross avenues first, and then where they cross the processional way. */
function lesserPlots({ stream }: Sketch, crossings: Point[], count: number): Plot[] {
  const ends = crossings.flatMap(([x]) => [-1, 1].map((side): Point => [x, side * stream.pick([235, 235, 175])]));
  const spots = [...stream.shuffled(ends), ...stream.shuffled(crossings)].slice(0, count);
  return spots.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((at) => ({ at, radius: 44 }));
}

function verges(line: Point[], spacing: number, out: number): Point[] {
  return new Ruler(line)
    .stations(spacing)
    .flatMap(({ at, ahead }) => [-out, out].map((side) => step(at, perpendicular(ahead), side)));
}

/** As many tombs as the site has structures: along the processional way, then the avenues, then in ranks behind. */
function raiseTombs(sketch: Sketch, outline: Point[], way: Point[], avenues: Point[][], count: number): void {
  const { stream } = sketch;
  const size = clamp(200 / Math.sqrt(Math.max(1, count)), 11, 23);
  const pitch = size * 1.32;
  const spots = times(5, (rank) => {
    const out = (rank + 0.55) * pitch;
    const aside = avenues.flatMap((line) => verges(line, pitch, AVENUE / 2 + out));
    return [
      ...verges(way, pitch, WAY / 2 + 8 + out),
      ...aside.sort((a, b) => distanceToPath(a, way) - distanceToPath(b, way)),
    ];
  }).flat();
  const [tombs, pyramids]: [Point[][], Point[]] = [[], []];
  for (const at of spots) {
    if (tombs.length + pyramids.length >= count) break;
    if (!contains(outline, at) || !sketch.isFree(at, size * 0.62)) continue;
    sketch.claim([at], size * 0.62);
    const side = (): number => size * stream.between(0.65, 1);
    const form = stream.float();
    if (form < 0.25) pyramids.push(at);
    else
      tombs.push(
        form < 0.5
          ? regularPolygon(at, side() * 0.56, stream.pick([8, 14]), 1 / 16)
          : boxCorners(boxAt(at, side(), side())),
      );
  }
  sketch.draw('building', tombs);
  sketch.strew('pyramid', pyramids, size / 2);
}
