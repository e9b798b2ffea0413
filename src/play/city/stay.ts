// P1 and P2: what a stay in a street brings.
import { BadInput } from '../../base/errors.ts';
import { figure } from '../../base/grammar.ts';
import { findStreet } from '../../city/find-street.ts';
import { isNarrow } from '../../city/life/face.ts';
import { sizeOf, tagsOf } from '../../city/life/setting.ts';
import { MOST_HOURS } from '../../city/limits.ts';
import type { City, Street } from '../../city/model.ts';
import { viewStreet } from '../../city/redact.ts';
import { ROW, rowAt } from '../../city/rows.ts';
import { perceivedTension, presentTension } from '../../city/tension.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import { mention } from '../../sheet/blocks.ts';
import { bareSpot, chanceWithin, daysOf, HOURS_A_DAY, prospectsOf, troubleOf, type Spot } from './chances.ts';
import type { Outing, Stay, StreetEvent, StreetStay } from './model.ts';
import { rollScene, type Stage } from './scenes.ts';

export const spotOf = (street: Street): Spot => ({
  dayTension: street.tension,
  held: street.truth.gang !== undefined,
  narrow: isNarrow(street),
  hasInformant: street.face.informant !== undefined,
});

/** The outing with the city's own upheaval, unless it sets one. */
export const outingIn = <T extends Outing>(city: City, outing: T): T => ({
  ...outing,
  upheaval: outing.upheaval ?? city.upheaval,
});

/** A stay in no street in particular, where the day T is `tension`. */
export function stayAtTension(roller: Roller, tension: number, stay: Stay): StreetStay {
  const spot = bareSpot(tension);
  const seeming = perceivedTension({ tension }, stay.party, roller.book);
  const tags = [`t${rowAt(seeming)}`, 'town', spot.narrow ? 'narrow' : 'wide', 'dump'];
  const mood = (): string => roller.text('mood', 'city.street.mood', { tags });
  const holders = spot.held ? rollHolders(roller.at('gang')) : undefined;
  return rollStay(
    roller,
    spot,
    { stay, village: false, holders, used: new Set() },
    { seeming, look: '', mood, tells: [] },
  );
}

/** A stay in a street of a city, given by its id or name. Stays that share `used` avoid repeating each other's words. */
export function stayInStreet(
  roller: Roller,
  city: City,
  streetId: string,
  given: Stay,
  used = new Set<Row>(),
): StreetStay {
  const { book } = roller;
  const street = findStreet(city, streetId);
  const stay = outingIn(city, given);
  if (stay.sewer && !city.sewers.includes(street.id))
    throw new BadInput(`No sewer runs under ${street.name}. Sewers keep to avenues and the lanes that leave them.`);
  const gang = city.gangs.find(({ id }) => id === street.truth.gang);
  const holders = gang && { gang: `the ${mention(gang)}`, badge: gang.badge, dues: gang.dues };
  const { tension: seeming, face, tells = [] } = viewStreet(street, stay.party, false, book);
  const stage = { stay, village: sizeOf(city.population, book) === 'village', street, holders, used };
  const result = rollStay(roller, spotOf(street), stage, { seeming, look: face.look, mood: () => face.mood, tells });
  const own = stay.sewer || stay.arrived ? [] : placedEvents(city, street);
  return { street: street.id, ...result, events: [...own, ...result.events] };
}

/** How the street looks to this party by day. */
interface Appearance {
  seeming: number;
  look: string;
  mood(): string;
  tells: string[];
}

function rollStay(roller: Roller, spot: Spot, setting: Omit<Stage, 'tension'>, appearance: Appearance): StreetStay {
  const { book } = roller;
  const { stay } = setting;
  const { hours, sewer = false } = stay;
  if (!(hours >= 0 && hours <= MOST_HOURS))
    throw new BadInput(`A stay lasts from 0 to ${figure(MOST_HOURS)} hours, not ${hours}.`);
  const tension = presentTension(spot.dayTension, stay, book);
  const stage = { ...setting, tension };
  const prospects = prospectsOf(spot, stay, book);
  const days = daysOf(hours);

  const events = prospects.flatMap((prospect) => {
    const { type, chance, daily } = prospect;
    const tries = daily ? days : [HOURS_A_DAY];
    return tries.flatMap((span, index) => {
      const part = index === 0 ? roller : roller.at('days', index + 1);
      const happens = part.chance(type, span === HOURS_A_DAY ? chance : chanceWithin(chance.p, span));
      return (happens && rollScene(part.at(type), stage, prospect, index + 1)) || [];
    });
  });
  return {
    sewer,
    hours,
    dayTension: spot.dayTension,
    tension,
    seems: presentTension(appearance.seeming, stay, book),
    trouble: troubleOf(prospects, hours, book),
    sight: rollSight(roller, stage, appearance, events.length === 0),
    tells: sewer ? [] : appearance.tells,
    events: events.sort((a, b) => a.day - b.day),
  };
}

/** A street's own mood is that of a dry day. At other times, and whenever nothing happens, there is passing colour. */
function rollSight(roller: Roller, { stay, used }: Stage, appearance: Appearance, quiet: boolean): string {
  const { sewer, night, rain, arrived } = stay;
  const { seeming, look } = appearance;
  const feel = seeming >= ROW.waste ? 'dead' : seeming > ROW.seedy ? 'rough' : 'calm';
  const tags = sewer ? tagsOf('sewer', rain && 'rain') : tagsOf(night ? 'night' : 'day', feel, rain && 'rain');
  const colour = (): string => roller.text('colour', 'street.colour', { tags, used });
  if (sewer || arrived) return colour();
  const sentences = night || rain ? [look, colour()] : [look, appearance.mood(), quiet && colour()];
  return sentences.filter(Boolean).join(' ');
}

function rollHolders(part: Roller): Stage['holders'] {
  const tags = [part.pick('sort', 'city.gang.sort').text];
  return {
    gang: `the ${part.text('name', 'city.gang.name', { tags })}`,
    badge: part.text('badge', 'city.gang.badge'),
    dues: part.text('dues', 'city.gang.dues', { tags }),
  };
}

function placedEvents({ placed }: City, street: Street): StreetEvent[] {
  return placed
    .filter((own) => own.street === street.id && own.sort === 'encounter')
    .map((own) => ({
      type: 'placed',
      day: 1,
      trouble: false,
      text: mention(own) + (own.text && `: ${own.text}`),
      creatures: [],
    }));
}
