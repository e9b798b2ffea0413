// The players' region: the land and its settlements, and of the sites only what they have heard or found.
import { listed, sentence } from '../base/grammar.ts';
import type { Point } from '../geometry/point.ts';
import type { Climate, Form, Terrain } from '../pack/region-terms.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Knowledge, PlayerView } from '../place/kind.ts';
import { blocks, bullets, mention, paragraph } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Section, type Sheet } from '../sheet/sheet.ts';
import { REGION_MAP } from './describe.ts';
import type { Chart, Mark } from './draw/chart.ts';
import { hexAt, hexCentre, hexNumber } from './hexes.ts';
import { hexKey, taleKey } from './marks.ts';
import type { Region, Spot } from './model.ts';
import { openingOf } from './places/look-up.ts';
import { featureIn, featureLine, hexLine, hexTitle, landLine } from './words.ts';

interface KnownPlace extends Mark {
  /** The tales that they have heard of it, or how it looks if they know where it is. */
  notes: string[];
  /** They know its hex, though not the spot. */
  hexKnown: boolean;
}

export interface RegionView extends PlayerView, Chart {
  kind: 'region';
  form: Form;
  climate: Climate;
  marks: KnownPlace[];
  hexes: { id: string; terrain: Terrain; features: string[]; sight?: string }[];
}

/** The last hex that is `seen` is the one that the party is in. */
export function redactRegion(region: Region, known: Knowledge): RegionView {
  const { name, radius, hexMiles, form, climate, land, roads } = region;
  const [seen, found] = [new Set(known.seen), new Set(known.found)];
  const hexIds = new Set(region.hexes.map(({ id }) => id));
  const marks = region.places
    .flatMap((spot) => knownPlace(region, spot, seen, found) ?? [])
    // Neither order nor numbering may tell of the places that are left out.
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0] || (a.name < b.name ? -1 : 1))
    .map((place, index) => ({ id: `place-${index + 1}`, ...place }));
  const { bounds, grain, grid, cover, shores, streams, features } = land;
  return {
    kind: 'region',
    player: true,
    name,
    radius,
    hexMiles,
    form,
    climate,
    land: { bounds, grain, grid, cover, shores, streams, features },
    roads,
    marks,
    hexes: region.hexes.map(({ id, terrain, features: within, sight }) => ({
      id,
      terrain,
      features: within,
      ...(seen.has(id) && { sight }),
    })),
    party: known.seen?.findLast((id) => hexIds.has(id)),
  };
}

function knownPlace(
  region: Region,
  spot: Spot,
  seen: Set<string>,
  found: Set<string>,
): Omit<KnownPlace, 'id'> | undefined {
  const { id, sort, lore } = spot;
  const place = { name: openingOf(region, spot).name, sort };
  if (!lore || seen.has(id))
    return {
      ...place,
      at: spot.at,
      standing: lore?.exists === false ? 'false' : 'sure',
      notes: [spot.approach],
      hexKnown: true,
    };
  const notes = lore.tales.filter((_, tale) => found.has(taleKey(id, tale)));
  const hexKnown = found.has(hexKey(id));
  if (!lore.common && !hexKnown && !found.has(id) && notes.length === 0) return undefined;
  return {
    ...place,
    at: hexKnown ? withinHex(region, spot.hex, lore.reputed) : lore.reputed,
    standing: 'rumoured',
    notes,
    hexKnown,
  };
}

/** Near the hex's middle, on the side where rumour had it, so that two places in one hex do not meet. */
function withinHex(region: Region, hex: string, [x, y]: Point): Point {
  const [middleX, middleY] = hexCentre(region, hex);
  return [middleX + (x - middleX) * 0.35, middleY + (y - middleY) * 0.35];
}

export function describeView(view: RegionView, book: Rulebook): Sheet {
  const groups = [
    { id: 'places', title: 'Known places', marks: view.marks.filter(({ standing }) => standing !== 'rumoured') },
    { id: 'rumours', title: 'Rumoured places', marks: view.marks.filter(({ standing }) => standing === 'rumoured') },
  ];
  return {
    id: WHOLE_PLACE,
    title: view.name,
    map: REGION_MAP,
    body: () =>
      blocks(paragraph(landLine(view, book)), view.party && paragraph(`You are in hex ${hexNumber(view.party)}.`)),
    sections: groups
      .filter(({ marks }) => marks.length > 0)
      .map(({ id, title, marks }) => ({
        id,
        title,
        body: () => [],
        sections: marks.map((mark) => markSection(view, mark)),
      })),
  };
}

function markSection(view: RegionView, { id, name, sort, at, standing, notes, hexKnown }: KnownPlace): Section {
  const hex = hexNumber(hexAt(view, at) ?? '');
  const where = {
    sure: `In hex ${hex}.`,
    false: `You searched hex ${hex}, and it is not there.`,
    rumoured: hexKnown ? `Somewhere in hex ${hex}.` : `Said to lie in or near hex ${hex}.`,
  };
  return {
    id,
    title: name,
    tagline: sort,
    entry: true,
    body: () =>
      standing === 'rumoured'
        ? blocks(paragraph(where.rumoured), notes.length > 0 && bullets(notes))
        : [paragraph([where[standing], ...notes].join(' '))],
  };
}

/** A hex or a feature of the land. */
export function viewEntry(view: RegionView, id: string): Section | undefined {
  const feature = featureIn(view.land, id);
  if (feature) return { id, title: feature.name, body: () => [paragraph(sentence(featureLine(feature, view.land)))] };
  const hex = view.hexes.find((other) => other.id === id);
  if (!hex) return undefined;
  const here = view.marks.filter((mark) => mark.hexKnown && hexAt(view, mark.at) === id);
  const parts = [hex.sight, hexLine(view.land, hex), here.length > 0 && `Here: ${listed(here.map(mention))}.`].filter(
    Boolean,
  );
  return {
    id,
    title: hexTitle(id),
    tagline: hex.terrain,
    body: () => blocks(parts.length > 0 && paragraph(parts.join(' '))),
  };
}
