// P4-P6: the warning that rangers and assassins may get of a random encounter, in streets, sites and the wild.
import { capitalised } from '../base/grammar.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Reader } from '../place/kind.ts';
import { rollBand, rollCreature } from '../stock/creatures.ts';
import { creaturePhrase } from '../stock/lines.ts';
import type { Creature } from '../stock/model.ts';
import type { SignSetting } from './sign-settings.ts';

export type SignOutcome = 'sign-only' | 'sign-first' | 'wrong-sign' | 'no-sign';

export interface SignQuery {
  creature: Creature;
  setting: SignSetting;
  party: readonly Reader[];
}

export interface Sign {
  outcome: SignOutcome;
  /** Whether the creature comes. */
  comes: boolean;
  /** What a ranger or assassin finds, and what they take it to mean. Absent where the party is shown nothing. */
  shown?: { trace: string; suggests: string };
}

/** The habitat of the creatures found in each setting. */
const SIGN_HABITATS: Record<SignSetting, string> = { wild: 'wild', site: 'dungeon', street: 'street', sewer: 'sewer' };
const DECOY_TRIES = 5;

/** P6: an encounter that is rolled still fails to come this often, whoever is in the party. */
export function signOdds(book: Rulebook): Record<SignOutcome, number> {
  const only = book.chance('sign.only').p;
  const first = book.chance('sign.first').p;
  const wrong = book.chance('sign.wrong').p;
  const unwarned = (1 - only) * (1 - first);
  return {
    'sign-only': only,
    'sign-first': (1 - only) * first,
    'wrong-sign': unwarned * wrong,
    'no-sign': unwarned * (1 - wrong),
  };
}

export const isOfClass = (reader: Pick<Reader, 'class'>, ...classes: string[]): boolean =>
  classes.includes(reader.class.trim().toLowerCase());

export const readsSigns = (party: readonly Reader[]): boolean =>
  party.some((reader) => isOfClass(reader, 'ranger', 'assassin'));

/** `cunning` things plan and build; `brute` ones only leave tracks. */
export const witsOf = ({ intelligence }: Creature): string =>
  intelligence === 'mindless' || intelligence === 'animal' ? 'brute' : 'cunning';

/** A random encounter for a party of this level, where nothing more particular is at hand. */
export function rollWanderer(roller: Roller, setting: SignSetting, level: number): Creature {
  const totalHd = roller.roll('hd', 'sign.wanderer-hd', { level });
  return rollBand(roller, 'creature', { totalHd, habitat: SIGN_HABITATS[setting] });
}

export function rollSign(roller: Roller, query: SignQuery): Sign {
  const outcome = rollOutcome(roller);
  const sign = { outcome, comes: outcome !== 'sign-only' };
  if (outcome === 'no-sign' || !readsSigns(query.party)) return sign;
  const maker = outcome === 'wrong-sign' ? rollDecoy(roller.at('decoy'), query) : query.creature;
  return { ...sign, shown: { trace: rollTrace(roller, maker, query), suggests: creaturePhrase(maker) } };
}

function rollOutcome(roller: Roller): SignOutcome {
  if (roller.chance('only', 'sign.only')) return 'sign-only';
  if (roller.chance('first', 'sign.first')) return 'sign-first';
  return roller.chance('wrong', 'sign.wrong') ? 'wrong-sign' : 'no-sign';
}

function rollDecoy(part: Roller, { creature, setting }: SignQuery): Creature {
  for (let tries = 1; ; tries++) {
    const decoy = rollCreature(part, tries, { habitat: SIGN_HABITATS[setting] });
    if (decoy.name !== creature.name || tries === DECOY_TRIES) return decoy;
  }
}

function rollTrace(roller: Roller, maker: Creature, { setting, party }: SignQuery): string {
  const wits = witsOf(maker);
  const forAssassin =
    setting === 'street' && wits === 'cunning' && party.some((reader) => isOfClass(reader, 'assassin'));
  if (forAssassin && roller.chance('token', 'sign.token')) return roller.text('dropped', 'sign.dropped');
  const trace = roller.text('trace', 'sign.trace', { tags: [setting, wits] });
  if (maker.signs.length === 0) return trace;
  return `${roller.oneOf('spoor', maker.signs)}; ${trace}`;
}

/** What the GM reads of a sign, in sentences. Empty where the party is shown nothing. */
export function signLine({ outcome, shown }: Sign): string {
  if (!shown) return '';
  const sequel = {
    'sign-only': 'Nothing comes.',
    'sign-first': 'The party is forewarned.',
    'wrong-sign': 'It misleads: something else comes.',
    'no-sign': '',
  };
  return `${capitalised(shown.trace)}. It points to ${shown.suggests}. ${sequel[outcome]}`;
}
