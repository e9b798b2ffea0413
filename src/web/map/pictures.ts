// The worker paints; the page only slides and scales its last pictures, so a gesture costs the same on any map.
import { effect } from '@preact/signals';
import { boxSize, type Box } from '../../geometry/box.ts';
import { services } from '../client.ts';
import { report } from '../work.ts';
import type { MapInfo } from '../worker/easel.ts';
import type { Shot } from '../worker/services/stage.ts';
import type { Camera } from './camera.ts';

/** In pixels, painted beyond each edge of the view. */
const OVERSCAN = 96;
const BACKDROP_PIXELS = 1400;
/** The view is painted again once it has rested this long. */
const REST_MS = 70;
const MOST_DENSITY = 2;

/** Keeps two canvases in step with a camera: the view in full detail, and behind it the whole map, coarsely. */
export class Pictures {
  readonly #camera: Camera;
  readonly #canvases: Record<'backdrop' | 'detail', HTMLCanvasElement>;
  readonly #shots = new Map<HTMLCanvasElement, Shot>();
  readonly #onPainted: (map: MapInfo) => void;
  #map: MapInfo | undefined;
  #backdropOf: MapInfo | undefined;
  #timer = 0;
  #painting = false;
  #stale = false;

  constructor(
    camera: Camera,
    backdrop: HTMLCanvasElement,
    detail: HTMLCanvasElement,
    onPainted: (map: MapInfo) => void,
  ) {
    this.#camera = camera;
    this.#canvases = { backdrop, detail };
    this.#onPainted = onPainted;
  }

  /** Gives a function that stops it. */
  follow(): () => void {
    const stop = effect(() => {
      this.#place(this.#camera.view.value, this.#camera.size.value);
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => void this.#refresh(), REST_MS);
    });
    return () => {
      stop();
      this.#map = undefined;
    };
  }

  /** Where the new map lies as the old one did, the old picture stays until it is replaced. */
  show(map: MapInfo, sameGround: boolean): void {
    this.#map = map;
    if (!sameGround) this.#shots.clear();
    this.#shots.delete(this.#canvases.backdrop);
    this.#place();
    void this.#refresh();
  }

  #place(view = this.#camera.view.peek(), [width, height] = this.#camera.size.peek()): void {
    const { backdrop, detail } = this.#canvases;
    const sharp = this.#shots.get(detail)?.area;
    const [left, top] = view.invert([0, 0]);
    const [right, bottom] = view.invert([width, height]);
    const covered = sharp && sharp[0] <= left && sharp[1] <= top && sharp[2] >= right && sharp[3] >= bottom;
    for (const canvas of [backdrop, detail]) {
      const shot = this.#shots.get(canvas);
      canvas.style.visibility = shot && !(canvas === backdrop && covered) ? '' : 'hidden';
      if (!shot) continue;
      const [x, y] = view.apply([shot.area[0], shot.area[1]]);
      canvas.style.transform = `translate(${x.toFixed(2)}px,${y.toFixed(2)}px) scale(${view.k / shot.zoom / shot.density})`;
    }
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#timer);
    this.#stale = true;
    if (this.#painting) return;
    this.#painting = true;
    try {
      while (this.#stale && this.#map) {
        const map = this.#map;
        this.#stale = false;
        if (await this.#paint(this.#canvases.detail, map, this.#detailShot())) this.#onPainted(map);
        if (this.#stale || this.#backdropOf === map) continue;
        const zoom = BACKDROP_PIXELS / Math.max(...boxSize(map.bounds));
        await this.#paint(this.#canvases.backdrop, map, { area: map.bounds, zoom, density: 1, labels: false });
        this.#backdropOf = map;
      }
    } catch (error) {
      report(error);
    }
    this.#painting = false;
  }

  #detailShot(): Shot {
    const view = this.#camera.view.peek();
    const [width, height] = this.#camera.size.peek();
    const area: Box = [...view.invert([-OVERSCAN, -OVERSCAN]), ...view.invert([width + OVERSCAN, height + OVERSCAN])];
    return { area, zoom: view.k, density: Math.min(MOST_DENSITY, devicePixelRatio), labels: true };
  }

  async #paint(canvas: HTMLCanvasElement, map: MapInfo, shot: Shot): Promise<boolean> {
    const picture = await services.stage.paint(map, shot);
    if (!picture || map !== this.#map) return false;
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(picture);
    this.#shots.set(canvas, shot);
    this.#place();
    return true;
  }
}
