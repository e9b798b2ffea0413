// The stock as it reads in a key.
import { capitalised, counted, figure, sentence, withArticle } from '../base/grammar.ts';
import type { Creature, Person, Trap, Treasure } from './model.ts';

const STARTS_WITH_VERB = /^(?!(As|Its|His|This)\b)([\w-]+s|Can|Cannot|Must|Will|Would)\b/;

/** "a ghoul", "3 ghouls". */
export function creaturePhrase({ count, name, plural }: Creature): string {
  return count === 1 ? withArticle(name) : counted(count, name, plural);
}

/** "HD 2, AC 6 [13], bite 1d6, move 30 ft, morale 9". */
export function statLine({ hd, ac, attacks, movement, morale }: Creature): string {
  return `HD ${hd < 1 ? '½' : hd}, AC ${ac.descending} [${ac.ascending}], ${attacks}, ${/^(\d|none)/.test(movement) ? 'move ' : ''}${movement}, morale ${morale}`;
}

/** Who they are, their figures and their behaviour, in sentences. */
export function creatureLine(creature: Creature): string {
  const behaviour = sentence(creature.behaviour);
  // Behaviour is written of one creature, from the verb on. A GM's that starts otherwise stands as it is.
  const shared = creature.count > 1 && STARTS_WITH_VERB.test(behaviour);
  const habits = shared ? `Each ${behaviour.charAt(0).toLowerCase()}${behaviour.slice(1)}` : behaviour;
  return `${capitalised(creaturePhrase(creature))} (${statLine(creature)}). ${habits}`;
}

/** In sentences, in the order of play. */
export function trapLine({ name, kind, tell, trigger, effect, wayAround }: Trap): string {
  const reset = kind === 'ancient' ? ' Resets.' : '';
  return `${sentence(name)} Tell: ${tell}. ${capitalised(trigger)}: ${effect}.${reset} Bypass: ${wayAround}.`;
}

/** "silver ewer (120 gp, 3 lb): what it is", with no capital or stop. Weights under 1 lb go unsaid. */
export function treasureLine({ name, description, gp, lb }: Treasure): string {
  const figures = [gp > 0 && `${figure(gp)} gp`, lb >= 1 && `${figure(lb)} lb`].filter(Boolean).join(', ');
  return name + (figures && ` (${figures})`) + (description && `: ${description}`);
}

/** Names alone, for everyday things: "spear ×2, mace". */
export function treasureNames(treasures: readonly Treasure[]): string {
  return [...Map.groupBy(treasures, ({ name }) => name)]
    .map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name))
    .join(', ');
}

/** All but the name, in sentences. It gives away the secret. */
export function personDetails({ look, manner, want, secret }: Person): string {
  return [`${look}; ${manner}`, `wants ${want}`, `secret: ${secret}`].map(sentence).join(' ');
}
