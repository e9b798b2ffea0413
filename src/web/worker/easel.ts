// The drawings that are on screen, each in a named slot. They stay in the worker: the page is sent pictures of them.
import type { Drawing } from '../../drawing/drawing.ts';

/** What a MapView needs to show a drawing. */
export interface MapInfo extends Pick<Drawing, 'title' | 'subtitle' | 'theme' | 'bounds' | 'unit' | 'upright'> {
  slot: string;
  /** Differs for each drawing. */
  serial: number;
  hasLegend: boolean;
}

export type MapHandle = Pick<MapInfo, 'slot' | 'serial' | 'bounds'>;

const slots = new Map<string, { drawing: Drawing; serial: number }>();
let serials = 0;

/** Replaces whatever was in `slot`. */
export function mountDrawing(slot: string, drawing: Drawing): MapInfo {
  if (slots.get(slot)?.drawing !== drawing) slots.set(slot, { drawing, serial: ++serials });
  const { title, subtitle, theme, bounds, unit, upright, legend } = drawing;
  return {
    slot,
    serial: slots.get(slot)!.serial,
    title,
    subtitle,
    theme,
    bounds,
    unit,
    upright,
    hasLegend: legend.length > 0,
  };
}

/** The drawing, or one of the same ground that has taken its slot: a click may land while a map is being redrawn. */
export function mountedOrRedrawn({ slot, bounds }: MapHandle): Drawing | undefined {
  const drawing = slots.get(slot)?.drawing;
  return String(drawing?.bounds) === String(bounds) ? drawing : undefined;
}

/** Nothing, if another drawing has taken its slot. */
export function mounted({ slot, serial }: MapHandle): Drawing | undefined {
  const held = slots.get(slot);
  return held?.serial === serial ? held.drawing : undefined;
}
