import * as z from 'zod';
import { chanceText, diceText } from '../schema.ts';
import { creatureSort } from './stock.ts';

/** What this value adds to the hoard rating (S12). */
const hoard = z.number().default(0);
/** Set where a value settles S10; haphazard prevails. */
const order = z.enum(['organized', 'haphazard']).optional();
/** What holds of a site with this value, for other rows' `when` and `needs`. */
const tags = z.array(z.string()).default([]);
const sorts = z.array(creatureSort).default([]);
const text = (fallback = ''): z.ZodDefault<z.ZodString> => z.string().default(fallback);
/** Furniture for the map, such as `bunk*4 table`. */
const has = text();
/** Words, with spaces between them, of which a name must hold one. */
const named = text();
const door = z.enum(['locked', 'barred', 'portcullis', 'sealed']);
const target = chanceText.default('12+');

export const rows = {
  'site.challenge': { text: z.enum(['A', 'B', 'C', 'D', 'E', 'X']), meaning: text(), hoard, order, tags, sorts },
  'site.scale.denizens': { heads: diceText.default('1d20'), hoard, tags },
  'site.scale.size': { hoard },
  'site.scale.type': {
    extent: diceText.default('1d6*1d6'),
    unit: z.enum(['sq ft', 'acres', 'structures', 'sq miles']).default('acres'),
    levels: diceText.default('1'),
    hoard,
    order,
    tags,
  },
  'site.scale.reputation': { hoard, tags },
  'site.scale.protection': { hoard, tags },
  'site.scale.strategy': { hoard, order, tags },
  'site.scale.threat': { hardness: z.number().positive().default(1), tags },
  'site.theme': {
    text: z.enum(['lair', 'cave', 'tower', 'temple', 'tomb', 'dungeon', 'ruin', 'city']),
    types: z.array(z.number()).optional(),
  },
  'site.hoard': {
    text: z.enum(['copper', 'bronze', 'silver', 'gold']),
    talents: z.boolean().default(false),
    coins: diceText.default('2d6*100'),
    gems: target,
    jewelry: target,
    minorMagic: target,
    magicItems: target,
    artifacts: target,
    tags,
  },
  'site.form': {
    text: z.enum(['den', 'hideout', 'cave', 'tower', 'temple', 'crypt', 'dungeon', 'tombs', 'district']),
    habitat: text('dungeon'),
  },
  'site.motif': { emblem: text('a plain ring'), air: text('It is cold and still.') },
  'site.tale': { calling: text('a scholar'), fall: text('One winter it fell silent.'), relic: text() },
  'site.tenancy': { role: z.enum(['thief', 'bandit', 'pirate', 'cultist', 'guard']).optional(), sorts, proof: text() },
  'site.oddity': { subject: text('any'), needs: tags },
  'site.rumour.false': { truth: text() },
  'site.defence': { around: text(), door: door.optional() },
  'site.alarm': { fight: text(), aftermath: text() },
  'site.room': { seen: text(), has },
  'site.namesake': { named, seen: text(), has },
  'site.district': { named },
  'site.hook': { goal: text() },
  'site.curio': { works: text(), has },
  'site.guest': { works: text() },
  'site.lock': { door: door.default('locked'), answer: text('A key {site.key-spot}') },
  'site.secret': { opens: text('push hard') },
};
