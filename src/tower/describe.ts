import { capitalised, counted, figure, listed, sentence } from '../base/grammar.ts';
import { maxBy, sum } from '../base/lists.ts';
import { blocks, bullets, field, mention, readAloud, table } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section, type Sheet } from '../sheet/sheet.ts';
import { creaturePhrase } from '../stock/lines.ts';
import { barrierBlocks, levelBlocks, roofBlocks } from './describe-level.ts';
import { buildOf } from './fittings.ts';
import { labelOf, levelsOf, markOf, monstersOf, placeOf } from './levels.ts';
import type { Level, Roof, Tower } from './model.ts';
import { outlineOf } from './outlines.ts';
import { barrierNotes, SIDE_VIEW, summaryOf, wayNotes } from './wording.ts';

export function describeTower(tower: Tower): Sheet {
  const { floors, basements, roof, door } = tower;
  const entry = (level: Level | Roof, body: () => Block[]): Section => ({
    id: level.id,
    title: mention(level),
    mark: markOf(level.id),
    tagline: level === roof ? undefined : labelOf(level.id),
    map: level.plan && level.id,
    body,
  });
  const levelEntry = (level: Level): Section => entry(level, () => levelBlocks(level, tower));
  return {
    id: WHOLE_PLACE,
    title: tower.name,
    tagline: summaryOf(tower, floors.length, basements.length),
    map: roof.plan && SIDE_VIEW,
    body: () => storyBlocks(tower),
    sections: [
      { id: 'levels', title: 'At a glance', body: () => [glance(tower)] },
      {
        id: door.id,
        title: 'The front door',
        tagline: barrierNotes(door).join(', ') || undefined,
        body: () => barrierBlocks(door, tower),
      },
      ...floors.map(levelEntry),
      entry(roof, () => roofBlocks(tower)),
      ...basements.map(levelEntry),
    ],
  };
}

function storyBlocks(tower: Tower): Block[] {
  const { builder, emblem, look, repair, rumour, abandoned, traces, hooks } = tower.story;
  const evidence =
    traces.length > 0 ? ` Traces lie on ${listed([...new Set(traces.map(({ at }) => labelOf(at)))])}.` : '';
  return blocks(
    readAloud(`${sentence(look)} ${sentence(repair)}`),
    field('Builder', `${mention(builder)}, ${builder.calling}, whose device was the ${mention(emblem)}.`),
    field('They say', sentence(rumour)),
    field('The truth', sentence(abandoned), evidence),
    field('Here now', dwellers(tower)),
    field('Inside', inside(tower)),
    field('Hooks'),
    bullets(hooks.map(sentence)),
  );
}

function dwellers(tower: Tower): string {
  const all = levelsOf(tower).flatMap((level) => monstersOf(level).map((monster) => ({ monster, level })));
  const chief = maxBy(all, ({ monster }) => monster.hd + monster.count / 100);
  if (!chief) return 'Nothing lives here at present.';
  const { monster, level } = chief;
  const held = new Set(all.map((each) => each.level)).size;
  const worst = `${creaturePhrase(monster)} ${placeOf(level.id)}`;
  // The story speaks of them in the plural.
  const who =
    sum(all, (each) => each.monster.count) === 1
      ? `Of the creatures that come and go, one is at home: ${worst}`
      : `Creatures hold ${held > 1 ? `${held} levels, the worst being` : 'one level:'} ${worst}`;
  return `${who}. ${sentence(tower.story.draw)}`;
}

function inside(tower: Tower): string {
  const { columns, gallery } = buildOf(outlineOf(tower).outline);
  const props = gallery
    ? ', with columns that on each floor carry a gallery'
    : columns && !tower.weird
      ? ', with a ring of columns'
      : '';
  const height = figure(tower.floors.length * tower.storeyFeet);
  return `Each level is one room, ${tower.storeyFeet} ft from floor to floor${props}. Windows are slits${tower.basements.length > 0 ? ', and the basements are dark' : ''}. The roof is ${height} ft up.`;
}

/** From the top down, as the tower stands. */
function glance(tower: Tower): Block {
  const row = (level: Level): string[] => {
    const gp = sum(level.uses, (use) => use.gp);
    const treasures = sum(level.uses, (use) => use.treasures.length);
    return [
      markOf(level.id),
      mention(level),
      capitalised([...monstersOf(level).map(creaturePhrase), ...(level.trap ? ['trap'] : [])].join(', ')),
      [gp > 0 && `${figure(gp)} gp`, treasures > 0 && counted(treasures, 'treasure')].filter(Boolean).join(', '),
      wayNotes(level.way).join(', ') || 'clear',
    ];
  };
  return table(
    ['Level', 'Room', 'Danger', 'Loot', tower.basements.length > 0 ? 'Way up, or down into it' : 'Way up'],
    [...tower.floors.toReversed(), ...tower.basements].map(row),
  );
}
