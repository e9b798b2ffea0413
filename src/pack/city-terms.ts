// The fixed words of a city that its tables' rows share. Light enough for a form to load.

/** From best off to worst. */
export const WEALTHS = ['rich', 'mercantile', 'poor', 'destitute'] as const;
export type Wealth = (typeof WEALTHS)[number];

export const AUTHORITIES = ['public', 'business', 'private'] as const;

export const PURPOSES = [
  'market',
  'palace',
  'university',
  'military',
  'rural-market',
  'dock-market',
  'park',
  'arena',
  'temple',
  'wharves',
  'academy',
] as const;
export type Purpose = (typeof PURPOSES)[number];
