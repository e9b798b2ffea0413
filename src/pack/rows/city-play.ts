import * as z from 'zod';
import { chanceText, diceText } from '../schema.ts';
import { creatureSort } from './stock.ts';

const never = chanceText.default('0%');

export const rows = {
  'street.row': {
    patrol: never,
    performer: never,
    pickpocket: never,
    demand: never,
    beggars: never,
    idlers: never,
    backstab: never,
    violence: never,
    disease: never,
    creature: never,
    /** How many pickpockets or beggars come at once. */
    thieves: diceText.default('1'),
    begging: diceText.default('1'),
    /** The chance that violence is aimed at the party. */
    aimed: chanceText.default('100%'),
    /** The sorts of creature that roam, and their total HD. */
    sorts: z.array(creatureSort).default([]),
    hd: diceText.default('tension'),
  },
  'street.disease': { effect: z.string().default('a fever lays the victim low for {1d6+1} days') },
};
