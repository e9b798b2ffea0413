// The steps that can be taken anywhere.
import { BadInput, quoted } from '../../base/errors.ts';
import { counted, figure, listed } from '../../base/grammar.ts';
import { MOST_HOURS } from '../../city/limits.ts';
import { CITY_OPTIONS } from '../../city/options.ts';
import { compileDice } from '../../dice/compile.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkOption, COMMON_OPTIONS } from '../../place/options.ts';
import { HOUR, spanText } from '../../play/clock.ts';
import type { Character } from '../../play/model.ts';
import { bullets, paragraph } from '../../sheet/blocks.ts';
import { checkName } from '../edits.ts';
import type { Campaign } from '../model.ts';
import type { Actions, Conditions, Luck } from './actions.ts';
import { withTells } from './city.ts';
import { afterMinutes, logged, playOf, withPlay } from './state.ts';

const MOST_CHARACTERS = 30;
const MOST_FACES_SHOWN = 40;
const MOST_SKILL = 10;
const MOST_TORCHES = 999;

const whole = (name: string, value: number, min: number, max: number): number =>
  checkOption(name, { type: 'integer', min, max, about: name }, String(value)) as number;

function checkCharacter({ name, class: calling, level, skills }: Character): Character {
  const skill = (which: keyof typeof skills): number => whole(which, skills[which], -MOST_SKILL, MOST_SKILL);
  return {
    name: checkName(name),
    class: calling.trim() && checkName(calling).toLowerCase(),
    level: whole('level', level, COMMON_OPTIONS.level.min, COMMON_OPTIONS.level.max),
    skills: { scouting: skill('scouting'), lore: skill('lore'), stealth: skill('stealth') },
  };
}

export const characterText = ({ name, class: calling, level }: Character): string =>
  `${name}, level ${level} ${calling}`.trim();

export function setParty(campaign: Campaign, given: Actions['party'], { book }: Luck): Campaign {
  if (given.party.length > MOST_CHARACTERS) throw new BadInput(`A party has at most ${MOST_CHARACTERS} characters.`);
  const party = given.party.map(checkCharacter);
  const names = party.map(({ name }) => name.toLowerCase());
  const twin = party.find((_, index) => names.indexOf(names[index]!) < index);
  if (twin) throw new BadInput(`Two characters are called ${quoted(twin.name)}. Give each a name of their own.`);
  const blocks = [party.length > 0 ? bullets(party.map(characterText)) : paragraph('Nobody.')];
  const changed = logged(withPlay(campaign, { party }), { title: 'The party', blocks });
  return withTells(changed, playOf(campaign).party, book);
}

export function setConditions(campaign: Campaign, { rain, upheaval, torches }: Conditions): Campaign {
  const play = { ...playOf(campaign) };
  const { min, max } = CITY_OPTIONS.upheaval;
  if (rain !== undefined) play.rain = rain;
  if (upheaval === null) delete play.upheaval;
  else if (upheaval !== undefined) play.upheaval = whole('upheaval', upheaval, min, max);
  if (torches !== undefined) play.torches = { ...play.torches, spare: whole('torches', torches, 0, MOST_TORCHES) };
  const changes = [
    rain !== undefined && (rain ? 'It rains' : 'It is dry'),
    upheaval !== undefined && `Upheaval ${upheaval ?? 'as each city has it'}`,
    torches !== undefined && `${counted(torches, 'torch')} to spare`,
  ].filter((change) => change !== false);
  return changes.length > 0 ? logged({ ...campaign, play }, { title: changes.join('. '), aside: true }) : campaign;
}

export function wait(campaign: Campaign, { minutes }: Actions['wait']): Campaign {
  return logged(afterMinutes(campaign, checkMinutes(minutes)), { title: 'Time passes', tagline: spanText(minutes) });
}

export function checkMinutes(minutes: number): number {
  if (minutes > 0 && minutes <= MOST_HOURS * HOUR) return minutes;
  throw new BadInput(`Time passes by more than nothing, and by at most ${figure(MOST_HOURS)} hours at once.`);
}

export function rollDice(campaign: Campaign, given: Actions['roll'], { book, seed }: Luck): Campaign {
  const dice = compileDice(given.dice);
  const faces: number[] = [];
  const total = dice.roll(Roller.start(book, seed).stream('total'), undefined, faces);
  const shown = faces.length > 1 && faces.length <= MOST_FACES_SHOWN ? listed(faces.map(String)) : undefined;
  return logged(campaign, { title: `${dice.text}: ${figure(total)}`, tagline: shown, aside: true });
}

export function note(campaign: Campaign, { text }: Actions['note']): Campaign {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  if (lines.length === 0) throw new BadInput('A note cannot be empty.');
  return logged(campaign, { title: 'Note', aside: true, blocks: lines.map((line) => paragraph(line)) });
}

export const torchMinutes = (book: Rulebook): number => book.number('play.torch') * book.number('play.turn');

export function torch(campaign: Campaign, { off }: Actions['torch'], { book }: Luck): Campaign {
  const { minute, torches } = playOf(campaign);
  if (off)
    return logged(withPlay(campaign, { torches: { ...torches, until: 0 } }), {
      title: 'The torch is put out',
      aside: true,
    });
  if (torches.spare === 0) throw new BadInput('The party has no torches left. Give it some first.');
  const lit = { spare: torches.spare - 1, until: minute + torchMinutes(book) };
  return logged(withPlay(campaign, { torches: lit }), {
    title: 'A torch is lit',
    tagline: `${lit.spare} left`,
    aside: true,
  });
}
