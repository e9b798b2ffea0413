// A map as it sits among text: in a thin border, with its legend, scale and north beneath in type that can be read.
import { minBy, times } from '../../base/lists.ts';
import type { Drawing } from '../../drawing/drawing.ts';
import { scaleBar } from '../../drawing/scale-bar.ts';
import { boxSize, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Slab } from './columns.ts';
import { lettered } from './lettering.ts';
import { paintDrawing } from './paint.ts';
import { INK, LEAST_SIZE, short, type Pen, type Type } from './pen.ts';

export interface Plate extends Slab {
  /** Points to a map unit. */
  zoom: number;
  /** Of the map alone. */
  size: Point;
}

export interface Figure {
  drawing: Drawing;
  metric: boolean;
}

/** Something in the legend: a symbol so wide, and its words. */
interface Item {
  text: string;
  width: number;
  paint(x: number, middle: number): void;
}

const TYPE: Type = { face: 'regular', size: LEAST_SIZE };
const LEGIBLE_LABEL = 6;
const ROW = 11.5;
const SYMBOL = 10.5;
const LONGEST_BAR = 56;
const BETWEEN = 8;

/** The map as large as `width` and `mostHeight` allow, with its legend beneath. */
export function plateOf(pen: Pen, figure: Figure, width: number, mostHeight: number): Plate {
  const picture = pictureOf(pen, figure, width, mostHeight);
  const legend = legendOf(pen, figure, picture.zoom, width, 'middle');
  return {
    ...picture,
    height: picture.height + legend.height,
    paint(x, y) {
      picture.paint(x, y);
      legend.paint(x, y + picture.height);
    },
  };
}

/** The same, given a quarter turn so that its top is to the left. */
export function sidewaysPlateOf(pen: Pen, figure: Figure, width: number, height: number): Plate {
  const plate = plateOf(pen, figure, height, width - 3 * ROW);
  return {
    ...plate,
    height,
    paint: (x, y) =>
      pen.apart(() => {
        pen.raw(`0 -1 1 0 ${short(x + (width - plate.height) / 2)} ${short(y + height)} cm`);
        plate.paint(0, 0);
      }),
  };
}

/** A side view says nothing without its labels, so they must be legible, or as near it as the whole space allows. */
export function leastZoom({ upright, labels, bounds }: Drawing, width: number, height: number): number {
  const smallest = minBy(labels, ({ size }) => size);
  const [across, down] = boxSize(bounds);
  return upright && smallest
    ? Math.min(LEGIBLE_LABEL / smallest.size, 0.78 * Math.min(width / across, height / down))
    : 0;
}

export function pictureOf(pen: Pen, { drawing }: Figure, width: number, mostHeight: number): Plate {
  const [across, down] = boxSize(drawing.bounds);
  const zoom = Math.min(width / across, mostHeight / down);
  const size: Point = [across * zoom, down * zoom];
  return {
    zoom,
    size,
    height: size[1],
    paint(x, y) {
      const left = x + (width - size[0]) / 2;
      const box: Box = [left, y, left + size[0], y + size[1]];
      pen.fill(box, drawing.theme.paper);
      paintDrawing(pen, lettered(drawing, zoom), [left, y], zoom);
      pen.outline(box, 0.6);
    },
  };
}

export function legendOf(pen: Pen, figure: Figure, zoom: number, width: number, align: 'start' | 'middle'): Slab {
  const rows = inRows(pen, itemsOf(pen, figure, zoom), width);
  const indent = (row: Item[]): number => (align === 'start' ? 0 : (width - widthOf(pen, row)) / 2);
  return {
    height: rows.length * ROW + 4,
    paint: (x, y) => rows.forEach((row, index) => paintRow(pen, row, x + indent(row), y + 3 + (index + 0.5) * ROW)),
  };
}

function itemsOf(pen: Pen, { drawing, metric }: Figure, zoom: number): Item[] {
  const { legend, theme, unit, upright } = drawing;
  const bar = scaleBar(unit, LONGEST_BAR / zoom, metric);
  const parts = bar.text.startsWith('5') ? 5 : 4;
  const length = bar.length * zoom;
  const symbols = legend.map(({ text, layers, labels = [] }): Item => ({
    text: pen.glyphs.printable(text),
    width: SYMBOL,
    paint: (x, y) =>
      paintDrawing(
        pen,
        { layers, labels, theme, bounds: [-12, -12, 12, 12] },
        [x - SYMBOL / 10, y - SYMBOL * 0.6],
        SYMBOL / 20,
      ),
  }));
  const scale: Item = {
    text: bar.text,
    width: length,
    paint(x, y) {
      for (const part of times(Math.ceil(parts / 2), (i) => i * 2))
        pen.fill([x + (length * part) / parts, y - 1.2, x + (length * (part + 1)) / parts, y + 1.2], INK);
      pen.outline([x, y - 1.2, x + length, y + 1.2], 0.4);
    },
  };
  const north: Item = { text: 'N', width: 3.5, paint: (x, y) => pen.write('↑', x - 1.5, y + 2.4, TYPE) };
  return [...symbols, scale, ...(upright ? [] : [north])];
}

const widthOf = (pen: Pen, items: Item[]): number =>
  items.reduce((total, { text, width }) => total + width + 3 + pen.widthOf(text, TYPE) + BETWEEN, -BETWEEN);

function inRows(pen: Pen, items: Item[], width: number): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && widthOf(pen, [...row, item]) <= width) row.push(item);
    else rows.push([item]);
  }
  // North is too slight to stand on a row alone.
  if (rows.length > 1 && rows.at(-1)!.length === 1 && rows.at(-2)!.length > 2)
    rows.at(-1)!.unshift(rows.at(-2)!.pop()!);
  return rows;
}

function paintRow(pen: Pen, row: Item[], x: number, middle: number): void {
  for (const item of row) {
    item.paint(x, middle);
    pen.write(item.text, x + item.width + 3, middle + 2.2, TYPE);
    x += widthOf(pen, [item]) + BETWEEN;
  }
}
