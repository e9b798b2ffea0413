import type { Drawing, Target } from '../../../drawing/drawing.ts';
import { boxAround, type Box } from '../../../geometry/box.ts';
import type { MapEntry } from '../../../place/kind.ts';
import type { KindName } from '../../../place/model.ts';
import type { MapOptions, Presentation } from '../../../place/present.ts';
import { allSections } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { mountDrawing, type MapInfo } from '../easel.ts';
import { giveWay } from '../pace.ts';
import { recent } from '../recent.ts';
import { screenView, trailTo } from '../views.ts';

export interface Marks {
  targets: Target[];
  box?: Box;
}

/** A place's map as it is on screen. */
export interface Plate {
  placeId: string;
  kind: KindName;
  maps: MapEntry[];
  /** None where the place was rolled without a map. */
  shown?: { id: string; layer?: string; info: MapInfo; marks: Marks };
  /** The side view, while it serves to pick another map. */
  picker?: { info: MapInfo; marks: Marks };
}

/** Past this many, the parts of a section are framed but not outlined. */
const MOST_MARKS = 40;
/** In feet. */
const PICKER_MARGIN = 5.5;
const drawings = recent<Drawing>(3);

function drawn(view: Presentation, options: MapOptions): Drawing {
  return drawings([view, JSON.stringify(options)], () => view.draw(options));
}

/** A city's quarters have maps of their own for paper. On screen, zooming in does better. */
function screenMaps({ data, maps }: Presentation): MapEntry[] {
  return data.kind === 'city' ? maps.slice(0, 1) : maps;
}

/** The side view, cut down to the tower itself and its levels' numbers. */
function pickerOf(view: Presentation, theme: MapOptions['theme']): Drawing {
  return drawings([view, 'picker', theme], () => {
    const side = view.draw({ theme });
    const numbers = side.labels.filter(({ text }) => /^[A-Z]?\d*$/.test(text));
    const size = Math.max(...numbers.map((label) => label.size));
    const points = [...side.targets.flatMap((target) => target.points), ...numbers.map(({ at }) => at)];
    const [left, , right] = boxAround(points, PICKER_MARGIN);
    return {
      ...side,
      labels: numbers.map((label) => ({ ...label, size })),
      bounds: [left, side.bounds[1], right, side.bounds[3]],
    };
  });
}

let platesAsked = 0;

/**
 * The map asked for, with the section `chosen` marked on it. A map or layer that the place lacks gives way to its first.
 * Nothing, if another has been asked for since.
 */
export async function plate(
  placeId: string,
  chosen: string,
  units: Units,
  options: MapOptions,
): Promise<Plate | undefined> {
  const turn = ++platesAsked;
  const view = await screenView(placeId, units);
  await giveWay();
  if (turn !== platesAsked) return undefined;
  const maps = screenMaps(view);
  const { kind } = view.data;
  const entry = maps.find(({ id }) => id === options.map) ?? maps[0];
  if (!entry) return { placeId, kind, maps };
  const layer = (entry.layers?.find(({ id }) => id === options.layer) ?? entry.layers?.[0])?.id;
  const side = entry !== maps[0] && kind === 'tower' && pickerOf(view, options.theme);
  const drawing = drawn(view, { ...options, map: entry.id, layer });
  const owner = allSections(view.sheet()).find(({ map }) => map === entry.id)?.id;
  const marks = chosen === owner ? { targets: [] } : marksOf(view, drawing, chosen);
  return {
    placeId,
    kind,
    maps,
    shown: { id: entry.id, layer, info: mountDrawing('main', drawing), marks },
    picker: side ? { info: mountDrawing('picker', side), marks: marksOf(view, side, owner ?? entry.id) } : undefined,
  };
}

function marksOf(view: Presentation, { targets }: Drawing, id: string): Marks {
  let found = targets.filter((target) => target.id === id);
  const section = found.length === 0 && id !== view.sheet().id && view.entry(id);
  if (section) {
    const within = new Set(allSections(section).map((inner) => inner.id));
    found = targets.filter((target) => within.has(target.id));
  }
  if (found.length === 0) return { targets: [] };
  return { targets: found.length > MOST_MARKS ? [] : found, box: boxAround(found.flatMap(({ points }) => points)) };
}

/** The id of the map that belongs with a section, if there is one besides the first. The whole place has the first. */
export async function mapOf(placeId: string, id: string, units: Units): Promise<string | undefined> {
  const view = await screenView(placeId, units);
  if (id === view.sheet().id || screenMaps(view).length < 2) return view.maps[0]?.id;
  return [...trailTo(view, id).slice(1), view.entry(id)].findLast((section) => section?.map)?.map;
}

/** The id of the section that belongs with a map. */
export async function sectionOf(placeId: string, mapId: string, units: Units): Promise<string | undefined> {
  const view = await screenView(placeId, units);
  return allSections(view.sheet()).find(({ map }) => map === mapId)?.id;
}
