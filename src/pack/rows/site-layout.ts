import * as z from 'zod';

/** The layout that a place is given. */
export const areaSort = z.enum([
  'den',
  'hideout',
  'cave',
  'temple',
  'tower',
  'crypt',
  'dungeon',
  'mausoleum',
  'tombs',
  'palace',
  'district',
]);

const place = { sort: areaSort.default('dungeon'), ruined: z.boolean().default(false) };

export const rows = {
  'site.layout.chief-place': place,
  'site.layout.place': place,
  'site.layout.hidden-place': place,
};
