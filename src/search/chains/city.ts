import { sum, times } from '../../base/lists.ts';
import { quotasFor, rollAvenueBase, rollCourtBase, rollLaneRise } from '../../city/ground/dice.ts';
import { rollStanding } from '../../city/ground/standing.ts';
import { CITY_OPTIONS } from '../../city/options.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { OptionValues } from '../../place/model.ts';
import { checkOption } from '../../place/options.ts';
import { certain, type Link } from '../joint.ts';
import { replayed } from '../replay.ts';

/** One street of each kind taken at random: an alley, the lane that it leaves, and the avenue that they lead back to. */
export function cityChain(book: Rulebook, { population = CITY_OPTIONS.population.default }: OptionValues): Link[] {
  const { lanes } = quotasFor(Number(checkOption('population', CITY_OPTIONS.population, String(population))), book);
  /** The day T, where the street is neither rich nor in a burned run: those depend on the ground and not on dice. */
  const tension = (kind: 'alley' | 'court'): Link => ({
    field: `${kind}.tension`,
    needs: [`${kind}.base`],
    unbounded: kind === 'court',
    chances: (base: number) =>
      replayed(
        book,
        (roller) => rollStanding(roller, { kind, wealth: 'poor', base }, { guarded: false, inFire: false }).tension,
      ),
  });
  return [
    { field: 'avenue.base', needs: [], chances: () => replayed(book, rollAvenueBase) },
    {
      field: 'lane.class',
      needs: [],
      chances: () => new Map(lanes.map((count, index) => [index + 1, count / sum(lanes, Number)])),
    },
    {
      field: 'lane.base',
      needs: ['avenue.base', 'lane.class'],
      chances: (base: number, rank: number) =>
        replayed(
          book,
          (roller) =>
            base +
            sum(
              times(rank, (i) => rollLaneRise(roller.at(i), i + 1)),
              Number,
            ),
        ),
    },
    {
      field: 'alley.base',
      needs: ['lane.base'],
      chances: (base: number) => certain(base + book.number('city.alley.rise')),
    },
    tension('alley'),
    { field: 'court.base', needs: [], unbounded: true, chances: () => replayed(book, rollCourtBase) },
    tension('court'),
  ];
}
