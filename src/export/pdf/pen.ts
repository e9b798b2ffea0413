// The only file that knows pdfkit. Lengths are in points, from the top left of the page.
import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { cached } from '../../base/lists.ts';
import type { Face } from '../../drawing/drawing.ts';
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { GlyphCheck } from '../glyphs.ts';
import type { ExportOptions, Paper } from '../job.ts';

export interface Type {
  face: Face;
  size: number;
  color?: string;
  /** Added after each letter, as a share of `size`. */
  spacing?: number;
}

export const INK = '#000000';
export const HEADING_INK = '#6e1f14';
export const QUIET_INK = '#4a4642';
export const TINT = '#f1eee7';
/** No text of a key is smaller. */
export const LEAST_SIZE = 8;

const PAGES: Record<Paper, Point> = { a4: [595.28, 841.89], letter: [612, 792] };
const FACES: Face[] = ['regular', 'italic', 'bold'];

export const short = (value: number): number => Math.round(value * 1000) / 1000;

const channels = new Map<string, string>();
export const rgb = (color: string): string =>
  cached(channels, color, () => [1, 3, 5].map((at) => short(parseInt(color.slice(at, at + 2), 16) / 255)).join(' '));

export class Pen {
  readonly page: Point;
  readonly glyphs: GlyphCheck;
  /** How many pages have been started. */
  pages = 0;
  readonly #document: PDFKit.PDFDocument;
  readonly #bytes: Promise<Uint8Array>;
  readonly #widths = { regular: new Map<string, number>(), italic: new Map(), bold: new Map() };
  /** Readers look destinations up in byte order, which plain numbers keep in every locale. */
  readonly #destinations = new Map<string, string>();
  readonly #bookmarks: PDFKit.PDFOutline[];

  static async open(title: string, { assets, paper = 'a4' }: ExportOptions): Promise<Pen> {
    return new Pen(title, PAGES[paper], await Promise.all(FACES.map((face) => assets.font(face))));
  }

  private constructor(title: string, page: Point, fonts: Uint8Array[]) {
    this.page = page;
    this.glyphs = new GlyphCheck(fonts[0]!);
    this.#document = new PDFDocument({
      size: page,
      margin: 0,
      font: '',
      lang: 'en-GB',
      pdfVersion: '1.7',
      autoFirstPage: false,
      displayTitle: true,
      info: { Title: title, Creator: 'Fellmark' },
    });
    FACES.forEach((face, index) => this.#document.registerFont(face, fonts[index] as Buffer));
    this.#bytes = toBytes(this.#document);
    this.#bookmarks = [this.#document.outline];
  }

  newPage(): void {
    this.#document.addPage();
    this.pages++;
  }

  /** The width of a printable word in type of size 1. */
  measure(word: string, face: Face): number {
    return cached(this.#widths[face], word, () => this.#document.font(face, 1).widthOfString(word));
  }

  widthOf(text: string, { face, size, spacing = 0 }: Type): number {
    return size * (this.measure(text, face) + spacing * text.length);
  }

  /** Printable text, from the left end of its baseline. A `rim` strokes the letters that thickly instead. */
  write(text: string, x: number, y: number, { face, size, color = INK, spacing = 0 }: Type, rim = 0): void {
    this.raw(rim ? `${rgb(color)} RG ${short(rim)} w` : `${rgb(color)} rg`);
    this.#document.font(face, size).text(text, x, y, {
      lineBreak: false,
      baseline: 'alphabetic',
      characterSpacing: spacing * size,
      stroke: rim > 0,
    });
  }

  fill([left, top, right, bottom]: Box, color: string): void {
    this.raw(`${rgb(color)} rg ${[left, top, right - left, bottom - top].map(short).join(' ')} re f`);
  }

  outline([left, top, right, bottom]: Box, weight: number): void {
    this.raw(`0 G ${weight} w ${[left, top, right - left, bottom - top].map(short).join(' ')} re S`);
  }

  rule(left: number, right: number, y: number, weight: number, color = INK): void {
    this.fill([left, y - weight / 2, right, y + weight / 2], color);
  }

  /** PDF's own operators, which for a map are far quicker than a call for each point. */
  raw(operators: string): void {
    this.#document.addContent(operators);
  }

  /** Whatever `paint` sets, such as a clip or a turn, ends with it. */
  apart(paint: () => void, opacity = 1): void {
    this.#document.save();
    if (opacity < 1) this.#document.opacity(opacity);
    paint();
    this.#document.restore();
  }

  anchor(address: string, x: number, y: number): void {
    this.#document.addNamedDestination(this.#destination(address), 'XYZ', x, y, 0);
  }

  link([left, top, right, bottom]: Box, address: string): void {
    const link = { Subtype: 'Link', Dest: this.#destination(address) };
    this.#document.annotate(left, top, right - left, bottom - top, link as PDFKit.Mixins.AnnotationOption);
  }

  /** To this page, under the last bookmark of less depth. */
  bookmark(title: string, depth: number): void {
    this.#bookmarks.splice(depth + 1);
    this.#bookmarks.push(this.#bookmarks.at(-1)!.addItem(title));
  }

  /** The contents are written last, when their page numbers are known, and belong first. */
  moveToFront(pages: number): void {
    const { Parent } = this.#document.page.dictionary.data as unknown as { Parent: { data: { Kids: unknown[] } } };
    const all = Parent.data.Kids;
    all.unshift(...all.splice(-pages));
  }

  finish(): Promise<Uint8Array> {
    this.#document.end();
    return this.#bytes;
  }

  #destination(address: string): string {
    return cached(this.#destinations, address, () => String(this.#destinations.size).padStart(7, '0'));
  }
}
