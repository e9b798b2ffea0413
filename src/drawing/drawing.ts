import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import type { Theme } from './theme.ts';

/**
 * A map, which every picture format paints from. It is plain data. Every length in it is in map units: feet, or miles
 * on a region. The title, scale bar, north and legend are set around it by frame.ts.
 */
export interface Drawing {
  title: string;
  subtitle?: string;
  theme: Theme;
  /** All that is shown, margins included. On a floor plan its edges lie on the 5 ft grid. */
  bounds: Box;
  unit: 'ft' | 'miles';
  /** A side view, which has no north. */
  upright?: boolean;
  /** Painted in order, over the theme's paper. */
  layers: Layer[];
  /** Painted last. */
  labels: Label[];
  /** Just the symbols that are used. */
  legend: LegendEntry[];
  /** What can be chosen on screen. Where they overlap, the later wins. */
  targets: Target[];
  tabletop?: Tabletop;
}

export interface Circle {
  at: Point;
  radius: number;
}

export type Shape = Point[] | Circle;

/** Shapes in one style. All are filled, then all are stroked; outlines that overlap must run the same way round. */
export interface Layer {
  shapes: Shape[];
  /** Lines, not outlines. */
  open?: boolean;
  /** Colours are `#rrggbb`. */
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  opacity?: number;
  /** Mitred corners and square-cut ends, where the default is round. */
  sharp?: boolean;
  /** An outline within another is a hole in it. */
  holes?: boolean;
  /** The same shapes again beneath these, shifted. It costs a file almost nothing. */
  shadow?: { by: Point; color: string; opacity: number };
  /** Painted only inside these outlines, of which one within another is a hole. */
  clip?: Point[][];
  /** Detail that is left out below this many pixels to a map unit. */
  minZoom?: number;
}

export type Face = 'regular' | 'italic' | 'bold';

/** Labels never collide at their own size. Any too small to read at the present zoom are left out. */
export interface Label {
  text: string;
  /** The middle of the text, or of its first or last edge by `anchor`. */
  at: Point;
  /** A line, running left to right, along whose middle the text is centred. `at` is then near that middle. */
  along?: Point[];
  anchor?: 'start' | 'end';
  /** The height of the type. */
  size: number;
  face?: Face;
  /** Added after each letter, as a share of `size`. */
  spacing?: number;
  /** The theme's ink by default. */
  color?: string;
  /** A rim in this colour that lifts the text off the map. */
  halo?: string;
}

export interface LegendEntry {
  text: string;
  /** Drawn in a square from -10 to 10 each way. */
  layers: Layer[];
  labels?: Label[];
}

export interface Target {
  /** The id of a thing in the place, and of its section in the key. */
  id: string;
  /** An outline; or a centre line, where there is a `width`. */
  points: Point[];
  width?: number;
}

/** What a virtual tabletop needs of a floor plan, exactly where the picture has it. */
export interface Tabletop {
  /** Lines with a gap at each door and window. A closed one repeats its first point. */
  walls: Point[][];
  /** Outlines of columns and the like, which block sight. */
  obstacles: Point[][];
  /** A secret door has a gap in `walls` too. The players' drawing has neither the door nor the gap. */
  doors: { ends: [Point, Point]; sort: 'door' | 'secret' | 'window' | 'portcullis'; locked: boolean }[];
  lights: { at: Point; range: number; color: string }[];
}
