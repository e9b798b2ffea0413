// P3: finding an informant, and what they know.
import { BadInput, quoted } from '../../base/errors.ts';
import { minBy } from '../../base/lists.ts';
import { fenceLine, viceLine } from '../../city/describe/street.ts';
import { findStreet } from '../../city/find-street.ts';
import type { City, Street } from '../../city/model.ts';
import { distance } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Reader } from '../../place/kind.ts';
import { rollerOf } from '../../place/roll.ts';
import { mention } from '../../sheet/blocks.ts';
import { isOfClass } from '../signs.ts';
import type { Answer, InformantOdds, Matter, Question } from './model.ts';

type Vice = 'brothel' | 'drugs' | 'gambling';

export const isVice = (matter: Matter): matter is Vice =>
  matter === 'brothel' || matter === 'drugs' || matter === 'gambling';

export function informantOdds(book: Rulebook, asker: Reader, matter: Matter): InformantOdds {
  const odds = (find: number, know: number): InformantOdds => ({ find, know, success: find * know });
  const underworld = isOfClass(asker, 'assassin', 'thief');
  if (isVice(matter) || matter === 'rumour') return odds(underworld ? 1 : book.chance(`informant.${matter}`).p, 1);
  if (!(matter === 'money' ? underworld : isOfClass(asker, 'assassin')))
    return odds(book.chance('informant.find.anyone').p, book.chance('informant.know.anyone').p);
  // Whole percentages should add up to whole percentages.
  const capped = (p: number): number => Math.min(1, Number(p.toFixed(10)));
  return odds(
    capped(book.chance('informant.find.per-level').p * asker.level),
    capped(book.chance(`informant.know.${matter}`).p + book.chance('informant.know.per-level').p * asker.level),
  );
}

/** The dice of P3 alone, in no city in particular. */
export function askInformant(roller: Roller, { asker, matter, rumours }: Question): Answer {
  if (isVice(matter) && roller.book.avoids('vice'))
    throw new BadInput('These house rules leave out vice. Ask about another matter.');
  const odds = informantOdds(roller.book, asker, matter);
  const direct = isVice(matter) || matter === 'rumour';
  const found = roller.chance('found', odds.find);
  const success = found && (direct || roller.chance('success', odds.know));
  const echo = found && matter !== 'rumour' ? rollEcho(roller, rumours) : undefined;
  const text = roller.text('text', `informant.${outcomeOf(matter, found, success)}`);
  return { matter, odds, found, success, text, ...(echo && { echo }) };
}

function outcomeOf(
  matter: Matter,
  found: boolean,
  success: boolean,
): 'believed' | 'doubted' | 'vice' | 'no-vice' | 'known' | 'ignorant' | 'unfound' {
  if (matter === 'rumour') return success ? 'believed' : 'doubted';
  if (isVice(matter)) return success ? 'vice' : 'no-vice';
  return success ? 'known' : found ? 'ignorant' : 'unfound';
}

/** Asks in a street that has an informant. Whenever this one does know, the news is the same. */
export function askInStreet(roller: Roller, city: City, streetId: string, question: Question): Answer {
  const street = findStreet(city, streetId);
  const { informant } = street.face;
  if (!informant) {
    const other = nearestTo(
      street,
      city.streets.filter(({ face }) => face.informant),
    );
    throw new BadInput(
      `No informant works ${street.name}: they keep to T-3 streets.${other ? ` Try ${other.name}.` : ''}`,
    );
  }
  const news = newsOf(city, street, question, roller.book);
  const answer = askInformant(roller, question);
  if (!answer.found) return answer;
  const lookout = street.front === null ? '' : ' Those behind this street’s front will hear of the visit.';
  const text = `${mention(informant)}, ${informant.guise}. ${informant.patter} ${answer.text}${lookout}`;
  return { ...answer, text, ...(answer.success && news !== undefined && { news }) };
}

const nearestTo = (street: Street, others: readonly Street[]): Street | undefined =>
  minBy(others, ({ path }) => distance(path[0]!, street.path[0]!));

function newsOf(city: City, street: Street, question: Question, book: Rulebook): string | undefined {
  const { matter } = question;
  const { news } = city;
  // Keyed by the city and the street, and so never by the asking.
  const memory = rollerOf(city, book).at('streets', street.id).at('knows');
  const recall = <T>(name: string, pieces: readonly T[]): T => memory.stream(name).pick(pieces);
  if (matter === 'rumour') return undefined;
  if (matter === 'money') return recall(matter, news.money);
  if (isVice(matter)) {
    const houses = news.vices.filter(({ sort }) => sort === matter);
    const nearest = nearestTo(
      street,
      houses.map((house) => findStreet(city, house.street)),
    );
    const house = houses.find((each) => each.street === nearest?.id);
    return house && viceLine(city, house);
  }
  if (matter === 'personal') {
    const sort = question.news ?? recall(matter, ['fences', 'jobs', 'movements'] as const);
    return sort === 'fences' ? `A fence, ${fenceLine(city, recall(sort, news.fences))}` : recall(sort, news[sort]);
  }
  const { victim } = question;
  const crime =
    victim === undefined ? recall('crime', news.crimes) : news.crimes.find((each) => each.victim.id === victim);
  if (!crime) throw new BadInput(`There is no victim ${quoted(victim ?? '')} in the news of ${city.name}.`);
  if (matter === 'crime') return crime.deed;
  return `Who ${matter === 'killer' ? 'killed' : 'paid for the death of'} ${mention(crime.victim)}? ${crime[matter]}`;
}

/** A believed rumour may be sold back to those who planted it, changed on the way. */
export function rollEcho(roller: Roller, rumours: readonly string[] = []): string | undefined {
  if (rumours.length === 0 || !roller.chance('echo', 'informant.echo-chance')) return undefined;
  const part = roller.at('echo');
  const rumour = part.oneOf('rumour', rumours);
  return `The party’s own rumour is offered as fresh news: “${rumour}” ${part.text('twist', 'informant.echo-twist')}`;
}
