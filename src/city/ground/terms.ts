// The fixed words of the city rules. They are apart from the model so that using them does not load zod.
export const STREET_KINDS = ['plaza', 'avenue', 'lane', 'alley', 'court'] as const;
export type StreetKind = (typeof STREET_KINDS)[number];

/** From best off to worst. */
export const WEALTHS = ['rich', 'mercantile', 'poor', 'destitute'] as const;
export type Wealth = (typeof WEALTHS)[number];

export const AUTHORITIES = ['public', 'business', 'private'] as const;

export const MODIFIERS = ['rich', 'guardhouse', 'unoccupied', 'burned'] as const;
export type Modifier = (typeof MODIFIERS)[number];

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

export const LANDMARK_SORTS = [
  'guildhall',
  'citadel',
  'palace',
  'law-courts',
  'university',
  'barracks',
  'granary',
  'custom-house',
  'pavilion',
  'arena',
  'temple',
  'shipyard',
  'academy',
  'chapel',
] as const;
export type LandmarkSort = (typeof LANDMARK_SORTS)[number];

export const buildingId = (index: number): string => `b${index}`;
