// The fixed words of the city rules. They are apart from the model so that using them does not load zod.
export const STREET_KINDS = ['plaza', 'avenue', 'lane', 'alley', 'court'] as const;
export type StreetKind = (typeof STREET_KINDS)[number];

export const MODIFIERS = ['rich', 'guardhouse', 'unoccupied', 'burned'] as const;
export type Modifier = (typeof MODIFIERS)[number];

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
