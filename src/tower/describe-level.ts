// One level's key, in the order of play: what is seen at once, what is found, and the way onward.
import { capitalised, counted, figure, sentence } from '../base/grammar.ts';
import { maxBy, sum } from '../base/lists.ts';
import { OUTSIDE } from '../plan/sorts.ts';
import {
  blocks,
  bullets,
  emphasis,
  field,
  mention,
  paragraph,
  readAloud,
  strong,
  type Inline,
} from '../sheet/blocks.ts';
import type { Block } from '../sheet/sheet.ts';
import { creatureLine, personDetails, trapLine, treasureLine, treasureNames } from '../stock/lines.ts';
import type { Treasure, TreasureSort } from '../stock/model.ts';
import { flightsOf, labelOf, levelsOf, monstersOf, placeOf, type Flight } from './levels.ts';
import type { Answer, Barrier, Level, Monster, Tower, Use } from './model.ts';
import { wayNotes } from './wording.ts';

const HELD: Partial<Record<TreasureSort, string>> = {
  'spell-book': 'Spell books',
  food: 'Food',
  weapon: 'Weapons',
  'fine-weapon': "The master's weapon",
  'common-item': 'Belongings',
  ingredient: 'Ingredients',
  potion: 'Potions',
  mushroom: 'Mushrooms',
  wine: 'Bottles',
  portal: 'The portal, within the circle',
};
const HIDEABLE_LB = 4;
/** These are listed by name alone. */
const PLAIN = new Set<TreasureSort>(['food', 'weapon', 'armour', 'common-item']);

export const sightOf = ({ uses, feature }: Level): string =>
  [...uses.map((use) => use.sight), feature.sight].filter(Boolean).map(sentence).join(' ');

export function levelBlocks(level: Level, tower: Tower): Block[] {
  const { uses, feature, trap } = level;
  const finds = [...uses.flatMap(treasureFinds), ...answerFinds(level, tower)];
  return blocks(
    readAloud(sightOf(level)),
    monstersOf(level).map(monsterBlock),
    trap && field('Trap', trapLine(trap)),
    feature.find && field(feature.about, sentence(feature.find)),
    traceBlocks(level.id, tower),
    contentsBlocks(uses),
    uses.flatMap(ownBlocks),
    listing(
      'Treasure',
      uses
        .flatMap((use) => use.treasures.filter((thing) => thing !== hiddenOf(use)))
        .map((thing) => sentence(treasureLine(thing))),
    ),
    listing('Search', finds),
    flightsOf(tower)
      .filter((flight) => flight.from === level.id)
      .flatMap((flight) => wayBlocks(flight, tower)),
  );
}

export const roofBlocks = (tower: Tower): Block[] =>
  blocks(
    readAloud(sentence(tower.roof.sight)),
    tower.roof.find && field('Looked into', sentence(tower.roof.find)),
    traceBlocks(tower.roof.id, tower),
  );

const traceBlocks = (id: string, { story }: Tower): Block[] =>
  story.traces.filter(({ at }) => at === id).map(({ text }) => field('Trace of the past', sentence(text)));

function monsterBlock(monster: Monster): Block {
  return field('Here', `${creatureLine(monster)} Now: ${monster.doing}. Way past the locks: ${monster.passing}.`);
}

function contentsBlocks(uses: Use[]): Block[] {
  const gp = sum(uses, (use) => use.gp);
  const holds = uses.flatMap((use) => use.holds);
  return blocks(
    gp > 0 && field('Coin', `${figure(gp)} gp.`),
    [...Map.groupBy(holds, (thing) => thing.sort)].flatMap(([sort, things]) => heldBlocks(sort, things)),
  );
}

function ownBlocks({ bodies, survivor, leadsTo }: Use): Block[] {
  const dead = bodies - Number(survivor !== null);
  return blocks(
    dead > 0 && field('The dead', `${counted(dead, 'prisoner')}, bones or little more.`),
    survivor && field('Still alive', `${mention(survivor)} ${survivor.plight}. ${personDetails(survivor)}`),
    leadsTo && field('Passage', `It leads to ${mention({ id: leadsTo })}, a site of its own.`),
  );
}

