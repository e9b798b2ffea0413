// Apart from the schema, so that drawers can load these without loading zod.

/** What an overview shows, in the order in which it is painted. */
export const FEATURE_SORTS = [
  'lake',
  'land',
  'block',
  'field',
  'road',
  'river',
  'water',
  'chasm',
  'cavern',
  'tunnel',
  'track',
  'paving',
  'bridge',
  'pillar',
  'ruin',
  'building',
  'wall',
  'monument',
] as const;
