import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const TOWER_OPTIONS = {
  ...COMMON_OPTIONS,
  buried: { type: 'switch', about: 'only a story that lets its builder lie buried elsewhere' },
  map: { type: 'switch', about: 'draw up its plans; off, no roll changes' },
} as const satisfies OptionSpecs;
export type TowerOptions = OptionsOf<typeof TOWER_OPTIONS>;
