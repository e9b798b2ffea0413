// One floor plan, in feet. It holds floor only: walls are worked out when it is drawn.
import * as z from 'zod';
import { point } from '../place/model.ts';
import { DOOR_SORTS, FURNITURE_SORTS } from './sorts.ts';

const outline = z.array(point);

/** Caves are rounded and roughened when drawn, ruins get broken walls, and open ground has no walls. */
const style = z.enum(['built', 'cave', 'ruined', 'open']);
export type Style = z.infer<typeof style>;

/** `at` is the middle of a thing, and `facing` a unit vector. */
const spot = { at: point, facing: point };

/** It stands on a wall or across a corridor, and `facing` points through it. */
const door = z.object({ ...spot, id: z.string(), sort: z.enum(DOOR_SORTS), width: z.number() });
export type Door = z.infer<typeof door>;

/** A way between two rooms of a sheet, or in from `OUTSIDE`. One secret door hides all of it from players. */
const link = z.object({
  id: z.string(),
  from: z.string(),
  to: z.string(),
  style,
  /** The centre line, from the edge of `from` to the edge of `to`. Empty for a doorway in a shared or outer wall. */
  path: z.array(point),
  width: z.number(),
  /** In order along the path. A doorway needs one, if only an arch. */
  doors: z.array(door),
});
export type Link = z.infer<typeof link>;

/** `facing` is the way one walks on leaving this level. */
const stair = z.object({
  ...spot,
  id: z.string(),
  form: z.enum(['straight', 'spiral', 'ladder', 'shaft']),
  goes: z.enum(['up', 'down']),
  /** The room at its other end. */
  to: z.string().optional(),
  /** Players see it only once its id has been found. */
  hidden: z.boolean().optional(),
  collapsed: z.boolean().optional(),
  /** What shuts it. */
  door: z.enum(DOOR_SORTS).optional(),
});
export type Stair = z.infer<typeof stair>;

/** Its back is to the wall and it faces the room. `scale` multiplies its size in sorts.ts. */
const piece = z.object({
  ...spot,
  sort: z.enum(FURNITURE_SORTS),
  scale: z.number().optional(),
  /** Never shown to players. */
  hidden: z.boolean().optional(),
});
export type Piece = z.infer<typeof piece>;

/** A stretch of floor or ground. Within a room it is trimmed to the floor. A gallery runs between its outline and the wall. */
const patch = z.object({
  sort: z.enum(['water', 'pit', 'chasm', 'rubble', 'dais', 'bridge', 'gallery', 'grass']),
  outline,
});
export type Patch = z.infer<typeof patch>;

const trapMark = z.object({ id: z.string(), at: point, pit: z.boolean().optional() });
export type TrapMark = z.infer<typeof trapMark>;

/** Rooms that share an edge have a wall between them, unless both are caves. One may stand within another. */
const room = z.object({
  /** Players are given this, so it must not betray how many rooms there are. */
  id: z.string(),
  /** Its number in the key. A mere junction has none. */
  number: z.number().optional(),
  style,
  outline,
  stairs: z.array(stair).optional(),
  windows: z.array(z.object(spot)).optional(),
  patches: z.array(patch).optional(),
  /** Hearths, braziers, campfires, portals and crystals are also the plan's lights. */
  furniture: z.array(piece).optional(),
  traps: z.array(trapMark).optional(),
  /** Something in plain sight that has no symbol of its own, and its name in the legend. */
  oddity: z.object({ at: point, label: z.string() }).optional(),
});
export type Room = z.infer<typeof room>;

export const planSchema = z.object({
  /** Rock is hatched. A building has ground around it, and an upper floor only air. Under the sky, walls are battlements. */
  surround: z.enum(['rock', 'ground', 'air', 'sky']),
  rooms: z.array(room),
  links: z.array(link),
  /** What lies outside every room, in plain view: a pond, trees, graves. */
  patches: z.array(patch).optional(),
  furniture: z.array(piece).optional(),
});
export type Plan = z.infer<typeof planSchema>;
