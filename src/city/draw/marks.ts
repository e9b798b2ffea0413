// What the rules put on the map. It is all read from the streets, so it follows a GM's edits.
import { cached, clamp, maxBy } from '../../base/lists.ts';
import type { Circle, Label, Layer } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { placedLayer } from '../../drawing/transform.ts';
import { grown } from '../../geometry/box.ts';
import { isWithin } from '../../geometry/convex.ts';
import { midway } from '../../geometry/path.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { centreOf, regularPolygon, signedArea } from '../../geometry/polygon.ts';
import type { Building } from '../ground/model.ts';
import { isOpenSpace } from '../ground/plan.ts';
import type { MapStreet } from './input.ts';
import { inkOn } from './palette.ts';
import { HOUSE_LINE, toScale, type Painted, type Scene } from './scene.ts';
import type { Space } from '../../drawing/space.ts';
import { SYMBOL_NAMES, symbolsIn, type SymbolName } from './symbols.ts';
import type { Tint } from './tints.ts';

export const middleOf = (street: MapStreet): Point =>
  isOpenSpace(street) ? centreOf(street.path) : midway(street.path).at;

const BURNED_HOUSES = 3;

export interface Marks extends Painted {
  /** Painted here, in place of their roofs. */
  ruined: Set<Building>;
  labels: Label[];
}

export function paintMarks(scene: Scene, tint: Tint, showsFronts: boolean, space: Space): Marks {
  const radius = toScale(scene, 170, 7.5, 15);
  const courts = paintCourts(scene, tint, radius * (tint.tension ? 0.8 : 0.4), space);
  const spots = new Map<SymbolName, Point[]>();
  const mark = (name: SymbolName, wanted: Point): void => {
    const nearby = [wanted, ...[2, 3.5, 6].flatMap((far) => regularPolygon(wanted, radius * far, 6, 0.875))];
    const at = nearby.find((spot) => space.isFree(spot, radius * 0.9)) ?? wanted;
    space.take(at, radius * 0.9);
    cached(spots, name, (): Point[] => []).push(at);
  };
  const { burned, empty } = markStreets(scene, showsFronts, mark);

  const symbols = symbolsIn(scene.palette);
  const used = SYMBOL_NAMES.filter((name) => spots.has(name));
  const stamped = (layer: Layer, at: Point[]): Layer => ({
    ...placedLayer(layer, [0, 0], radius / 10),
    shapes: at.flatMap((spot) => placedLayer(layer, spot, radius / 10).shapes),
  });
  return {
    ruined: new Set([...burned, ...empty]),
    layers: [
      ...paintRuins(scene, burned, empty),
      ...courts.layers,
      ...used.flatMap((name) => symbols[name].layers.map((layer) => stamped(layer, spots.get(name)!))),
    ],
    labels: courts.labels,
    legend: [...courts.legend, ...used.map((name) => symbols[name])],
  };
}

function markStreets(
  { city, streets, buildings }: Scene,
  showsFronts: boolean,
  mark: (name: SymbolName, at: Point) => void,
): Record<'burned' | 'empty', Building[]> {
  const having = (modifier: MapStreet['modifiers'][number]): MapStreet[] =>
    streets.filter(({ modifiers }) => modifiers.includes(modifier));
  const blighted = new Set([...having('burned'), ...having('unoccupied')].map(({ id }) => id));
  const houses = Map.groupBy(
    buildings.filter(({ street, farm }) => blighted.has(street) && !farm),
    ({ street }) => street,
  );
  const nearestFirst = (street: MapStreet): Building[] => {
    const middle = middleOf(street);
    return (houses.get(street.id) ?? []).toSorted(
      (a, b) => distance(a.outline[0]!, middle) - distance(b.outline[0]!, middle),
    );
  };

  for (const street of streets) if (street.mark) mark(street.mark, middleOf(street));
  const burned = having('burned').flatMap((street) => {
    mark('burned', middleOf(street));
    return nearestFirst(street).slice(0, BURNED_HOUSES);
  });
  const empty = having('unoccupied').flatMap((street) => {
    const candidates = nearestFirst(street)
      .filter((house) => !burned.includes(house))
      .slice(0, 12);
    const mansion = maxBy(candidates, ({ outline }) => signedArea(outline));
    mark('unoccupied', mansion ? centreOf(mansion.outline) : middleOf(street));
    return mansion ?? [];
  });

  const guarded = new Set(having('guardhouse').map(({ id }) => id));
  for (const { at, streets: watched } of city.guardhouses)
    if (watched.some((id) => guarded.has(id))) mark('guardhouse', at);
  const atJunctions = new Set(city.guardhouses.flatMap((guardhouse) => guardhouse.streets));
  for (const street of having('guardhouse')) if (!atJunctions.has(street.id)) mark('guardhouse', middleOf(street));

  if (showsFronts) for (const street of streets) if (typeof street.front === 'number') mark('front', middleOf(street));
  return { burned, empty };
}

function paintRuins({ palette }: Scene, burned: Building[], empty: Building[]): Layer[] {
  const outlines = (buildings: Building[]): Point[][] => buildings.map(({ outline }) => outline);
  return [
    {
      shapes: outlines(burned),
      fill: blend(palette.shadow, palette.yard, 0.42),
      stroke: palette.ink,
      width: HOUSE_LINE * 2.2,
      dash: [7, 3, 3, 2],
      sharp: true,
    },
    {
      shapes: outlines(empty),
      fill: palette.paper,
      stroke: palette.ink,
      width: HOUSE_LINE * 1.3,
      dash: [2.5, 1.8],
      sharp: true,
    },
  ];
}

/** Courts are too small to see, so each has a ring; on a layer of tension, a disc with its T. */
function paintCourts(scene: Scene, tint: Tint, usual: number, space: Space): Painted & { labels: Label[] } {
  const { streets, palette } = scene;
  const largest = toScale(scene, 170, usual * 1.2, 70);
  const rings = new Map<string, Circle[]>();
  const labels: Label[] = [];
  // The tensest have first call on room for their figures.
  for (const street of streets.filter(({ kind }) => kind === 'court').sort((a, b) => b.tension - a.tension)) {
    const at = centreOf(street.path);
    const fill = tint.roadway?.(street) ?? palette.floor;
    const tension = tint.tension?.(street);
    // The worst must stand out even on the map of a great city.
    const radius = tension === undefined ? usual : usual + (largest - usual) * clamp((tension - 4) / 4, 0, 1);
    cached(rings, fill, (): Circle[] => []).push({ at, radius });
    if (tension !== undefined && isWithin(grown(scene.bounds, -radius), at) && space.isFree(at, radius * 0.85))
      labels.push({
        text: String(tension),
        at,
        size: radius * (tension > 9 ? 1.1 : 1.5),
        face: 'bold',
        color: inkOn(fill),
      });
    space.take(at, radius);
  }
  const ring = (shapes: Circle[], fill: string, size: number): Layer =>
    tint.tension
      ? { shapes, fill, stroke: palette.ink, width: size * 0.12 }
      : { shapes, fill, stroke: palette.accent, width: size * 0.42 };
  return {
    layers: [...rings]
      .reverse()
      .map(([fill, shapes]) => ({ ...ring(shapes, fill, usual), minZoom: tint.tension ? 0 : 0.3 })),
    labels,
    legend:
      rings.size > 0 ? [{ text: 'Court', layers: [ring([{ at: [0, 0], radius: 5.5 }], palette.floor, 5.5)] }] : [],
  };
}
