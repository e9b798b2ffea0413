import type { Point } from '../geometry/point.ts';
import { edgesOf, outlinesOf, type Edge } from './edges.ts';
import type { Floor } from './floors.ts';
import type { Door, Plan } from './model.ts';
import { breachesOf } from './rock.ts';
import { withDoorsInRock } from './tunnel-doors.ts';
import { jambsOf, mouthsOf, opened, windowsOf, type Gap, type Mouth } from './walls.ts';

/** A plan's walls and the holes in them, from which both the picture and the tabletop come. */
export interface Fabric {
  /** Of all the walled floor together. */
  outlines: Point[][];
  /** With a gap at each door and window. */
  walls: Edge[];
  /** The standing walls that have no floor behind them, with no gap at a door or window. */
  outer: Edge[];
  doors: Door[];
  windows: Gap[];
  mouths: Mouth[];
  breaches: Gap[];
}

export function fabricOf(plan: Plan, floors: Floor[]): Fabric {
  const doors = plan.links.flatMap((link) => withDoorsInRock(link, plan.rooms).doors);
  const [windows, mouths] = [windowsOf(plan), mouthsOf(plan)];
  const gaps = [...doors, ...windows];
  const edges = edgesOf(floors.filter((floor) => floor.style !== 'open'));
  const unbroken = opened(
    edges,
    mouths.filter((mouth) => !mouth.doorway),
  );
  const pierced = opened(unbroken, gaps);
  const breaches = breachesOf(unbroken, gaps);
  return {
    outlines: outlinesOf(edges),
    walls: [...pierced, ...jambsOf(pierced, gaps)],
    outer: opened(unbroken, breaches).filter((wall) => !wall.shared),
    doors,
    windows,
    mouths,
    breaches,
  };
}
