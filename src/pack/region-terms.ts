// The fixed words of a region, which its tables' rows share. Light enough for a form to load.
export const FORMS = ['coast', 'gulf', 'peninsula', 'island', 'isles', 'strait', 'inland'] as const;
export type Form = (typeof FORMS)[number];

export const CLIMATES = ['cold', 'mild', 'dry'] as const;
export type Climate = (typeof CLIMATES)[number];

export const TERRAINS = ['plains', 'forest', 'hills', 'mountains', 'marsh', 'desert', 'lake', 'sea'] as const;
export type Terrain = (typeof TERRAINS)[number];

export const isWater = (terrain: Terrain): boolean => terrain === 'sea' || terrain === 'lake';

const SETTLEMENTS = ['city', 'town', 'village'] as const;

/** A `tower` is one of T1-T10. A site that is a tower is a `stronghold`. */
export const SORTS = [
  ...SETTLEMENTS,
  'tower',
  'stronghold',
  'temple',
  'tomb',
  'ruin',
  'dungeon',
  'cave',
  'lair',
  'lost city',
] as const;
export type Sort = (typeof SORTS)[number];

export const isSettlement = (sort: Sort): boolean => (SETTLEMENTS as readonly Sort[]).includes(sort);

export const isSite = (sort: Sort): boolean => sort !== 'tower' && !isSettlement(sort);

export const THREAD_SORTS = ['cult', 'fence', 'builder', 'heirloom', 'patron'] as const;
export type ThreadSort = (typeof THREAD_SORTS)[number];
