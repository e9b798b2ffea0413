import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const SITE_OPTIONS = { ...COMMON_OPTIONS } as const satisfies OptionSpecs;
export type SiteOptions = OptionsOf<typeof SITE_OPTIONS>;
