// Where a map is looked at from: pan and zoom by mouse, touch and keys.
import { signal } from '@preact/signals';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { clamp } from '../../base/lists.ts';
import { boxCentre, boxSize, type Box } from '../../geometry/box.ts';
import { lerp, type Point } from '../../geometry/point.ts';
import type { MapInfo } from '../worker/easel.ts';

const GLIDE_MS = 380;
const NUDGE_MS = 140;
/** In pixels: the margin around a fitted map, and on a wide screen the room for its title, scale and buttons. */
const MARGIN = { edge: 12, side: 60, title: 72, foot: 66, wideFrom: 560, tallFrom: 440 };
/** How far past a plain fit a map may be enlarged, to fill the view. */
const MOST_BLEED = 1.14;
/** In pixels to a map unit: the closest view, and the closest that going to something takes. */
const ZOOMS = { ft: { most: 30, visit: 2.2 }, miles: { most: 24, visit: 3 } };

/** A whole map is shown with room for its margins' furniture, filling the view at the cost of its edges, or just fitted. */
export type Framing = 'plate' | 'bleed' | 'tight';

export class Camera {
  /** From map units to pixels. */
  readonly view = signal<ZoomTransform>(zoomIdentity);
  readonly size = signal<Point>([0, 0]);
  readonly #zoom = zoom<HTMLElement, unknown>().clickDistance(5);
  #element: HTMLElement | undefined;
  #map: Pick<MapInfo, 'bounds' | 'unit'> = { bounds: [0, 0, 1, 1], unit: 'ft' };
  /** What to keep in view when the window changes size, until the GM moves the map. */
  #again: (() => void) | undefined;
  #framing: Framing = 'tight';
  #frame = 0;

  /** Gives a function that lets go again. A still camera takes no gestures. */
  attach(element: HTMLElement, still: boolean): () => void {
    this.#element = element;
    this.#zoom.extent(() => [[0, 0], this.size.peek()]);
    this.#zoom.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) this.#letGo();
      this.view.value = transform;
    });
    if (!still) select(element).call(this.#zoom);
    const observer = new ResizeObserver(() => this.#resized());
    observer.observe(element);
    this.#resized();
    return () => {
      observer.disconnect();
      this.#letGo();
    };
  }

  show(map: Pick<MapInfo, 'bounds' | 'unit'>, framing: Framing): void {
    this.#map = map;
    this.#framing = framing;
    this.fit(0);
  }

  fit(duration = GLIDE_MS): void {
    const { centre, zoom: whole } = this.#whole();
    this.#glide(centre, whole, duration);
    this.#again = () => this.fit(0);
  }

  /** Brings `box` as near the middle as the map's edges allow, with some of its surroundings. */
  visit(box: Box, duration = GLIDE_MS): void {
    const close = Math.min(this.#zoomFor(box) * 0.65, Math.max(ZOOMS[this.#map.unit].visit, this.view.peek().k));
    if (close <= this.#whole().zoom * 1.2) return this.fit(duration);
    const { bounds } = this.#map;
    const centre = boxCentre(box).map((at, axis) => {
      const half = Math.min(this.size.peek()[axis]! / close, boxSize(bounds)[axis]!) / 2;
      return clamp(at, bounds[axis]! + half, bounds[axis + 2]! - half);
    });
    this.#glide(centre as Point, close, duration);
    this.#again = () => this.visit(box, 0);
  }

  /** Leaves the view as it is, unless `box` is out of it. */
  hold(box: Box): void {
    const [x, y] = this.view.peek().apply(boxCentre(box));
    const [width, height] = this.size.peek();
    if (x < 0 || y < 0 || x > width || y > height) this.#glide(boxCentre(box), this.view.peek().k, GLIDE_MS);
  }

  /** Pans by some pixels, and zooms by a factor. */
  nudge([across, down]: Point, factor = 1): void {
    const [x, y] = this.centre();
    const { k } = this.view.peek();
    this.#glide([x + across / k, y + down / k], k * factor, NUDGE_MS);
  }

  isSmall(): boolean {
    return Math.min(...this.size.peek()) < MARGIN.wideFrom;
  }

  centre(): Point {
    const [width, height] = this.size.peek();
    return this.view.peek().invert([width / 2, height / 2]);
  }

  #whole(): { centre: Point; zoom: number } {
    const [width, height] = this.size.peek();
    const [across, down] = boxSize(this.#map.bounds);
    const [x, y] = boxCentre(this.#map.bounds);
    if (this.#framing === 'bleed') {
      const filling = Math.max(width / across, height / down);
      return { centre: [x, y], zoom: Math.min(filling, this.#zoomFor(this.#map.bounds) * MOST_BLEED) };
    }
    const edge = this.#framing === 'tight' ? 0 : MARGIN.edge;
    const furnished = this.#framing === 'plate' && width >= MARGIN.wideFrom && height >= MARGIN.tallFrom;
    const [above, below, side] = furnished ? [MARGIN.title, MARGIN.foot, MARGIN.side] : [edge, edge, edge];
    const k = Math.min(Math.max(1, width - 2 * side) / across, Math.max(1, height - above - below) / down);
    return { centre: [x, y + (below - above) / 2 / k], zoom: k };
  }

  #zoomFor(box: Box): number {
    const sides = boxSize(box);
    return Math.min(...this.size.peek().map((pixels, axis) => Math.max(1, pixels) / sides[axis]!));
  }

  #letGo(): void {
    cancelAnimationFrame(this.#frame);
    this.#again = undefined;
  }

  #resized(): void {
    const { clientWidth, clientHeight } = this.#element!;
    if (clientWidth === 0 || clientHeight === 0 || String(this.size.peek()) === String([clientWidth, clientHeight]))
      return;
    const centre = this.centre();
    this.size.value = [clientWidth, clientHeight];
    if (this.#again) this.#again();
    else this.#glide(centre, this.view.peek().k, 0);
  }

  #glide(to: Point, toZoom: number, duration: number): void {
    this.#letGo();
    const [left, top, right, bottom] = this.#map.bounds;
    const least = Math.min(this.#whole().zoom, this.#zoomFor(this.#map.bounds) * 0.75);
    const most = Math.max(ZOOMS[this.#map.unit].most, least * 3);
    const [width, height] = this.size.peek();
    this.#zoom.scaleExtent([least, most]).constrain((view) => {
      const [x, y] = view.invert([width / 2, height / 2]);
      return view.translate(x - clamp(x, left, right), y - clamp(y, top, bottom));
    });

    const [from, fromZoom, start] = [this.centre(), this.view.peek().k, performance.now()];
    const target: Point = [clamp(to[0], left, right), clamp(to[1], top, bottom)];
    const instant = duration === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const step = (): void => {
      const time = instant ? 1 : Math.min(1, (performance.now() - start) / duration);
      const share = 1 - (1 - time) ** 3;
      const k = 1 / (1 / fromZoom + (1 / clamp(toZoom, least, most) - 1 / fromZoom) * share);
      const [x, y] = lerp(from, target, share);
      this.#zoom.transform(
        select(this.#element!),
        zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k),
      );
      if (time < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }
}
