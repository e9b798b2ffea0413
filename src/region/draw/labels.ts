// Each name is tried in many positions, and takes the best that is still free.
import { clamp, sum, times } from '../../base/lists.ts';
import { discsOf, widthOf, type Space } from '../../drawing/space.ts';
import { labelAt } from '../../city/draw/writer.ts';
import type { Label } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { evened, movedAside, roundedOff, Ruler } from '../../geometry/path.ts';
import { add, distance, heading, rotate, type Point } from '../../geometry/point.ts';
import { hexCentre, hexNumber } from '../hexes.ts';
import { relaxed } from '../land/contours.ts';
import { groundOf } from '../land/ground.ts';
import type { Feature } from '../model.ts';
import { isSettlement, isWater, type Terrain } from '../../pack/region-terms.ts';
import { markSize, type Chart, type Mark } from './chart.ts';
import type { Palette } from './palette.ts';
import { symbolReach } from './symbols.ts';

export interface Page {
  chart: Chart;
  palette: Palette;
  /** What is written already. */
  written: Space;
  /** Rivers, roads and shores, which a name would rather not cross. */
  lines: Space;
}

type Style = Omit<Label, 'at'>;

interface Try {
  label: Label;
  fault: number;
}

function claimBest({ written }: Page, tries: Try[]): Label | undefined {
  return tries.sort((a, b) => a.fault - b.fault).find(({ label }) => written.claim(label))?.label;
}

function crossings({ lines }: Page, label: Label): number {
  const discs = discsOf(label);
  return discs.filter(({ at, radius }) => !lines.isFree(at, radius * 0.7)).length / discs.length;
}

/** Beside, below, above, and then at the corners. */
const SIDES: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0.7],
  [1, -0.7],
  [-1, 0.7],
  [-1, -0.7],
];

export function placeLabel(page: Page, { name, sort, at, standing }: Mark): Label | undefined {
  const { chart, palette } = page;
  const ground = groundOf(chart.land);
  const scale = markSize(chart, sort);
  const reach = symbolReach(sort) * scale * (standing === 'sure' ? 1.02 : 1.3);
  // A city's name must still be legible when a wide region is seen whole.
  const zoomedOut = Math.sqrt(Math.max(1, scale / chart.hexMiles));
  const style: Style = isSettlement(sort)
    ? {
        text: name,
        size: scale * (sort === 'city' ? 0.165 * zoomedOut : sort === 'town' ? 0.128 : 0.102),
        face: sort === 'village' ? 'regular' : 'bold',
      }
    : { text: standing === 'rumoured' ? `${name}?` : name, size: scale * 0.102, face: 'italic', color: palette.accent };

  for (const shrink of [1, 0.8, 0.6, 0.4]) {
    const size = style.size * shrink;
    const half = widthOf({ ...style, size }) / 2;
    const tries = SIDES.map(([across, down], order): Try => {
      const middle = add(at, [across * (reach + half + size * 0.3), down * (reach + size * 0.6)]);
      const label = {
        ...style,
        size,
        at: middle,
        halo: isWater(ground.terrainAt(middle)) ? palette.depths[2] : palette.land,
      };
      const discs = discsOf(label);
      const onRock = discs.filter((disc) => ground.terrainAt(disc.at) === 'mountains').length / discs.length;
      return { label, fault: order * 0.025 + crossings(page, label) * 1.5 + onRock * 0.6 };
    });
    const label = claimBest(page, tries);
    if (label) return label;
  }
  return undefined;
}

function featureStyle({ name, sort, size }: Feature, grain: number, palette: Palette): Style {
  const bulk = Math.sqrt(size) / grain;
  const sized = (least: number, most: number): number => grain * clamp(least * 0.75 + bulk * 0.032, least, most);
  if (sort === 'sea')
    return { text: name, size: sized(0.15, 0.42) * 1.15, face: 'italic', spacing: 0.24, color: palette.waterInk };
  if (sort === 'lake')
    return { text: name, size: sized(0.1, 0.2), face: 'italic', color: palette.waterInk, halo: palette.depths[3] };
  const color = sort === 'forest' || sort === 'marsh' ? palette.leafInk : palette.ink;
  const halo = sort === 'island' ? palette.depths[1] : palette.land;
  const rank = sort === 'mountains' ? 0.115 : 0.088;
  return {
    text: name.toUpperCase(),
    size: sized(rank, 0.19),
    spacing: 0.2,
    color: palette.name === 'dark' ? palette.ink : color,
    halo,
  };
}

/** A range or an island is named alongside, where the name hides nothing. */
function misfit(sort: Feature['sort'], terrain: Terrain): number {
  if (sort === 'island') return isWater(terrain) ? 0 : 1;
  if (sort === 'mountains')
    return terrain === 'mountains' ? 0.9 : terrain === 'hills' ? 0 : isWater(terrain) ? 2 : 0.45;
  return terrain === sort ? 0 : sort === 'sea' ? 4 : terrain === 'mountains' || isWater(terrain) ? 2 : 0.8;
}

