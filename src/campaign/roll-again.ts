// Rolls a saved place's recipe, or one steered from it. A reroll needs several such rolls, which can share their ground.
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { OptionValues, Place, Recipe } from '../place/model.ts';
import { checkOptions } from '../place/options.ts';
import { rollPlace, type Explained } from '../place/roll.ts';
import type { Rules } from './reroll.ts';

/** A recipe hands its options on to those steered from it, so a place's last ground is kept as long as the place is. */
const lastLaid = new WeakMap<OptionValues, { steering: string; book: Rulebook; ground: object }>();

/** What `recipe` gives, with the rolls at and under `paths`. */
export function rollRecipe(recipe: Recipe, paths: string[] | boolean, rules: Rules): Explained<Place> {
  const ground = groundFor(recipe, paths, rules);
  return rollPlace(rules.kind, { ...recipe, explain: paths, lenient: true, ground }, rules.book);
}

/** Nothing, where the ground's own rolls are to be explained. */
function groundFor(recipe: Recipe, paths: string[] | boolean, { kind, book }: Rules): object | undefined {
  const stage = kind.ground;
  if (!stage || paths === true || (paths && !paths.every((path) => stage.liesAbove(path)))) return undefined;
  const [pins, partSeeds] = [recipe.pins, recipe.partSeeds].map((steered) =>
    Object.fromEntries(Object.entries(steered).filter(([path]) => !stage.liesAbove(path))),
  );
  const steering = JSON.stringify([recipe.seed, recipe.options, pins, partSeeds]);
  const last = lastLaid.get(recipe.options);
  if (last?.steering === steering && last.book === book) return last.ground;
  const roller = Roller.start(book, recipe.seed, { pins, partSeeds });
  const ground = stage.lay(roller, checkOptions(kind.options, recipe.options));
  lastLaid.set(recipe.options, { steering, book, ground });
  return ground;
}
