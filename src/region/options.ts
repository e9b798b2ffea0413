import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';
import { CULTURES } from '../stock/cultures.ts';
import { CLIMATES, FORMS } from '../pack/region-terms.ts';

export const REGION_OPTIONS = {
  radius: { type: 'integer', min: 1, max: 30, default: 3, about: 'how many hexes from its middle to its edge' },
  form: { type: 'choice', choices: FORMS, about: 'how its land and sea lie' },
  climate: { type: 'choice', choices: CLIMATES, about: 'what grows there' },
  culture: { type: 'choice', choices: CULTURES, about: 'the people of its starting city' },
  ...COMMON_OPTIONS,
} as const satisfies OptionSpecs;
export type RegionOptions = OptionsOf<typeof REGION_OPTIONS>;
