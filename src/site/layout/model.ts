// A site's maps before anything lives in them.
import * as z from 'zod';
import { areaSort } from '../../pack/rows/site-layout.ts';
import { point, thing } from '../../place/model.ts';
import type { Plan } from '../../plan/model.ts';
import { FEATURE_SORTS } from './overview/sorts.ts';

export { areaSort };
export type AreaSort = z.infer<typeof areaSort>;

export const condition = z.enum(['whole', 'buried', 'ruined']);
export type Condition = z.infer<typeof condition>;

/** What the map shows of a room. They serve as tags for a table row's `when`. */
export type RoomTag =
  /** Its place in the plan. A `secret` room cannot be reached from outside but by a secret door. */
  | ('entrance' | 'landmark' | 'dead-end' | 'secret' | 'stairs' | 'small' | 'large')
  /** What it was made for. A `court` and a `street` lie open to the sky; a `house` opens on a street. */
  | ('hall' | 'cell' | 'sanctum' | 'gallery' | 'porch' | 'turret' | 'court' | 'street' | 'house' | 'cave')
  /** What is drawn in it already. */
  | (
      | 'balcony'
      | 'round'
      | 'niches'
      | 'columns'
      | 'water'
      | 'chasm'
      | 'bridge'
      | 'rubble'
      | 'dais'
      | 'fountain'
      | 'well'
      | 'statue'
    );

export interface RoomHint {
  tags: RoomTag[];
  /** Links walked from outside by the shortest way, secret or not: 1 for an entrance. */
  depth: number;
}

/** One sheet. Its plan's rooms are all numbered and in that order, from 1, with the secret ones last. */
export interface LaidArea {
  id: string;
  /** Such as "Ground floor", "Level 3" or "Cistern". */
  name: string;
  sort: AreaSort;
  condition: Condition;
  /** 0 is the ground or the first level; those below it are negative. */
  storey: number;
  plan: Plan;
}

export const siteLinkSchema = z.object({
  /** A link of the area's plan; or the stair in `from`, whose twin in `to` is the stair that leads back. */
  id: z.string(),
  by: z.enum(['link', 'stair']),
  /** Room ids. A way in has `from: 'outside'`, and the site's first link is its main entrance. */
  from: z.string(),
  to: z.string(),
  secret: z.boolean(),
});
export type SiteLink = z.infer<typeof siteLinkSchema>;

/** Something drawn on an overview: outlines, or lines where it has a `width`. */
const feature = z.object({
  sort: z.enum(FEATURE_SORTS),
  shapes: z.array(z.array(point)),
  width: z.number().optional(),
});
export type Feature = z.infer<typeof feature>;

/** One small picture, repeated. */
const scatter = z.object({
  sort: z.enum([
    'tree',
    'grave',
    'rubble',
    'column',
    'tower',
    'pyramid',
    'fungus',
    'mountain',
    'hill',
    'marsh',
    'ripple',
    'village',
  ]),
  at: z.array(point),
  size: z.number(),
});
export type Scatter = z.infer<typeof scatter>;

const keyedPlace = z.object({
  /** The id of the area that one enters. */
  area: z.string(),
  number: z.number(),
  district: z.string(),
  sort: areaSort,
  at: point,
  radius: z.number(),
  /** It leaves no trace on the ground, and players see it only once its area's id has been found. */
  hidden: z.boolean(),
});
export type KeyedPlace = z.infer<typeof keyedPlace>;

export const overviewSchema = z.object({
  sort: z.enum(['necropolis', 'ruined-city', 'buried-city', 'lost-city', 'kingdom']),
  bounds: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  districts: z.array(z.object({ ...thing, at: point })),
  places: z.array(keyedPlace),
  features: z.array(feature),
  scatters: z.array(scatter),
});
export type Overview = z.infer<typeof overviewSchema>;

export interface SiteBrief {
  /** The digits, 0 to 10. */
  type: number;
  size: number;
  protection: number;
  /** The amount of S5, in the Type's own unit. */
  extent: number;
  levels: number;
  headCount: number;
  /** What is laid out for Types 0 to 5, such as a tower or a temple. A cave if not given. */
  form?: AreaSort | undefined;
}

export interface SiteLayout {
  /** In the order in which they are met. */
  areas: LaidArea[];
  /** By room id. Ids of rooms, links, doors and stairs are unique in the site, and betray no count. */
  hints: Map<string, RoomHint>;
  links: SiteLink[];
  /** The room for the main hoard. */
  prize: string;
  /** Types 6 to A. There `outside` is the open ground between the places. */
  overview?: Overview;
}
