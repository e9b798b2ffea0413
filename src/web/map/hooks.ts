// How a tool draws on the main map and takes its clicks, for as long as the tool is on screen.
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../geometry/point.ts';
import { Camera } from './camera.ts';
import type { Overlay } from './MapView.tsx';

/** Gives true to keep a click from also choosing what was clicked. */
type PickHandler = (id: string | undefined, at: Point) => boolean;

export const mainCamera = new Camera();
/** The id of the map that is on screen, for an overlay that belongs on only one. */
export const shownMap = signal<string | undefined>(undefined);
export const overlays = signal<Overlay[]>([]);
export const pickHandlers = new Set<PickHandler>();

export function useMapOverlay(overlay: Overlay, inputs: unknown[]): void {
  useLayoutEffect(() => {
    overlays.value = [...overlays.peek(), overlay];
    return () => void (overlays.value = overlays.peek().filter((other) => other !== overlay));
  }, inputs);
}

export function useMapPick(handler: PickHandler): void {
  useLayoutEffect(() => {
    pickHandlers.add(handler);
    return () => void pickHandlers.delete(handler);
  });
}
