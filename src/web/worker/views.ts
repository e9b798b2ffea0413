import { cached } from '../../base/lists.ts';
import { packsFor, packsInForce } from '../../campaign/packs.ts';
import { placeAsPlayed } from '../../campaign/play/as-played.ts';
import { beyondOf, type Beyond } from '../../campaign/region/beyond.ts';
import type { Rules } from '../../campaign/reroll.ts';
import type { Place } from '../../place/model.ts';
import { present, type Presentation } from '../../place/present.ts';
import type { Section } from '../../sheet/sheet.ts';
import type { Units } from '../../sheet/units.ts';
import { REGION_LINK } from '../region/links.ts';
import { loadBook, loadRules } from './books.ts';
import { campaign, entryOf } from './desk.ts';
import { recent } from './recent.ts';

/** A place's kind, and the book that it was rolled with. */
export async function rulesOf(placeId: string): Promise<Rules> {
  const { place } = entryOf(placeId);
  return loadRules(place.kind, packsFor(campaign(), place.recipe));
}

/** The GM's view of a place, notes and all. */
export function presentForGm(place: Place, { kind, book }: Rules, units: Units, beyond?: Beyond): Presentation {
  return present(kind, place, { book, units, beyond });
}

/** What a place's region adds to its key, if it has one. */
export function beyondPlace(placeId: string): Promise<Beyond | undefined> {
  return beyondOf(campaign, placeId, {
    book: () => loadBook(packsInForce(campaign())),
    linkTo: (spot) => `#${REGION_LINK}${spot}`,
  });
}

const views = recent<Presentation>(3);

/** The GM's view without notes, which the screen shows apart. So typing one describes and draws nothing again. */
export async function screenView(placeId: string, units: Units): Promise<Presentation> {
  const [rules, beyond] = await Promise.all([rulesOf(placeId), beyondPlace(placeId)]);
  const { notes: _apart, ...rest } = placeAsPlayed(campaign(), placeId);
  return views([rules.book, units, beyond && placeId, ...Object.values(rest)], () =>
    presentForGm({ ...rest, notes: {} }, rules, units, beyond),
  );
}

const outlines = new WeakMap<Presentation, Map<string, Section>>();

/** The sections that hold the section `id`, from the whole sheet inward. One too minor for the sheet, such as a building, is in the first that it mentions. */
export function trailTo(view: Presentation, id: string): Section[] {
  if (id === view.sheet().id) return [];
  const parents = cached(outlines, view, () => parentsIn(view.sheet()));
  const parent = parents.get(id) ?? firstMentioned(view, id) ?? view.sheet();
  return [...trailTo(view, parent.id), parent];
}

function firstMentioned(view: Presentation, id: string): Section | undefined {
  const [opening] = view.entry(id)?.body() ?? [];
  const link = opening?.type === 'paragraph' ? opening.children.find((node) => node.type === 'link') : undefined;
  return link && view.entry(link.url.slice(1));
}

function parentsIn(section: Section, parents = new Map<string, Section>()): Map<string, Section> {
  for (const inner of section.sections ?? []) parentsIn(inner, parents.set(inner.id, section));
  return parents;
}