export function featureLabel(page: Page, feature: Feature): Label | undefined {
  const { sort, hearts } = feature;
  if (sort === 'river') return riverLabel(page, feature);
  const { land } = page.chart;
  const ground = groundOf(land);
  const style = featureStyle(feature, land.grain, page.palette);
  const aside = sort === 'island' ? Math.sqrt(feature.size) * 0.75 : land.grain * (sort === 'mountains' ? 0.31 : 0.2);
  const shifts = sort === 'mountains' ? [-1.4, 0.85, 1.3] : [0, -1, 1];
  const tilts = sort === 'mountains' || sort === 'sea' ? [0, 1, -1, 2, -2, 3, -3, 4, -4] : [0, 1, -1, 2, -2];

  const tries: Try[] = [];
  for (const shrink of sort === 'sea' ? [1, 0.75, 0.55] : [1, 0.8]) {
    const size = style.size * shrink;
    const sized = { ...style, size };
    const half = widthOf(sized) / 2 + size * 0.4;
    hearts.slice(0, sort === 'sea' ? 7 : 4).forEach((heart, rank) => {
      for (const tilt of tilts) {
        const turn = heading(tilt * 0.048);
        for (const shift of shifts) {
          const bow = half * (shift > 0 ? -0.13 : 0.13);
          const along = times(9, (i) => {
            const share = i / 4 - 1;
            return add(heart, rotate([share * half, shift * aside + bow * (share * share - 0.4)], turn));
          });
          const off = sum(along, (point) => misfit(sort, ground.terrainAt(point))) / along.length;
          const fault = off + rank * 0.025 + Math.abs(tilt) * 0.035 + Math.abs(shift) * 0.05 + (1 - shrink) * 0.5;
          if (off < (sort === 'lake' ? 0.9 : 0.62)) tries.push({ label: labelAt(sized, along[4]!, along), fault });
        }
      }
    });
  }
  const likeliest = tries.sort((a, b) => a.fault - b.fault).slice(0, 24);
  for (const attempt of likeliest) attempt.fault += crossings(page, attempt.label) * 1.5;
  const label = claimBest(page, likeliest) ?? claimBest(page, tries);
  // Letters are set on the line's legs, so a long leg would show as a kink.
  return label && { ...label, along: roundedOff(label.along!, 3) };
}

function riverLabel(page: Page, { id, name }: Feature): Label | undefined {
  const { streams, grain } = page.chart.land;
  const course = streams.find(({ river }) => river === id);
  if (!course) return undefined;
  const ground = groundOf(page.chart.land);
  const style: Style = {
    text: name,
    size: grain * 0.095,
    face: 'italic',
    spacing: 0.06,
    color: page.palette.waterInk,
    halo: page.palette.land,
  };
  const run = widthOf(style) + style.size;
  const ruler = new Ruler(relaxed(evened(course.path, grain * 0.05), 22));
  const tries: Try[] = [];
  for (let from = ruler.length * 0.12; from + run < ruler.length; from += Math.max(run / 3, ruler.length / 20)) {
    const stretch = evened(ruler.between(from, from + run), run / 14);
    if (stretch[0]![0] > stretch.at(-1)![0]) stretch.reverse();
    const [first, last] = [stretch[0]!, stretch.at(-1)!];
    const bend = 1 - distance(first, last) / run;
    for (const side of bend < 0.05 ? [-1, 1] : []) {
      const along = movedAside(stretch, side * grain * 0.1);
      const label = { ...style, along, at: along[along.length >> 1]! };
      const rough =
        along.filter((point) => !['plains', 'desert', 'marsh'].includes(ground.terrainAt(point))).length / along.length;
      const isWet = along.some((point) => isWater(ground.terrainAt(point)));
      if (!isWet)
        tries.push({
          label,
          fault: bend * 12 + (Math.abs(last[1] - first[1]) / run) * 0.4 + crossings(page, label) * 2 + rough * 0.4,
        });
    }
  }
  return claimBest(page, tries);
}

/** As near the top of the hex as is free. At its very foot it would be in line with the next row's, and taken for one. */
export function hexLabel(page: Page, id: string): Label | undefined {
  const { chart, palette, written } = page;
  const centre = hexCentre(chart, id);
  const ground = groundOf(chart.land);
  const size = Math.sqrt(chart.hexMiles * chart.land.grain) * 0.072;
  const spots = [-0.42, -0.3, -0.16, 0, 0.16].map((down) => add(centre, [0, down * chart.hexMiles]));
  const labels = spots.map((at): Label => {
    const afloat = isWater(ground.terrainAt(at));
    return {
      text: hexNumber(id),
      at,
      size,
      color: afloat ? palette.ripple : blend(palette.scrub, palette.ink, 0.25),
      halo: afloat ? palette.depths[0] : palette.land,
    };
  });
  return labels.find((label) => written.claim(label));
}
