import * as z from 'zod';

export const gangSort = z.enum(['gang', 'cult']);
export const viceSort = z.enum(['brothel', 'drugs', 'gambling']);
/** Inns, taverns, shops and temples have a keeper. */
export const buildingSort = z.enum(['home', 'inn', 'tavern', 'shop', 'temple', 'store', 'empty']);

const patterned = { pattern: z.boolean().optional() };

export const rows = {
  'city.street.look': patterned,
  'city.street.mood': patterned,
  'city.street.hook': patterned,
  'city.trade': { sign: z.string().default('wares hung out on hooks') },
  'city.building.use': { sort: buildingSort.default('home') },
  'city.gang.sort': { text: gangSort },
  'city.waste.sort': { text: z.enum(['dump', 'graveyard']) },
};
