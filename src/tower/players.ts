// The players' view of a tower: its outside, and the levels that they have seen.
import { capitalised, sentence } from '../base/grammar.ts';
import type { Knowledge, PlayerView } from '../place/kind.ts';
import type { Plan } from '../plan/model.ts';
import { redactPlan } from '../plan/redact.ts';
import { blocks, field, mention, readAloud } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Sheet } from '../sheet/sheet.ts';
import { sightOf } from './describe-level.ts';
import { flightsOf, isConcealed, labelOf, levelsOf, markOf, ROOF, type Flight } from './levels.ts';
import type { Level, Roof, Story, Tower } from './model.ts';
import { SIDE_VIEW, summaryOf, type Outside } from './wording.ts';

export interface SeenLevel {
  id: string;
  name: string;
  sight: string;
  ways: { goes: Flight['goes']; look: string; crumbling: boolean }[];
  plan?: Plan;
}

export interface TowerView extends PlayerView, Outside, Pick<Story, 'emblem' | 'look' | 'repair' | 'wear' | 'rumour'> {
  kind: 'tower';
  builder: Story['builder'];
  /** Floors can be counted from outside. Basements cannot. */
  height: number;
  crown: Roof['crown'];
  mapped: boolean;
  levels: SeenLevel[];
}

export function redactTower(tower: Tower, known: Knowledge): TowerView {
  const { shape, weird, widthFeet, storeyFeet, story, floors, roof } = tower;
  const flights = flightsOf(tower);
  const isKnown = ({ way, to }: Flight): boolean =>
    !isConcealed(way) || [known.found?.includes(way.id), known.seen?.includes(to)].includes(true);
  const open = flights.filter(isKnown);
  const seen = new Set(known.seen ?? [floors[0]!.id]);
  if (!known.seen) for (const { from, to } of open) if (seen.has(from)) seen.add(to);
  const found = [...(known.found ?? []), ...open.map(({ way }) => way.id)];
  const shown = ({ id, name, plan }: Level | Roof, sight: string): SeenLevel => ({
    id,
    name,
    sight,
    ways: open
      .filter(({ from }) => from === id)
      .map(({ goes, way }) => ({ goes, look: way.look, crumbling: way.poor })),
    ...(plan && { plan: redactPlan(plan, { seen: [id], found }) }),
  });
  return {
    kind: 'tower',
    name: tower.name,
    player: true,
    shape,
    weird: weird && { outline: weird.outline, about: weird.about },
    widthFeet,
    storeyFeet,
    builder: { id: story.builder.id, name: story.builder.name, calling: story.builder.calling },
    emblem: { id: story.emblem.id, name: story.emblem.name },
    look: story.look,
    repair: story.repair,
    wear: story.wear,
    rumour: story.rumour,
    height: floors.length,
    crown: roof.crown,
    mapped: roof.plan !== undefined,
    levels: [
      ...levelsOf(tower)
        .filter(({ id }) => seen.has(id))
        .map((level) => shown(level, sightOf(level))),
      ...(seen.has(ROOF) ? [shown(roof, roof.sight)] : []),
    ],
  };
}

export const basementsSeen = ({ levels }: TowerView): number =>
  levels.filter(({ id }) => id.startsWith('basement')).length;

export function describeView(view: TowerView): Sheet {
  const { builder } = view;
  return {
    id: WHOLE_PLACE,
    title: view.name,
    tagline: summaryOf(view, view.height, basementsSeen(view)),
    map: view.mapped ? SIDE_VIEW : undefined,
    body: () => [
      readAloud(`${sentence(view.look)} ${sentence(view.repair)}`),
      field('Builder', `${mention(builder)}, ${builder.calling}.`),
      field('They say', sentence(view.rumour)),
    ],
    sections: view.levels.map(({ id, name, sight, ways, plan }) => ({
      id,
      title: name,
      mark: markOf(id),
      tagline: id === ROOF ? undefined : labelOf(id),
      map: plan && id,
      body: () =>
        blocks(
          readAloud(sight),
          ways.map(({ goes, look, crumbling }) =>
            field(`Way ${goes}`, `${capitalised(look)}${crumbling ? ', in poor repair' : ''}.`),
          ),
        ),
    })),
  };
}
