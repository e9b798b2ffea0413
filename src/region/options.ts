import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const REGION_OPTIONS = { ...COMMON_OPTIONS } as const satisfies OptionSpecs;
export type RegionOptions = OptionsOf<typeof REGION_OPTIONS>;
