import { rounded, scale, type Point } from '../../geometry/point.ts';
import type { Patch, Plan } from '../../plan/model.ts';
import type { Spot } from '../../plan/shapes.ts';
import type { SiteLayout } from './model.ts';

/** Buildings are laid out to be entered from the west. Half a turn varies that, and keeps their shape on the page. */
export function halfTurned(layout: SiteLayout): SiteLayout {
  return { ...layout, areas: layout.areas.map((area) => ({ ...area, plan: turnedPlan(area.plan) })) };
}

const opposite = (point: Point): Point => rounded(scale(point, -1), 1000);
const turnedSpot = <T extends Spot>(spot: T): T => ({ ...spot, at: opposite(spot.at), facing: opposite(spot.facing) });
const turnedPatch = (patch: Patch): Patch => ({ ...patch, outline: patch.outline.map(opposite) });

function turnedPlan({ surround, rooms, links, furniture = [] }: Plan): Plan {
  return {
    surround,
    rooms: rooms.map(({ outline, stairs = [], windows = [], patches = [], furniture: pieces = [], ...room }) => ({
      ...room,
      outline: outline.map(opposite),
      stairs: stairs.map(turnedSpot),
      windows: windows.map(turnedSpot),
      patches: patches.map(turnedPatch),
      furniture: pieces.map(turnedSpot),
    })),
    links: links.map((link) => ({ ...link, path: link.path.map(opposite), doors: link.doors.map(turnedSpot) })),
    furniture: furniture.map(turnedSpot),
  };
}
