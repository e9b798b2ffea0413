// Chooses the places of an export, and presents each to its audience.
import { BadInput } from '../base/errors.ts';
import { figure } from '../base/grammar.ts';
import { entryIn } from '../campaign/campaign.ts';
import type { Campaign } from '../campaign/model.ts';
import { rollOpening, withChild } from '../campaign/openings.ts';
import { placeAsPlayed } from '../campaign/play/as-played.ts';
import { knowledgeOf } from '../campaign/play/state.ts';
import { beyondOf } from '../campaign/region/beyond.ts';
import { loadKind } from '../catalog/kinds.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Place } from '../place/model.ts';
import { present } from '../place/present.ts';
import { allSections, WHOLE_PLACE } from '../sheet/sheet.ts';
import type { Units } from '../sheet/units.ts';
import { inTurn, type Chapter, type ExportOptions, type Volume } from './job.ts';

const MOST_OPENED = 300;

export interface Scope extends Pick<ExportOptions, 'progress'> {
  /** The id of one place; by default the whole campaign. */
  place?: string;
  /** Adds the places that it opens into, rolling any that have not been opened yet. */
  places?: (place: Place) => boolean;
  player?: boolean;
  units?: Units;
  bookOf(place: Place): Rulebook | Promise<Rulebook>;
}

export async function volumeOf(saved: Campaign, scope: Scope): Promise<Volume> {
  const { place: only, player } = scope;
  const roots = only === undefined ? Object.keys(saved.places).filter((id) => !hasParent(saved, id)) : [only];
  if (roots.length === 0) throw new BadInput('This campaign has no places yet. Add one first.');
  const gathered = roots.filter((id) => scope.places?.(entryIn(saved, id).place));
  const campaign = player ? saved : await withOpened(saved, gathered, scope);
  const children = Map.groupBy(Object.keys(campaign.places), (id) => campaign.places[id]!.parent?.place);
  const chapters: Chapter[] = [];
  // Players are given a place that lies behind another only once they have been in it.
  const isShown = (id: string): boolean => !player || (knowledgeOf(campaign, id).seen ?? []).length > 0;
  const add = async (id: string, deep: boolean, from?: Chapter['from'], region?: number): Promise<void> => {
    const { kind } = entryIn(campaign, id).place;
    const home = kind === 'region' ? chapters.length : region;
    const view = await presented(campaign, id, scope, home);
    const chapter = chapters.push({ view, from }) - 1;
    const inner = deep ? (children.get(id) ?? []).filter((child) => !roots.includes(child) && isShown(child)) : [];
    const sections = new Set(inner.length > 0 && !player ? allSections(view.sheet()).map((each) => each.id) : []);
    for (const child of inner) await add(child, deep, { chapter, section: wayTo(campaign, child, sections) }, home);
  };
  for (const id of roots) await add(id, only === undefined || gathered.includes(id));
  return only === undefined
    ? { title: saved.name, chapters, campaign: player ? undefined : saved }
    : { title: chapters[0]!.view.data.name, chapters };
}

function hasParent({ places }: Campaign, id: string): boolean {
  const { parent } = places[id]!;
  return parent !== undefined && Object.hasOwn(places, parent.place);
}

async function withOpened(saved: Campaign, ids: string[], scope: Scope): Promise<Campaign> {
  const opened = new Set(Object.values(saved.places).map(({ parent }) => `${parent?.place} ${parent?.opening}`));
  const waiting = ids.flatMap((id) => {
    const { place } = entryIn(saved, id);
    return place.openings
      .filter((opening) => !opened.has(`${id} ${opening.id}`))
      .map((opening) => ({ id, place, opening }));
  });
  if (waiting.length > MOST_OPENED) {
    throw new BadInput(
      `This would roll ${figure(waiting.length)} places, and the limit for one export is ${MOST_OPENED}. Export it without its places (--no-places), and each place as you need it.`,
    );
  }
  let campaign = saved;
  for await (const { id, place, opening } of inTurn(waiting, (next) => `Rolling ${next.opening.name}`, scope))
    campaign = withChild(campaign, id, opening.id, await rollOpening(opening, await scope.bookOf(place)));
  return campaign;
}

/** `region` is the chapter of the region that the place stands in, if the volume has it. */
async function presented(campaign: Campaign, id: string, scope: Scope, region?: number): Promise<Chapter['view']> {
  const place = placeAsPlayed(campaign, id);
  const [kind, book] = await Promise.all([loadKind(place.kind), scope.bookOf(place)]);
  if (scope.player) return present(kind, place, { book, units: scope.units, players: knowledgeOf(campaign, id) });
  const linkTo = region === undefined ? undefined : (spot: string): string => `#${region}/${spot}`;
  const beyond = await beyondOf(() => campaign, id, { book: () => book, linkTo });
  return present(kind, place, { book, units: scope.units, beyond });
}

/** Which of the sections of its parent's key tells of the way to a place. */
function wayTo(campaign: Campaign, id: string, sections: Set<string>): string {
  const parent = entryIn(campaign, id).parent!;
  const opening = entryIn(campaign, parent.place).place.openings.find((each) => each.id === parent.opening);
  return [opening?.id, opening?.from].find((section) => sections.has(section ?? '')) ?? WHOLE_PLACE;
}
