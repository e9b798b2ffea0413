import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';
import { CULTURES } from '../stock/cultures.ts';

export const CITY_OPTIONS = {
  population: { type: 'integer', min: 20, max: 1_000_000, default: 5000, about: 'how many people live there' },
  harbor: { type: 'switch', about: 'a port, with quays and piers' },
  river: { type: 'switch', about: 'a river runs through it' },
  university: { type: 'switch', about: 'its third plaza is a university (from 15,000 people)' },
  walls: { type: 'switch', about: 'a wall with towers and gates; by default, for all but a village' },
  sewers: { type: 'switch', about: 'sewers under the avenues and main lanes; by default, left to the dice' },
  upheaval: { type: 'integer', min: 0, max: 3, default: 0, about: "unrest, added to every street's tension" },
  culture: { type: 'choice', choices: CULTURES, about: 'the culture that its names come from' },
  riverName: { type: 'text', about: "its river's name, in place of a rolled one" },
  ...COMMON_OPTIONS,
} as const satisfies OptionSpecs;
export type CityOptions = OptionsOf<typeof CITY_OPTIONS>;
