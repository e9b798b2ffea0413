import { percent } from '../base/grammar.ts';
import type { RollRecord } from '../pack/ledger.ts';
import type { Place } from '../place/model.ts';
import type { Presentation } from '../place/present.ts';
import type { Explained } from '../place/roll.ts';
import { paragraph, table } from '../sheet/blocks.ts';
import type { Section, Sheet } from '../sheet/sheet.ts';

export const RECIPE = 'recipe';

export const headingOf = ({ mark, title }: Section): string => (mark ? `${mark}. ${title}` : title);

/** A place's sheet as a document: for the GM it closes with the seed, and with the rolls if they were asked for. */
export function wholeSheet(view: Presentation): Sheet {
  const sheet = view.sheet();
  if ('player' in view.data) return sheet;
  const { rolls, seed, recipe }: Explained<Place> = view.data;
  const settings = Object.entries({ seed, ...recipe.options, ...recipe.pins }).map(
    ([name, value]) => `${name} ${value}`,
  );
  const packs = recipe.packs.map((name) => `pack ${name}`);
  const colophon: Section = {
    id: RECIPE,
    title: 'Recipe',
    body: () => [paragraph(`Fellmark ${recipe.version}: ${[...settings, ...packs].join(', ')}.`)],
  };
  return { ...sheet, sections: [...(sheet.sections ?? []), ...(rolls ? [rollsSection(rolls)] : []), colophon] };
}

export function rollsSection(rolls: RollRecord[]): Section {
  const row = ({ path, dice, values = {}, faces, result, p, pinned }: RollRecord): string[] => [
    path,
    [dice, ...Object.entries(values).map(([name, value]) => `${name} ${value}`)].join(', '),
    pinned ? 'pinned' : faces.join(' '),
    p === undefined ? '' : percent(p),
    String(result),
  ];
  return {
    id: 'rolls',
    title: 'Rolls',
    body: () => [table(['Path', 'Dice', 'Faces', 'Chance', 'Result'], rolls.map(row))],
  };
}
