// What is known of a place before it is rolled, beyond the values that have exact odds.
import { quotasFor } from '../city/ground/dice.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { KindName, OptionValues } from '../place/model.ts';
import type { Value } from './joint.ts';

export interface Bounds {
  /** The fields that the options settle. */
  settled: Record<string, Value | never[] | null | undefined>;
  /** All that a field can be, by its path, where a table or rule says. Null is its absence. */
  values: Record<string, (Value | null)[]>;
}

export const BOUNDS: Record<KindName, (options: OptionValues, book: Rulebook) => Bounds> = {
  tower(_, book) {
    const uses = (id: 'tower.floor' | 'tower.basement'): string[] =>
      book.table(id).rows.flatMap(({ text, twice }) => (twice ? [] : text));
    return {
      settled: {},
      values: { 'floors.uses.type': uses('tower.floor'), 'basements.uses.type': uses('tower.basement') },
    };
  },
  site: ({ map }) => ({ settled: map === false ? { areas: [], links: [], locks: [], secrets: [] } : {}, values: {} }),
  city({ population, upheaval, harbor, river, sewers }, book) {
    const people = Number(population);
    const mayDrain =
      sewers ?? people >= Math.min(book.number('city.sewers.from'), book.number('city.sewers.always-from'));
    const classes = quotasFor(people, book).lanes.flatMap((count, index) => (count > 0 ? index + 1 : []));
    return {
      settled: {
        population,
        upheaval,
        ...(!harbor && { harbor: null }),
        ...(!river && { river: null }),
        ...(!mayDrain && { sewers: [] }),
      },
      values: { 'streets.front': [book.number('city.front.shows'), null], 'streets.class': [...classes, null] },
    };
  },
  region: ({ radius }) => ({ settled: { radius }, values: {} }),
};
