// Chooses the places of an export, and presents each to its audience.
import { BadInput } from '../base/errors.ts';
import { figure } from '../base/grammar.ts';
import { groupBy } from '../base/lists.ts';
import { entryIn } from '../campaign/campaign.ts';
import type { Campaign } from '../campaign/model.ts';
import { rollOpening, withChild } from '../campaign/openings.ts';
import { knowledgeOf } from '../campaign/play/state.ts';
import { loadKind } from '../catalog/kinds.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Place } from '../place/model.ts';
import { present } from '../place/present.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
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
  const children = groupBy(Object.keys(campaign.places), (id) => campaign.places[id]!.parent?.place);
  const chapters: Chapter[] = [];
  const add = async (id: string, deep: boolean, from?: Chapter['from']): Promise<void> => {
    const chapter = chapters.push({ view: await presented(campaign, id, scope), from }) - 1;
    for (const child of deep ? (children.get(id) ?? []) : []) {
      if (!roots.includes(child) && !player)
        await add(child, deep, { chapter, section: wayTo(campaign, child, chapters[chapter]!) });
    }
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

async function presented(campaign: Campaign, id: string, scope: Scope): Promise<Chapter['view']> {
  const { place } = entryIn(campaign, id);
  const [kind, book] = await Promise.all([loadKind(place.kind), scope.bookOf(place)]);
  return present(kind, place, {
    book,
    units: scope.units,
    players: scope.player ? knowledgeOf(campaign, id) : undefined,
  });
}

/** The section of the parent's key that tells of the way to a place. */
function wayTo(campaign: Campaign, id: string, { view }: Chapter): string {
  const parent = entryIn(campaign, id).parent!;
  const opening = entryIn(campaign, parent.place).place.openings.find((each) => each.id === parent.opening);
  return [opening?.id, opening?.from].find((section) => section !== undefined && view.entry(section)) ?? WHOLE_PLACE;
}
