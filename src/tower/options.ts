import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const TOWER_OPTIONS = {
  ...COMMON_OPTIONS,
  map: { type: 'switch', about: 'draw up its plans; off, no roll changes' },
} as const satisfies OptionSpecs;
export type TowerOptions = OptionsOf<typeof TOWER_OPTIONS>;
