// The players' window has a worker of its own, with no campaign in it: only the view that it was sent.
import { loadKind } from '../../../catalog/kinds.ts';
import type { Target } from '../../../drawing/drawing.ts';
import type { ThemeName } from '../../../drawing/theme.ts';
import type { MapEntry, PlayerView } from '../../../place/kind.ts';
import { presentView, type Presentation } from '../../../place/present.ts';
import { allSections } from '../../../sheet/sheet.ts';
import { loadBook } from '../books.ts';
import { mountDrawing, type MapInfo } from '../easel.ts';
import { recent } from '../recent.ts';

export interface Sight {
  name: string;
  /** The name of the street or room where the party is. */
  where?: string;
  map?: { id: string; info: MapInfo; layers: MapEntry['layers']; party: Target[]; isCity: boolean };
}

interface Look {
  spot?: string;
  layer?: string;
  theme: ThemeName;
}

let held: Promise<Presentation | undefined> = Promise.resolve(undefined);
const drawings = recent<ReturnType<Presentation['draw']>>(2);

export async function hold(json: Blob): Promise<void> {
  await (held = presented(json));
}

async function presented(json: Blob): Promise<Presentation | undefined> {
  const view = JSON.parse(await json.text()) as PlayerView | null;
  if (!view) return undefined;
  return presentView(await loadKind(view.kind), view, { book: await loadBook([], view.kind) });
}

export async function sight({ spot, layer: wanted, theme }: Look): Promise<Sight | undefined> {
  const view = await held;
  if (!view) return undefined;
  const { name, kind } = view.data;
  const where = spot === undefined ? undefined : view.entry(spot)?.title;
  const entry = (kind !== 'city' && mapHolding(view, spot)) || view.maps[0];
  if (!entry) return { name, where };
  const layer = entry.layers?.find(({ id }) => id === wanted)?.id;
  const drawing = drawings([view, entry.id, layer, theme], () => view.draw({ map: entry.id, layer, theme }));
  const party = drawing.targets.filter(({ id }) => id === spot);
  const info = mountDrawing('screen', drawing);
  return { name, where, map: { id: entry.id, info, layers: entry.layers, party, isCity: kind === 'city' } };
}

function mapHolding(view: Presentation, spot: string | undefined): MapEntry | undefined {
  const holder = allSections(view.sheet()).findLast(
    (section) => section.map !== undefined && allSections(section).some(({ id }) => id === spot),
  );
  return view.maps.find(({ id }) => id === holder?.map);
}
