import * as z from 'zod';
import { diceText } from '../schema.ts';

/** `folk` form tribes, cults and gangs. `townsfolk` come only when asked for, by sort or by role. */
export const creatureSort = z.enum([
  'folk',
  'townsfolk',
  'giant',
  'beast',
  'vermin',
  'undead',
  'spirit',
  'construct',
  'abomination',
  'fungus',
  'lurker',
  'impostor',
  'otherworldly',
  'dragon',
]);
export const intelligence = z.enum(['mindless', 'animal', 'dim', 'average', 'clever']);

/** S10: kept up, with a safe way through; ancient and self-resetting; crude and new. */
export const trapKind = z.enum(['kept', 'ancient', 'crude']);

/** Each has a table, `treasure.SORT`. */
export const treasureSort = z.enum([
  'valuable',
  'gem',
  'jewelry',
  'minor-magic',
  'magic-item',
  'artifact',
  'potion',
  'mushroom',
  'spell-book',
  'ingredient',
  'wine',
  'food',
  'weapon',
  'fine-weapon',
  'armour',
  'common-item',
  'portal',
]);

/** Words with spaces between them. */
const words = z.string().default('');

type ItemShape = {
  about: z.ZodDefault<z.ZodString>;
  gp: z.ZodDefault<typeof diceText>;
  lb: z.ZodDefault<z.ZodNumber>;
};

/** The fields of a treasure, with the value and weight of a row that gives none. */
function item(gp: string, lb: number, about = ''): ItemShape {
  return { about: z.string().default(about), gp: diceText.default(gp), lb: z.number().nonnegative().default(lb) };
}

export const rows = {
  'creature.any': {
    plural: z.string().optional(),
    sort: creatureSort.optional(),
    hd: z.number().positive().optional(),
    /** Ascending. */
    ac: z.number().optional(),
    attacks: z.string().optional(),
    move: z.string().optional(),
    morale: z.number().optional(),
    mind: intelligence.optional(),
    habitat: words,
    role: z.string().optional(),
    /** A whole people, such as could fill a city, and not a trade. */
    people: z.boolean().optional(),
    /** Never met in a band. */
    alone: z.boolean().optional(),
    behaviour: z.string().optional(),
    signs: z.array(z.string()).min(1).optional(),
  },
  'creature.figures': { ac: z.number().default(12), move: z.string().default('40 ft'), morale: z.number().default(8) },
  'creature.habitat': { within: z.array(z.string()).default([]) },
  'creature.sort': {
    text: creatureSort,
    mind: intelligence.default('average'),
    followers: z.array(creatureSort).default([]),
  },
  'people.culture': { name: z.string().optional(), about: z.string().default('') },
  'trap.any': {
    kind: trapKind.optional(),
    tell: z.string().default('{trap.plain-tell}'),
    trigger: z.string().default('{trap.plain-trigger}'),
    effect: z.string().default('{trap.plain-effect}'),
    around: z.string().default('{trap.plain-way}'),
  },
  'trap.damage': { level: z.number().optional() },
  'treasure.any': { text: treasureSort },
  'treasure.valuable': item('2d6*20', 5),
  'treasure.gem': { ...item('2d6*10', 0), grade: z.number().optional() },
  'treasure.jewelry': { ...item('3d6*20', 0.2), grade: z.number().optional() },
  'treasure.minor-magic': item('2d4*50', 1),
  'treasure.magic-item': item('2d6*500', 1),
  'treasure.artifact': item('2d6*5000', 2),
  'treasure.potion': item('2d4*25', 0.5),
  'treasure.mushroom': item('2d6', 0.2),
  'treasure.spell-book': item('2d6*50', 4),
  'treasure.spell': { level: z.number().optional(), about: z.string().default('') },
  'treasure.ingredient': item('2d10', 0.5),
  'treasure.wine': item('10', 3),
  'treasure.food': item('0', 1),
  'treasure.weapon': item('5', 4),
  'treasure.fine-weapon': item('2d6*20', 3),
  'treasure.armour': item('30', 25),
  'treasure.common-item': item('0', 1),
  'treasure.portal': item('0', 0),
};
