import type { Part } from '../place/kind.ts';
import { part } from '../place/part.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { FRONT_DOOR, ROOF } from './levels.ts';
import type { Tower } from './model.ts';
import { BUILDER, EMBLEM, PATRON } from './setting.ts';

const PARTS = new Map<string, Part[]>([
  [
    WHOLE_PLACE,
    [
      part('Name', 'name'),
      part('Shape', 'shape'),
      part('Width', 'widthFeet'),
      part('Floors', 'floors'),
      part('Whether it has basements', 'has-basements'),
      part('Builder', 'story.builder'),
      part('Look', 'story.look'),
      part('Repair', 'story.repair'),
      part('Why it was abandoned', 'story.abandoned'),
      part('Hooks', 'story.hooks'),
    ],
  ],
  [BUILDER.id, [part('Name', 'story.builder.name'), part('Calling', 'story.builder.calling')]],
  [EMBLEM.id, [part('Device', 'story.emblem')]],
  [PATRON.id, [part('Name', 'story.hooks.patron')]],
  [FRONT_DOOR, [part('Lock and trap', 'door')]],
  [ROOF, [part('Roof', 'roof')]],
]);

export function towerParts({ floors, basements }: Tower, id: string): Part[] {
  const [up, down] = [floors, basements].map((levels) => levels.findIndex((level) => level.id === id) + 1) as [
    number,
    number,
  ];
  if (up === 0 && down === 0)
    return [
      ...(PARTS.get(id) ?? []),
      ...(id === WHOLE_PLACE && basements.length > 0 ? [part('Basements', 'basements')] : []),
    ];
  const path = up ? `floors.${up}` : `basements.${down}`;
  const needs = up ? ['floors'] : ['has-basements', 'basements'];
  return [
    part('Contents', `${path}.uses`),
    part('Oddity', `${path}.feature`),
    part('Trap', `${path}.trap`),
    part(up ? 'Way up' : 'Way down into it', `${path}.way`),
    part('Whole level', path),
  ].map((each) => ({ ...each, needs }));
}
