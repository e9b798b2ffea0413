import { COMMON_OPTIONS, type OptionsOf, type OptionSpecs } from '../place/options.ts';

export const SITE_THEMES = ['lair', 'cave', 'tower', 'temple', 'tomb', 'dungeon', 'ruin', 'city'] as const;
export type SiteTheme = (typeof SITE_THEMES)[number];

export const SITE_OPTIONS = {
  code: { type: 'text', about: 'its profile, such as C564753-6-5; ? or a missing tail is rolled' },
  // Not "theme", which is the look of a map.
  sort: { type: 'choice', choices: SITE_THEMES, about: 'the kind of place that it is' },
  foe: { type: 'text', about: 'the creature that is its epic foe' },
  foeName: { type: 'text', about: "its epic foe's own name, in place of a rolled one" },
  minions: { type: 'text', about: 'the creature that serves its epic foe' },
  folk: { type: 'text', about: 'the creature, or the trade such as bandit, of its strongest tribe' },
  real: { type: 'switch', about: 'never a false site' },
  map: { type: 'switch', about: 'lay out and stock its rooms; off, no roll changes' },
  ...COMMON_OPTIONS,
} as const satisfies OptionSpecs;
export type SiteOptions = OptionsOf<typeof SITE_OPTIONS>;
