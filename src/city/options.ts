import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const CITY_OPTIONS = { ...COMMON_OPTIONS } as const satisfies OptionSpecs;
export type CityOptions = OptionsOf<typeof CITY_OPTIONS>;
