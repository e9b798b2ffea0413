// The key, a page at a time, so that the page never holds a great city's thousands of entries.
import { toString } from 'mdast-util-to-string';
import { cached, clamp } from '../../../base/lists.ts';
import type { City } from '../../../city/model.ts';
import type { Opening } from '../../../place/model.ts';
import type { Presentation } from '../../../place/present.ts';
import { allSections, type Block, type Section } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { entryOf } from '../desk.ts';
import { rulesOf, screenView, trailTo } from '../views.ts';

export type Heading = Pick<Section, 'id' | 'title' | 'mark' | 'tagline'>;

export interface Passage extends Heading {
  blocks: Block[];
  note: string;
}

export interface KeyPage extends Passage {
  placeId: string;
  trail: Heading[];
  previous?: Heading;
  next?: Heading;
  /** Some of the sections within it. Where there are few, short entries come with their text. */
  within: Passage[];
  /** Which rows these are of its sections, or of a long table such as an index. */
  paging: { from: number; total: number; step: number };
  openings: Opening[];
  /** On a place's first page, every other that has a note. */
  noted: Passage[];
  /** Whether it has parts to reroll or explain. */
  rolled: boolean;
  street: boolean;
}

export interface Hit extends Heading {
  /** The section that holds it. */
  under?: string;
  /** The words around the match. */
  excerpt?: string;
}

export interface Found {
  hits: Hit[];
  more: boolean;
  /** Writing out a great place's entries takes a while. Asking again goes on from here. */
  unfinished?: boolean;
}

const MOST_IN_FULL = 40;
const ROWS_A_PAGE = 100;
const MOST_HITS = 40;
const SEARCH_STINT_MS = 100;

const headingOf = ({ id, title, mark, tagline }: Section): Heading => ({ id, title, mark, tagline });

function noteOn(placeId: string, id: string): string {
  const { notes } = entryOf(placeId).place;
  return Object.hasOwn(notes, id) ? notes[id]! : '';
}

const notedIn = (placeId: string, view: Presentation): Section[] =>
  Object.keys(entryOf(placeId).place.notes).flatMap((id) => view.entry(id) ?? []);

/** A section that is gone, as after a reroll, gives way to the whole place. */
export async function page(placeId: string, id: string, units: Units, start: number): Promise<KeyPage> {
  const view = await screenView(placeId, units);
  const { kind } = await rulesOf(placeId);
  const { place } = entryOf(placeId);
  const section = view.entry(id) ?? view.sheet();
  const passage = (one: Section, full: boolean): Passage => ({
    ...headingOf(one),
    blocks: full ? one.body() : [],
    note: noteOn(placeId, one.id),
  });
  const trail = trailTo(view, section.id);
  const siblings = trail.at(-1)?.sections ?? [];
  const index = siblings.findIndex((one) => one.id === section.id);
  const [previous, next] =
    index < 0 ? [] : [siblings[index - 1], siblings[index + 1]].map((one) => one && headingOf(one));
  const { sections = [] } = section;
  const whole = passage(section, true);
  const total = Math.max(
    sections.length,
    ...whole.blocks.map((block) => (block.type === 'table' ? block.children.length - 1 : 0)),
  );
  const from = clamp(start, 0, Math.max(0, total - 1));
  const paged = <Row>(rows: Row[]): Row[] => (rows.length > ROWS_A_PAGE ? rows.slice(from, from + ROWS_A_PAGE) : rows);
  return {
    ...whole,
    blocks: whole.blocks.map((block) =>
      block.type === 'table' ? { ...block, children: [block.children[0]!, ...paged(block.children.slice(1))] } : block,
    ),
    placeId,
    trail: trail.map(headingOf),
    previous,
    next,
    within: paged(sections).map((one) => passage(one, one.entry === true && sections.length <= MOST_IN_FULL)),
    paging: { from, total, step: ROWS_A_PAGE },
    noted: (trail.length === 0 ? notedIn(placeId, view) : [])
      .filter((one) => one.id !== section.id)
      .map((one) => passage(one, false)),
    rolled: kind.parts(place, section.id).length > 0,
    street: place.kind === 'city' && (place as City).streets.some((street) => street.id === section.id),
    openings: place.openings.filter((opening) => [opening.from, opening.id].includes(section.id)),
  };
}

const texts = new WeakMap<Section, string>();
const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

function textOf(node: object): string {
  const { type, children } = node as { type: string; children?: object[] };
  return children && type !== 'paragraph' && type !== 'tableCell' ? children.map(textOf).join(' ') : toString(node);
}

/** The sections that hold every word: first those that have them in their title, then in their text or note. */
export async function search(placeId: string, query: string, units: Units): Promise<Found> {
  const view = await screenView(placeId, units);
  const words = folded(query).split(/\s+/).filter(Boolean);
  const holdsAll = (text: string): boolean => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
  const hitFor = (section: Section, excerpt?: string): Hit => ({
    ...headingOf(section),
    under: trailTo(view, section.id).slice(1).at(-1)?.title,
    excerpt,
  });
  const sections = allSections(view.sheet());
  const titled = new Set(
    sections.filter(({ title, mark = '' }) => holdsAll(`${mark} ${title}`)).slice(0, MOST_HITS + 1),
  );
  const hits = [...titled].map((section) => hitFor(section));
  const listed = new Set(sections.map(({ id }) => id));
  const noted = notedIn(placeId, view).filter(({ id }) => !listed.has(id));
  let until: number | undefined;
  for (const section of [...noted, ...sections]) {
    if (hits.length > MOST_HITS) break;
    if (titled.has(section)) continue;
    if (listed.has(section.id) && !texts.has(section)) {
      until ??= performance.now() + SEARCH_STINT_MS;
      if (performance.now() > until) return { hits, more: false, unfinished: true };
    }
    const body = cached(texts, section, () => section.body().map(textOf).join(' '));
    const text = `${section.tagline ?? ''} ${body} ${noteOn(placeId, section.id)}`.trim();
    if (holdsAll(`${section.title} ${text}`)) hits.push(hitFor(section, excerptOf(text, words)));
  }
  return { hits: hits.slice(0, MOST_HITS), more: hits.length > MOST_HITS };
}

function excerptOf(text: string, words: string[]): string {
  const at = words.map((word) => folded(text).indexOf(word)).find((index) => index >= 0) ?? 0;
  const from = at < 40 ? 0 : text.lastIndexOf(' ', at - 30) + 1;
  const to = text.indexOf(' ', at + 70);
  return `${from > 0 ? '…' : ''}${to < 0 ? text.slice(from) : `${text.slice(from, to)}…`}`;
}
