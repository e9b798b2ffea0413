// Words on the command line whose meaning depends on the saved game.
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { Campaign } from '../campaign/model.ts';
import { playOf, whereabouts } from '../campaign/play/state.ts';
import { COMMON_OPTIONS } from '../place/options.ts';
import { DAY, HOUR, minutesUntil } from '../play/clock.ts';
import type { Character } from '../play/model.ts';
import { placeIdIn } from './saved.ts';

export type CharacterFlags = Partial<Pick<Character, 'class' | 'level'> & Character['skills']> & { remove?: boolean };

export interface Reading {
  party(name: string, flags: CharacterFlags): Character[];
  place(asked: string | undefined): string;
  minutes(text: string): number;
}

export const readingOf = (campaign: Campaign): Reading => ({
  party: (name, flags) => withCharacter(playOf(campaign).party, name, flags),
  place: (asked) => placeMeant(campaign, asked),
  minutes: (text) => minutesIn(text, campaign),
});

function withCharacter(party: Character[], name: string, flags: CharacterFlags): Character[] {
  const at = party.findIndex((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  if (flags.remove) {
    if (at >= 0) return party.toSpliced(at, 1);
    const names = party.map((each) => each.name);
    throw new BadInput(`Nobody in the party is called ${quoted(name)}.${nearestHint(name, names)}`);
  }
  const old = party[at] ?? {
    name,
    class: '',
    level: COMMON_OPTIONS.level.default,
    skills: { scouting: 0, lore: 0, stealth: 0 },
  };
  const { class: calling = old.class, level = old.level } = flags;
  const { scouting = old.skills.scouting, lore = old.skills.lore, stealth = old.skills.stealth } = flags;
  return party.toSpliced(at < 0 ? party.length : at, 1, {
    ...old,
    class: calling,
    level,
    skills: { scouting, lore, stealth },
  });
}

function placeMeant(campaign: Campaign, asked: string | undefined): string {
  if (asked !== undefined) return placeIdIn(campaign, asked);
  const ids = Object.keys(campaign.places);
  const id = ids.length === 1 ? ids[0] : whereabouts(campaign)?.place;
  if (id === undefined) throw new BadInput(`The file has ${ids.length} places. Choose one with --place.`);
  return id;
}

function minutesIn(text: string, campaign: Campaign): number {
  const [, hours, minutes] = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (hours) return minutesUntil(playOf(campaign).minute, Number(hours) * HOUR + Number(minutes));
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([mhd])$/.exec(text) ?? [];
  if (!unit) throw new BadInput(`Give a time such as 10m, 2h, 3d or 21:30, not ${quoted(text)}.`);
  return Number(amount) * { m: 1, h: HOUR, d: DAY }[unit as 'm' | 'h' | 'd'];
}
