import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import type { Drawing } from '../drawing/drawing.ts';
import { THEMES, type ThemeName } from '../drawing/theme.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { finishBlocks, finishSection, withNames, type Finish } from '../sheet/finish.ts';
import { allSections, type Block, type Section, type Sheet } from '../sheet/sheet.ts';
import { inUnits, type Units } from '../sheet/units.ts';
import type { DrawOptions, Kind, Knowledge, MapEntry, PlayerView, Presenter } from './kind.ts';
import type { Place } from './model.ts';
import { thingsIn } from './things.ts';

export interface PresentOptions {
  book: Rulebook;
  units?: Units;
  /** Present only what the players may see, given what they know. */
  players?: Knowledge;
  /** What the wider campaign adds for the GM: blocks under a section, and names from other places. */
  beyond?: { asides(id: string): Block[]; nameOf(id: string): string | undefined };
}

export type MapOptions = Omit<DrawOptions, 'theme'> & { map?: string; theme?: ThemeName };

/** A place as one audience sees it. Formats and screens are given this, and never the place itself. */
export interface Presentation {
  data: Place | PlayerView;
  units: Units;
  maps: MapEntry[];
  sheet(): Sheet;
  /** The section for any id, whether or not the sheet lists it. */
  entry(id: string): Section | undefined;
  /** Names the mentions in text from elsewhere, such as a scene in play. */
  finish(blocks: Block[]): Block[];
  draw(options?: MapOptions): Drawing;
}

export function present(kind: Kind, place: Place, options: PresentOptions): Presentation {
  if (options.players) return presentView(kind, kind.redact(place, options.players, options.book), options);
  return presentWith(kind.gm, place, options, place.notes);
}

/** For a screen that is sent the players' view and nothing more. */
export function presentView(kind: Kind, view: PlayerView, { book, units }: PresentOptions): Presentation {
  return presentWith(kind.players, view, { book, units }, {});
}

function presentWith<Data extends Place | PlayerView>(
  presenter: Presenter<Data>,
  data: Data,
  { book, units = 'feet', beyond }: PresentOptions,
  notes: Place['notes'],
): Presentation {
  const things = once(() => thingsIn(data));
  const minorEntry = (id: string): Section | undefined => presenter.entry?.(data, id, book);
  const described = once(() => withNoted(presenter.describe(data, book), Object.keys(notes), minorEntry));
  const sections = once(() => new Map(allSections(described()).map((section) => [section.id, section])));
  const finish: Finish = {
    units,
    nameOf: (id) => things().get(id)?.name ?? beyond?.nameOf(id),
    hasSection: (id) => sections().has(id),
    asides: (id) => beyond?.asides(id) ?? [],
    note: (id) => (Object.hasOwn(notes, id) ? notes[id] : undefined),
  };
  const maps = presenter.maps(data);
  return {
    data,
    units,
    maps,
    sheet: once(() => finishSection(described(), finish)),
    entry(id) {
      const section = sections().get(id) ?? minorEntry(id);
      return section && finishSection(section, finish);
    },
    finish: (blocks) => finishBlocks(blocks, finish),
    draw({ map, theme = 'parchment', ...options } = {}) {
      const drawing = presenter.draw(
        data,
        chosenMap(maps, map, options.layer).id,
        {
          ...options,
          theme: THEMES[theme],
        },
        book,
      );
      return { ...drawing, subtitle: drawing.subtitle && withNames(inUnits(drawing.subtitle, units), finish.nameOf) };
    },
  };
}

/** Something too minor for the sheet, such as a house, joins it once the GM has written a note on it. */
function withNoted(sheet: Sheet, noted: string[], minorEntry: (id: string) => Section | undefined): Sheet {
  if (noted.length === 0) return sheet;
  const known = new Set(allSections(sheet).map(({ id }) => id));
  const sections = noted.flatMap((id) => (known.has(id) ? [] : (minorEntry(id) ?? [])));
  if (sections.length === 0) return sheet;
  const further: Section = { id: 'further-notes', title: 'Further notes', body: () => [], sections };
  return { ...sheet, sections: [...(sheet.sections ?? []), further] };
}

function chosenMap(maps: MapEntry[], id: string | undefined, layer: string | undefined): MapEntry {
  if (maps.length === 0) throw new BadInput('This place was rolled without a map. Roll it again without --no-map.');
  const map = id === undefined ? maps[0] : maps.find((entry) => entry.id === id);
  if (!map)
    throw new BadInput(
      `There is no map ${quoted(id ?? '')}.${nearestHint(
        id ?? '',
        maps.map((entry) => entry.id),
      )}`,
    );
  const layers = map.layers?.map((entry) => entry.id) ?? [];
  if (layer !== undefined && !layers.includes(layer))
    throw new BadInput(
      `This map has no layer ${quoted(layer)}. ${layers.length > 0 ? `Ask for ${listed(layers, 'or')}.` : "Only a city's has layers."}`,
    );
  return map;
}

function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
