import { useSignal, type Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Target } from '../../drawing/drawing.ts';
import { boxSize } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { services } from '../client.ts';
import type { MapInfo } from '../worker/easel.ts';
import { Camera, type Framing } from './camera.ts';
import { Pictures } from './pictures.ts';
import './map.css';

/** SVG in map units. `zoom` is pixels to a map unit: divide by it for a size that stays the same on screen. */
export type Overlay = (zoom: number) => ComponentChildren;

interface MapViewProps {
  map: MapInfo;
  /** Names the ground that is shown. While it and the bounds stay the same, a new drawing keeps the view. */
  ground: string;
  /** For moving the view from outside. */
  camera?: Camera;
  framing?: Framing;
  /** It takes clicks, but cannot be panned or zoomed. */
  still?: boolean;
  onPick?: (id: string | undefined, at: Point) => unknown;
  onPainted?: () => void;
  overlay?: Overlay;
}

const PAN_PIXELS = 120;
export const ZOOM_STEP = 1.6;
/** How near a click must be, in pixels. */
const REACH = { mouse: 5, touch: 14 };
const PANS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** A drawing that the worker has mounted. It fills its parent, and needs no campaign. */
export function MapView(props: MapViewProps): VNode {
  const { map, camera: given, still = false, onPick, overlay } = props;
  const camera = useMemo(() => given ?? new Camera(), [given]);
  const element = useRef<HTMLDivElement>(null);
  const hovered = useSignal<Target | undefined>(undefined);
  const probing = useRef(false);
  const painted = usePictures(element, camera, props);

  const probe = (at: Point, reach: number): Promise<Target | undefined> =>
    services.stage.targetAt(map, at, reach / camera.view.peek().k);
  const pick = async (at: Point, reach: number): Promise<unknown> => onPick?.((await probe(at, reach))?.id, at);
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.current!.getBoundingClientRect();
    return camera.view.peek().invert([clientX - left, clientY - top]);
  };

  async function hover(event: PointerEvent): Promise<void> {
    if (!onPick || probing.current || event.pointerType !== 'mouse' || event.buttons > 0) return;
    probing.current = true;
    const target = await probe(pointOf(event), REACH.mouse);
    probing.current = false;
    if (target?.id !== hovered.peek()?.id && element.current?.matches(':hover')) hovered.value = target;
  }

  function press(event: KeyboardEvent): void {
    const { key } = event;
    const pan = PANS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (pan) camera.nudge([pan[0] * PAN_PIXELS, pan[1] * PAN_PIXELS]);
    else if (ZOOMS[key]) camera.nudge([0, 0], ZOOMS[key]);
    else if (key === '0') camera.fit();
    else if (key === 'Enter') void pick(camera.centre(), PAN_PIXELS / 2);
    else return;
    event.preventDefault();
  }

  useLayoutEffect(() => void (hovered.value = undefined), [map.serial]);
  const keyed = { role: 'application', tabIndex: 0, 'aria-roledescription': 'map', onKeyDown: press } as const;
  return (
    <div
      ref={element}
      class={`map-view${still ? ' still' : ''}${hovered.value ? ' pointing' : ''}`}
      style={{ background: map.theme.paper, color: map.theme.ink, '--mark': map.theme.accent }}
      {...(still ? { 'aria-hidden': true } : keyed)}
      aria-label={`Map of ${map.title}. Arrows pan, plus and minus zoom, Enter chooses what is in the middle. The key describes it in words.`}
      aria-busy={painted.value !== map.serial}
      onClick={(event) =>
        void pick(pointOf(event), matchMedia('(pointer: coarse)').matches ? REACH.touch : REACH.mouse)
      }
      onPointerMove={(event) => void hover(event)}
      onPointerLeave={() => (hovered.value = undefined)}
    >
      <canvas />
      <canvas />
      <Overlays camera={camera} map={map} still={still} hovered={hovered.value} overlay={overlay} />
    </div>
  );
}

/** Keeps the canvases in `element` painted. Gives the serial of the drawing that they show. */
function usePictures(
  element: { current: HTMLElement | null },
  camera: Camera,
  { map, ground, framing = 'tight', still = false, onPainted }: MapViewProps,
): Signal<number> {
  const pictures = useRef<Pictures>(null);
  const shown = useRef('');
  const painted = useSignal(0);

  useLayoutEffect(() => {
    const [backdrop, detail] = element.current!.querySelectorAll('canvas');
    const detach = camera.attach(element.current!, still);
    pictures.current = new Pictures(camera, backdrop!, detail!, ({ serial }) => {
      painted.value = serial;
      onPainted?.();
    });
    const stop = pictures.current.follow();
    return () => {
      stop();
      detach();
    };
  }, [camera]);

  useLayoutEffect(() => {
    const now = `${ground} ${map.bounds.join()}`;
    const sameGround = now === shown.current;
    shown.current = now;
    if (!sameGround) camera.show(map, framing);
    pictures.current!.show(map, sameGround);
  }, [camera, map.serial, ground]);
  return painted;
}

function Overlays(
  props: Pick<MapViewProps, 'map' | 'still' | 'overlay'> & { camera: Camera; hovered?: Target },
): VNode {
  const { camera, map, still, hovered, overlay } = props;
  const { x, y, k } = camera.view.value;
  const [width, height] = boxSize(map.bounds);
  const rule = (gap: number, weight: number): VNode => (
    <rect
      class="neatline"
      x={map.bounds[0] - gap / k}
      y={map.bounds[1] - gap / k}
      width={width + (2 * gap) / k}
      height={height + (2 * gap) / k}
      stroke-width={weight / k}
    />
  );
  return (
    <svg class="overlays" aria-hidden="true">
      <g transform={`translate(${x} ${y}) scale(${k})`}>
        {!still && [rule(0, 0.6), rule(4, 1.6)]}
        {hovered && <Outline target={hovered} zoom={k} faint />}
        {overlay?.(k)}
      </g>
    </svg>
  );
}

/** Marks a target in the map's accent colour. */
export function Outline({
  target: { points, width },
  zoom,
  faint,
}: {
  target: Target;
  zoom: number;
  faint?: boolean;
}): VNode {
  const sort = faint ? 'outline faint' : 'outline';
  return width === undefined ? (
    <polygon class={sort} points={points.join(' ')} stroke-width={2.5 / zoom} />
  ) : (
    <polyline class={sort} points={points.join(' ')} stroke-width={Math.max(width, 6 / zoom)} />
  );
}
