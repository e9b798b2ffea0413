import * as z from 'zod';
import { chanceText, diceText } from '../schema.ts';
import { creatureSort, treasureSort } from './stock.ts';

export const towerShape = z.enum(['round', 'square', 'octagon', 'triangle', 'weird']);
export const weirdOutline = z.enum(['star', 'cross', 'trefoil', 'crescent', 'keyhole', 'shell', 'teardrop', 'cog']);
export const visibility = z.enum(['easy', 'hard', 'hidden', 'secret']);
export const lock = z.enum(['open', 'closed', 'simple', 'complex', 'barred', 'magic', 'mechanism']);
export const stairForm = z.enum(['straight', 'spiral', 'ladder', 'shaft']);
export const crown = z.enum(['battlements', 'spire', 'dome', 'turrets', 'horns']);
export const wear = z.enum(['sound', 'ivy', 'cracked']);

const [LEAST_WIDTH, MOST_WIDTH] = [30, 200];

/** Feet; a closing `+` adds another roll. */
const width = z.coerce.string().refine((text) => {
  const feet = Number(text.replace(/\+$/, ''));
  return Number.isInteger(feet) && feet >= LEAST_WIDTH && feet <= MOST_WIDTH;
}, `expected a width from ${LEAST_WIDTH} to ${MOST_WIDTH} feet, such as 50, or 110+ to add another roll`);

/** Sorts of furniture for the plan, the most telling first: `shelves*6 desk shelves*4@rows`. */
const furniture = z.string().default('');

const use = {
  title: z.string().optional(),
  /** Roll twice and combine. */
  twice: z.boolean().default(false),
  monsters: chanceText.default('30%'),
  /** Monsters that the rules name. With none, a band that suits the room. */
  dwellers: z
    .array(
      z.strictObject({
        count: diceText.default('1'),
        chance: chanceText.default('always'),
        hd: diceText.optional(),
        sort: creatureSort.optional(),
        role: z.enum(['skeleton', 'ghost']).optional(),
      }),
    )
    .default([]),
  treasure: chanceText.default('always'),
  treasures: diceText.default('0'),
  gp: diceText.default('0'),
  /** What is always there. */
  holds: z.partialRecord(treasureSort, diceText).default({}),
  bodies: diceText.default('0'),
  /** It is nothing much, so a level with another use is named and described by that alone. */
  bare: z.boolean().default(false),
  /** It leads on to a site. */
  leads: z.boolean().default(false),
  furniture,
};

const phrase = (fallback: string): z.ZodDefault<z.ZodString> => z.string().default(fallback);

const patterned = { pattern: z.boolean().optional() };

export const rows = {
  'tower.way': patterned,
  'tower.poor': patterned,
  'tower.barrier': patterned,
  'tower.key': patterned,
  'tower.doing': patterned,
  'tower.passing': patterned,
  'tower.visibility': { text: visibility, poor: chanceText.default('never') },
  'tower.lock': { text: z.enum([...lock.options, 'special']) },
  'tower.special-lock': { text: lock },
  'tower.floor': use,
  'tower.basement': use,
  'tower.shape': { text: towerShape },
  'tower.width': { text: width },
  'tower.outline': { text: weirdOutline, about: phrase('oddly shaped') },
  'tower.stair': { text: stairForm },
  'tower.repair': { wear: wear.default('sound') },
  'tower.roof': { crown: crown.default('battlements'), find: phrase(''), furniture },
  'tower.pursuit': {
    work: phrase('the work'),
    sign: phrase('Failed attempts lie in heaps.'),
    prize: phrase('The work itself lies here, and is worth 300 gp.'),
  },
  'tower.fate': {
    /** It is the end of a story that a row of tower.pursuit begins. */
    pursued: z.boolean().default(false),
    /** The builder is not in the tower, and may lie buried elsewhere. */
    departed: z.boolean().default(false),
    rumour: phrase('Nobody living knows why it was left.'),
    draw: phrase('Its dwellers came for the dry roof, and stayed.'),
    traces: z.array(z.string()).default([]),
    hook: phrase('{$patron} will pay {$fee} gp for proof of what became of {$builder}.'),
  },
  'tower.feature': { about: phrase('Oddity'), find: phrase(''), wall: z.boolean().default(false) },
  'tower.hidden': { tell: phrase('a draught stirs the dust there') },
  'tower.secret': { tell: phrase('one stone is cleaner than the rest'), works: phrase('press that stone') },
  'tower.mechanism': {
    works: phrase('work the parts from left to right'),
    clue: phrase('a sketch of the works, numbered from left to right'),
  },
};
