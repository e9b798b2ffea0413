// What the Play panel shows of a city.
import { capitalised, percent } from '../../../base/grammar.ts';
import { minBy } from '../../../base/lists.ts';
import type { Asking, Going } from '../../../campaign/play/actions.ts';
import { askerOf, MATTER_TITLES } from '../../../campaign/play/asking.ts';
import { abroad, routesFor } from '../../../campaign/play/city.ts';
import type { Offer } from '../../../campaign/play/offers.ts';
import { progressIn, whereabouts } from '../../../campaign/play/state.ts';
import { buildingIndex } from '../../../city/buildings.ts';
import { middleOf } from '../../../city/draw/marks.ts';
import { findStreet } from '../../../city/find-street.ts';
import type { City, Street } from '../../../city/model.ts';
import { BadInput } from '../../../base/errors.ts';
import { distance, type Point } from '../../../geometry/point.ts';
import { riskText, routeLine } from '../../../play/city/describe.ts';
import { informantOdds, isVice } from '../../../play/city/informants.ts';
import { MATTERS, type Route } from '../../../play/city/model.ts';
import { paragraph } from '../../../sheet/blocks.ts';
import type { Block } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { campaign, entryOf } from '../desk.ts';
import { screenView } from '../views.ts';
import { playBook } from './play.ts';

type Named = { id: string; name: string };

export interface CityTable {
  token: Point;
  hasSewers: boolean;
  informant?: string;
  /** The nearest other street that has one. */
  nearestInformant?: Named;
  known?: boolean;
  /** Set where the street seems milder than it is. */
  exposed?: boolean;
  /** Plazas, gates, landmarks and inns, the nearest first. */
  haunts: Named[];
  openings: Named[];
  /** The GM's notes on this street, and on what stands in it. */
  notes: { id: string; about: string; text: string }[];
}

export interface Way {
  safest: boolean;
  label: string;
  detail: string;
  line: Point[];
  blocks: Block[];
}

const MOST_HAUNTS = 40;

/** An answer may be asked for just as the party leaves. */
function isInCity(): boolean {
  const at = whereabouts(campaign());
  return at !== undefined && entryOf(at.place).place.kind === 'city';
}

export async function here(units: Units): Promise<CityTable | undefined> {
  const at = whereabouts(campaign());
  if (!at || !isInCity()) return undefined;
  const [book, view] = await Promise.all([playBook(), screenView(at.place, units)]);
  if (whereabouts(campaign())?.place !== at.place) return undefined;
  const { id, city, street: streetId, sewer } = abroad(campaign(), book);
  const street = findStreet(city, streetId);
  const { known, found } = progressIn(campaign(), id);
  const token = middleOf(street);
  const gapTo = ({ path }: Street): number => distance(path[0]!, token);
  const nearest = minBy(
    city.streets.filter((other) => other.face.informant && other !== street),
    gapTo,
  );
  return {
    token,
    hasSewers: city.sewers.length > 0,
    informant: sewer ? undefined : street.face.informant?.name,
    nearestInformant: nearest && { id: nearest.id, name: nearest.name },
    known: street.truth.gang === undefined ? undefined : known.includes(street.id),
    exposed: street.front === null ? undefined : found.includes(street.id),
    haunts: hauntsOf(city, gapTo),
    openings: city.openings.filter(({ from }) => from === street.id),
    notes: Object.entries(city.notes)
      .filter(([noted]) => streetOf(id, noted)?.id === street.id)
      .map(([noted, text]) => ({ id: noted, about: view.entry(noted)?.title ?? '', text })),
  };
}

function hauntsOf(city: City, gapTo: (street: Street) => number): Named[] {
  const gaps = new Map(city.streets.map((street) => [street.id, gapTo(street)]));
  const plazas = city.streets.filter(({ kind }) => kind === 'plaza').map((plaza) => ({ ...plaza, street: plaza.id }));
  return [...plazas, ...city.gates, ...city.landmarks, ...city.premises.filter(({ id }) => city.inns.includes(id))]
    .sort((a, b) => gaps.get(a.street)! - gaps.get(b.street)!)
    .slice(0, MOST_HAUNTS)
    .map(({ id, name }) => ({ id, name }));
}

/** The street of whatever was chosen on the map or in the key, if it has one. */
export function streetOf(placeId: string, id: string): Named | undefined {
  const city = entryOf(placeId).place as City;
  const spot = [...city.gates, ...city.landmarks, ...city.premises].find((each) => each.id === id);
  const wanted = (spot ?? city.buildings[buildingIndex(city, id) ?? -1])?.street ?? id;
  const street = city.streets.find((each) => each.id === wanted);
  return street && { id: street.id, name: street.name };
}

/** The safest way first; or one way, where the shortest is as safe. */
export async function ways(going: Going, units: Units): Promise<{ ways: Way[]; refusal?: string }> {
  const book = await playBook();
  if (!isInCity()) return { ways: [] };
  const view = await screenView(whereabouts(campaign())!.place, units);
  const way = (label: string, route: Route): Way => ({
    safest: label === 'Safest',
    label,
    detail: `${Math.max(1, Math.round(route.minutes))} min · ${riskText(route.trouble).replace('under ', '<')}`,
    line: route.legs.flatMap(({ path }) => path),
    blocks: view.finish([paragraph(routeLine(route))]),
  });
  try {
    const { shortest, safest } = routesFor(campaign(), going, book);
    const alike = routeLine(shortest) === routeLine(safest);
    return { ways: alike ? [way('Walk', shortest)] : [way('Safest', safest), way('Shortest', shortest)] };
  } catch (error) {
    if (error instanceof BadInput) return { ways: [], refusal: error.message };
    throw error;
  }
}

/** Each matter, with who would ask and their chance. */
export async function questions(who: string | undefined): Promise<{ offers: Offer[]; victims: Named[] }> {
  const book = await playBook();
  if (!isInCity()) return { offers: [], victims: [] };
  const offers = MATTERS.filter((matter) => !(isVice(matter) && book.avoids('vice'))).map((matter): Offer => {
    const asking: Asking = { matter, who };
    const asker = askerOf(campaign(), asking, book);
    return {
      label: capitalised(MATTER_TITLES[matter]),
      detail: `${asker.name}, ${percent(informantOdds(book, asker, matter).success)}`,
      action: { do: 'ask', ...asking },
    };
  });
  return { offers, victims: abroad(campaign(), book).city.news.crimes.map(({ victim }) => victim) };
}