function heldBlocks(sort: TreasureSort, things: Treasure[]): Block[] {
  const label = HELD[sort] ?? capitalised(sort.replace('-', ' '));
  if (PLAIN.has(sort)) return [field(label, sentence(treasureNames(things)))];
  const lines = [...Map.groupBy(things, (thing) => thing.name).values()].map((alike) =>
    treasureLine({ ...alike[0]!, name: treasureNames(alike) }),
  );
  return sort === 'ingredient' ? [field(label, sentence(lines.join('; ')))] : listing(label, lines.map(sentence));
}

/** The most precious thing that is small enough lies in the level's hiding place. The rest are in view. */
const hiddenOf = ({ treasures }: Use): Treasure | undefined =>
  maxBy(
    treasures.filter(({ lb }) => lb <= HIDEABLE_LB),
    ({ gp }) => gp,
  );

function treasureFinds(use: Use): Inline[] {
  const hidden = hiddenOf(use);
  return hidden ? [[emphasis(`${capitalised(use.nook)}:`), ` ${treasureLine(hidden)}.`]] : [];
}

/** One thing runs on from its label, and several make a list. */
const listing = (label: string, items: Inline[]): Block[] =>
  items.length > 1 ? [field(label), bullets(items)] : items.map((item) => field(label, item));

function answersOn(level: Level, tower: Tower): { flight: Flight; answer: Answer; nook: string }[] {
  return flightsOf(tower)
    .flatMap((flight) => (flight.way.answer?.at === level.id ? [{ flight, answer: flight.way.answer }] : []))
    .map((found, i) => ({ ...found, nook: level.nooks[i % level.nooks.length] ?? 'in plain view' }));
}

function answerFinds(level: Level, tower: Tower): Inline[] {
  return answersOn(level, tower).map(({ flight, answer, nook }) => [
    emphasis(`${capitalised(nook)}:`),
    ` ${answer.thing} (`,
    strong(answer.sort),
    ` for the way ${flight.goes} ${flight.from === level.id ? 'from here' : `from ${labelOf(flight.from)}`}).`,
  ]);
}

function wayBlocks({ way, goes, from }: Flight, tower: Tower): Block[] {
  const { concealment, look, hazard } = way;
  const notes = wayNotes(way);
  const finding = concealment
    ? `${look}, ${concealment.works ? 'behind ' : ''}${concealment.place}. Tell: ${concealment.tell}.${concealment.works ? ` To pass: ${concealment.works}.` : ''}`
    : sentence(look);
  return blocks(
    field(
      `Way ${goes}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      finding,
      hazard && ` ${sentence(hazard)}`,
      ` ${lockText(way, tower, from)}`,
    ),
    way.trap && field(`Trap on the way ${goes}`, trapLine(way.trap)),
  );
}

export function barrierBlocks(door: Barrier, tower: Tower): Block[] {
  return blocks(paragraph(lockText(door, tower, OUTSIDE)), door.trap && field('Trap', trapLine(door.trap)));
}

function lockText(shut: Barrier, tower: Tower, here: string): string {
  return sentence(shut.barrier) + (shut.answer ? ` ${answerText(shut.answer, shut, tower, here)}` : '');
}

function answerText(answer: Answer, shut: Barrier, tower: Tower, here: string): string {
  const level = levelsOf(tower).find(({ id }) => id === answer.at);
  const nook = level && answersOn(level, tower).find(({ flight }) => flight.way === shut)?.nook;
  const where = level
    ? `${level.id === here ? 'here' : placeOf(level.id)}, ${nook}`
    : `${answer.thing}, ${answer.nook}`;
  if (answer.sort === 'key') return `Key: ${where}.`;
  return answer.sort === 'word'
    ? `Say "${answer.solution}". Word: ${where}.`
    : `To open: ${answer.solution}. Clue: ${where}.`;
}
