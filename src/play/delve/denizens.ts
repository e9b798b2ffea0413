// S9: who is still alive, who comes wandering, and who dies.
import { listed } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import { packDice } from '../../dice/pack-forms.ts';
import type { Roller } from '../../pack/roller.ts';
import { creatureLine, creaturePhrase } from '../../stock/lines.ts';
import type { Creature } from '../../stock/model.ts';
import type { Progress } from '../model.ts';
import type { Band, Delve, WanderingRow } from './model.ts';
import { exitsOf, spreadFrom } from './ways.ts';

/** So many of each of some troops. */
export type Company = Progress['met'];
type Toll = Pick<Progress, 'slain' | 'cleared'>;

function aliveIn({ id, count, room }: Band, { slain, cleared }: Toll): number {
  return room !== undefined && cleared.includes(room) ? 0 : Math.max(0, count - (slain[id] ?? 0));
}

/** Of one troop, or of all. */
export function aliveOf({ bands }: Delve, toll: Toll, troop?: string): number {
  return sum(bands, (band) => (band.troop === (troop ?? band.troop) ? aliveIn(band, toll) : 0));
}

export function occupantsOf({ bands }: Delve, toll: Toll, room: string): Company {
  return bands
    .filter((band) => band.room === room && aliveIn(band, toll) > 0)
    .map((band) => ({ group: band.troop, count: aliveIn(band, toll) }));
}

/** The rows of the wandering table that can still bring somebody. */
export function livingRows(delve: Delve, toll: Toll): WanderingRow[] {
  return delve.wandering.rows.filter(({ parts }) =>
    parts.some(({ troop, dice }) => dice !== '0' && aliveOf(delve, toll, troop) > 0),
  );
}

/** There must be a living row. No more come than are alive. */
export function rollWanderers(roller: Roller, delve: Delve, toll: Toll): { company: Company; doing: string } {
  const rows = livingRows(delve, toll);
  const { parts, doing } = roller.oneOf('row', rows);
  const company = parts.map(({ troop, dice }, index) => {
    const rolled = dice === '0' ? 0 : Math.max(1, roller.at('count').roll(index + 1, packDice(dice)));
    return { group: troop, count: Math.min(rolled, aliveOf(delve, toll, troop)) };
  });
  return { company: company.filter(({ count }) => count > 0), doing };
}

/** The dead are taken from those at large, and then from the rooms nearest to `room`. */
export function withSlain(delve: Delve, toll: Toll, dead: Company, room: string): Toll['slain'] {
  const secrets = delve.passages.flatMap(({ secret }) => secret ?? []);
  const nearest = new Map([...spreadFrom(room, exitsOf(delve, secrets)).keys()].map((id, rank) => [id, rank]));
  const rankOf = (band: Band): number => (band.room === undefined ? -1 : (nearest.get(band.room) ?? nearest.size));
  const slain = { ...toll.slain };
  for (const { group, count } of dead) {
    let left = count;
    for (const band of delve.bands.filter(({ troop }) => troop === group).sort((a, b) => rankOf(a) - rankOf(b))) {
      const taken = Math.min(left, aliveIn(band, toll));
      if (taken > 0) slain[band.id] = (slain[band.id] ?? 0) + taken;
      left -= taken;
    }
  }
  return slain;
}

/** A troop that a reroll has taken away is left out. */
export function creaturesOf({ troops }: Delve, company: Company): (Creature & { called?: string })[] {
  return company.flatMap(({ group, count }) => {
    const troop = troops.get(group);
    return troop ? [{ ...troop.creature, count, called: troop.name }] : [];
  });
}

/** "Ghorrak and 4 goblins". */
export const companyPhrase = (delve: Delve, company: Company): string =>
  listed(creaturesOf(delve, company).map((creature) => creature.called ?? creaturePhrase(creature)));

export const companyLines = (delve: Delve, company: Company): string[] =>
  creaturesOf(delve, company).map(
    (creature) => (creature.called ? `${creature.called}: ` : '') + creatureLine(creature),
  );
