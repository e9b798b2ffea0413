import * as z from 'zod';
import { placeSchema, point, thing } from '../place/model.ts';
import { planSchema } from '../plan/model.ts';
import { creatureSchema, personSchema, trapSchema, treasureSchema } from '../stock/model.ts';
import { CHALLENGES, DIGIT_NAMES, type DigitName } from './code.ts';
import { areaSort, overviewSchema, siteLinkSchema } from './layout/model.ts';
import { SITE_THEMES } from './options.ts';

/** `amount` counts talents where `talents` is set. */
const coins = z.object({
  metal: z.enum(['copper', 'bronze', 'silver', 'gold']),
  talents: z.boolean(),
  amount: z.number(),
});
export type Coins = z.infer<typeof coins>;

const pile = coins.extend({ row: z.number() });
export type Pile = z.infer<typeof pile>;

/** `count` things that are alike; the value and weight are of each. */
const lot = treasureSchema.extend({ count: z.number() });
export type Lot = z.infer<typeof lot>;

const cache = z.object({
  coins: z.array(pile),
  gems: z.number(),
  jewelry: z.number(),
  minorMagic: z.number(),
  magicItems: z.number(),
  artifacts: z.number(),
  things: z.array(lot),
});
export type Cache = z.infer<typeof cache>;

const group = z.object({
  ...thing,
  /** The members' count and the leader's strength together. */
  strength: z.number(),
  /** Each counts as one. There may be none. */
  members: creatureSchema,
  /** The chief, the epic foe, or the worst of the strongest beasts or undead. */
  leader: z.object({ ...thing, creature: creatureSchema, strength: z.number(), manner: z.string() }).optional(),
  badge: z.string().optional(),
  /** Follows "wants". */
  want: z.string(),
  relation: z.string().optional(),
});
export type Group = z.infer<typeof group>;

const defence = z.object({
  text: z.string(),
  around: z.string(),
  door: z.enum(['locked', 'barred', 'portcullis', 'sealed']).optional(),
});
export type Defence = z.infer<typeof defence>;

/** Some of a group: `count` members, and its leader besides if `leader` is set. */
const band = { group: z.string(), leader: z.boolean(), doing: z.string() };

const wanderer = z.object({ ...band, count: z.string().describe('dice') });
export type Wanderer = z.infer<typeof wanderer>;

/** Of a false site, `true` means true to the legend. */
const rumour = z.object({ text: z.string(), true: z.boolean(), truth: z.string().optional() });
export type Rumour = z.infer<typeof rumour>;

const room = z.object({
  ...thing,
  number: z.number(),
  outline: z.array(point),
  strength: z.number(),
  /** The worth of the hoard's coins that lie here. */
  silver: z.number(),
  /** What anyone sees on entering. Players may be shown this and no other field. */
  seen: z.string(),
  occupants: z.object({ ...band, count: z.number() }).optional(),
  /** Something to meddle with, or someone to talk to. */
  curio: z.object({ seen: z.string(), works: z.string(), guest: personSchema.optional() }).optional(),
  /** Traces of those who hold it. */
  signs: z.string().optional(),
  /** Some small thing that a search turns up. */
  find: z.string().optional(),
  /** Its id is that of its mark on the plan. */
  trap: trapSchema.extend({ id: z.string() }).optional(),
  stash: z.object({ where: z.string(), hidden: z.boolean(), coins: z.array(coins), things: z.array(lot) }).optional(),
});
export type SiteRoom = z.infer<typeof room>;

const area = z.object({ ...thing, sort: areaSort, look: z.string(), plan: planSchema, rooms: z.array(room) });
export type Area = z.infer<typeof area>;

/** Shuts the link `link`, which is first met from `room`. What opens it is in `answerRoom`, which can be reached before. */
const lock = z.object({
  link: z.string(),
  room: z.string(),
  to: z.string(),
  text: z.string(),
  answer: z.string(),
  answerRoom: z.string(),
});
export type Lock = z.infer<typeof lock>;

/** The tell of the secret link `link`, in `room`. Players know it once all the ids in `reveals` are found. */
const secret = z.object({
  link: z.string(),
  room: z.string(),
  to: z.string(),
  reveals: z.array(z.string()),
  tell: z.string(),
  opens: z.string(),
});
export type Secret = z.infer<typeof secret>;

const territory = z.object({ group: z.string(), rooms: z.array(z.string()), atLarge: z.number() });
export type Territory = z.infer<typeof territory>;

/** What a site has only when it is rolled with a map. */
const mapped = z.object({
  areas: z.array(area),
  links: z.array(siteLinkSchema),
  atLarge: z.number(),
  /** The room of the main hoard. */
  prize: z.string(),
  /** The room of the story's goal. */
  goalRoom: z.string(),
  /** A group's seat comes first among its rooms. */
  territories: z.array(territory),
  sideWays: z.array(z.object({ link: z.string(), room: z.string(), text: z.string(), defences: z.array(defence) })),
  locks: z.array(lock),
  secrets: z.array(secret),
  overview: overviewSchema.optional(),
  districts: z.array(z.object({ district: z.string(), text: z.string() })),
});
export type Mapped = z.infer<typeof mapped>;

const digits = Object.fromEntries(DIGIT_NAMES.map((name) => [name, z.number()])) as Record<DigitName, z.ZodNumber>;

export const siteSchema = placeSchema.extend({
  kind: z.literal('site'),
  udp: z.string(),
  profile: z.object({ challenge: z.enum(CHALLENGES), ...digits }),
  exists: z.boolean(),
  organized: z.boolean(),
  headCount: z.number(),
  extent: z.object({
    amount: z.number(),
    unit: z.enum(['sq ft', 'acres', 'structures', 'sq miles']),
    levels: z.number(),
  }),
  /** `heardOf` is the Reputation by which it is known, which differs from the digit only for a false site. */
  checks: z.object({ heardOf: z.number(), findHex: z.number(), locate: z.number(), enter: z.number() }),
  sort: z.enum(SITE_THEMES),
  founder: z.object(thing),
  story: z.object({
    history: z.string(),
    now: z.string(),
    air: z.string(),
    /** Where its tower stands, if it opens into one. */
    spire: z.string().optional(),
    oddities: z.array(z.string()),
    hook: z.string(),
    /** What lies within to settle the hook. */
    goal: z.string(),
    /** What is left of the founder's work. It lies by the main hoard. */
    relic: z.string().optional(),
    brewing: z.string(),
    /** What is really at the spot, if the site is false. */
    truth: z.string().optional(),
  }),
  /** The strongest first. */
  groups: z.array(group),
  hoard: z.object({
    main: cache,
    scattered: cache,
    /** The worth of all of it. */
    gp: z.number(),
    nature: z.string(),
    trap: trapSchema.optional(),
  }),
  entrance: z.object({ concealment: z.string(), defences: z.array(defence) }),
  alarm: z.object({ first: z.string(), fight: z.string(), aftermath: z.string() }),
  /** Each turn, a meeting comes on `chance` or less on a die of `die` sides. */
  wandering: z.object({ chance: z.number(), die: z.number(), rows: z.array(wanderer) }),
  rumours: z.array(rumour),
  ...mapped.partial().shape,
});
export type Site = z.infer<typeof siteSchema>;
export type MappedSite = Site & Mapped;
