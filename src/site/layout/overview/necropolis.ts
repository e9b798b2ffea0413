// A necropolis: tombs line its way and avenues, and graves and groves fill the ground between.
import { clamp, times } from '../../../base/lists.ts';
import { boxCorners } from '../../../geometry/box.ts';
import { closed, evened, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { perpendicular, step, type Point } from '../../../geometry/point.ts';
import { contains, distanceToPath, regularPolygon } from '../../../geometry/polygon.ts';
import { boxAt } from '../shapes.ts';
import { PRECINCTS, type Precinct } from './precincts.ts';
import type { Plot, Sketch, Survey, Surveyed } from './sketch.ts';

const [WAY, AVENUE] = [24, 11];

export function sketchNecropolis(sketch: Sketch, { places, extent }: Survey): Surveyed {
  const precinct = sketch.stream.pick(PRECINCTS)(sketch, places - 1);
  const { outline, way, avenues, spots } = precinct;
  const lesser = spots.slice(0, places - 1).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const plots: Plot[] = [...lesser.map((at) => ({ at, radius: 42 })), { at: way.at(-1)!, radius: 70 }];
  enclose(sketch, precinct);
  for (const { at, radius } of plots) sketch.claim([at], radius + 2);
  layRoads(sketch, precinct);
  digPond(sketch, outline, lesser);
  raiseTombs(sketch, outline, way, avenues, extent - places);
  plant(sketch, precinct);
  return { outline, plots };
}

function enclose(sketch: Sketch, { outline, way, gorge }: Precinct): void {
  const circuit = closed(outline);
  sketch.draw('land', [outline]);
  sketch.draw('block', [outline]);
  sketch.claim(circuit, 7);
  if (gorge) {
    sketch.draw('cavern', [outline]);
    sketch.draw(
      'tunnel',
      stretchesWhere(way, (at) => !contains(outline, step(at, [-1, 0], 3))),
      WAY,
    );
    return;
  }
  const walled = (at: Point): boolean => distanceToPath(at, way) > WAY * 0.75;
  const gateposts = stretchesWhere(evened(circuit, 5), (at) => !walled(at)).flatMap((gap) => [gap[0]!, gap.at(-1)!]);
  sketch.draw('wall', stretchesWhere(evened(circuit, 5), walled), 4);
  sketch.strew('tower', [...outline.filter(walled), ...gateposts], 6);
}

function layRoads(sketch: Sketch, { outline, way, avenues }: Precinct): void {
  sketch.draw('road', avenues, AVENUE);
  sketch.draw('road', [way], WAY);
  for (const line of avenues) sketch.claim(line, AVENUE / 2);
  sketch.strew(
    'column',
    verges(way, 24, WAY / 2 + 4).filter((at) => contains(outline, at) && sketch.isFree(at, 3)),
    3,
  );
  sketch.claim(way, WAY / 2 + 8);
}

function digPond(sketch: Sketch, outline: Point[], others: Point[]): void {
  const pond = sketch.oval(sketch.openSpot(outline, others, 40), [36, 26], 30, 0.16);
  if (sketch.stream.chance(0.5) || !pond.every((at) => sketch.isFree(at, 3))) return;
  sketch.draw('water', [pond]);
  sketch.claim(pond, 5, true);
}

function plant(sketch: Sketch, { outline, gorge }: Precinct): void {
  const growth = (at: Point): number => sketch.noise(at, 130, 2);
  const wooded = (at: Point): boolean =>
    contains(outline, at) ? growth(at) > (gorge ? 0.7 : 0.5) : !gorge && growth(at) > 0.1;
  sketch.strew(
    'tree',
    sketch.lattice(11.5, 0.22).filter((at) => wooded(at) && sketch.isFree(at, 6)),
    6.5,
  );
  const rows = times(84 * 45, (i): Point => [-462 + (i % 84) * 11, -330 + Math.floor(i / 84) * 15]);
  const dug = (at: Point): boolean => growth(at) < 0.33 && sketch.noise(at, 70, 3) > -0.4 && sketch.stream.chance(0.88);
  sketch.strew(
    'grave',
    rows.filter((at) => dug(at) && contains(outline, at) && sketch.isFree(at, 7)),
    3.6,
  );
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
