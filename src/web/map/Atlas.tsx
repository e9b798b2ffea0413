// The open place's map, with its controls.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { boxCentre, boxSize } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { WHOLE_PLACE } from '../../sheet/sheet.ts';
import { services } from '../client.ts';
import { theme, units } from '../settings.ts';
import { choose, chosen, layerId, mapId, place, reader, revision } from '../state.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { busy } from '../work.ts';
import type { Marks, Plate } from '../worker/services/maps.ts';
import { Cartouche, ScaleAndNorth } from './Furniture.tsx';
import { mainCamera, overlays, pickHandlers, shownMap } from './hooks.ts';
import { LevelPicker, MapButtons } from './MapControls.tsx';
import { MapView, Outline } from './MapView.tsx';

/** Whether any map has been painted yet. What can wait, waits for this. */
export const firstMapPainted = signal(false);

function pick(id: string | undefined, at: Point): void {
  if (![...pickHandlers].some((handler) => handler(id, at)) && id !== undefined) void choose(id, true);
}

const marked = ({ targets }: Marks, zoom: number): VNode[] =>
  targets.map((target) => <Outline target={target} zoom={zoom} />);

/** In pixels. */
const RING_RADIUS = 26;

/** Among a city's roofs, a house or a short lane is too small to be found by its outline. */
function ringed({ box }: Marks, zoom: number): VNode[] {
  if (!box || Math.hypot(...boxSize(box)) * zoom > 2 * RING_RADIUS) return [];
  const [cx, cy] = boxCentre(box);
  const ring = (sort: string, weight: number): VNode => (
    <circle class={sort} cx={cx} cy={cy} r={RING_RADIUS / zoom} stroke-width={weight / zoom} />
  );
  return [ring('ring bed', 6), ring('ring', 2.5)];
}

function usePlate(): (Plate & { choice: typeof chosen.value }) | undefined {
  const [id, choice] = [place.value?.id, chosen.value];
  const options = { map: mapId.value, layer: layerId.value, theme: theme.value, reader: reader.value };
  return useAnswer(
    () =>
      id
        ? busy('Drawing the map', async () => {
            const plate = await services.maps.plate(id, choice.id, units.value, options);
            return plate && { ...plate, choice };
          })
        : undefined,
    [id, choice, revision.value, units.value, ...Object.values(options)],
  );
}

export function Atlas(): VNode {
  const plate = usePlate();
  const { shown, picker, choice } = plate ?? {};
  const followed = useRef(choice);

  useLayoutEffect(() => {
    shownMap.value = shown?.id;
    if (!shown || !choice || followed.current === choice) return;
    followed.current = choice;
    const { box } = shown.marks;
    // On a small screen the key has just taken half the map's room.
    if (box) mainCamera[choice.onMap && !mainCamera.isSmall() ? 'hold' : 'visit'](box);
    else if (choice.id === WHOLE_PLACE) mainCamera.fit();
  }, [plate]);

  if (!plate || !shown)
    return <main class="atlas">{plate && <p class="no-map">This place was rolled without a map.</p>}</main>;
  const { info, marks } = shown;
  const framing = plate.kind === 'city' ? 'bleed' : 'plate';
  const others = overlays.value;
  return (
    <main class="atlas" aria-label="Map">
      {picker && (
        <div class="picker">
          <MapView
            still
            map={picker.info}
            ground={plate.placeId}
            onPick={pick}
            overlay={(zoom) => marked(picker.marks, zoom)}
          />
        </div>
      )}
      <div class={`plate framed-${framing}`} key="plate">
        <MapView
          map={info}
          ground={`${plate.placeId} ${shown.id}`}
          camera={mainCamera}
          framing={framing}
          onPick={pick}
          onPainted={() => (firstMapPainted.value = true)}
          overlay={(zoom) => [
            marked(marks, zoom),
            plate.kind === 'city' && ringed(marks, zoom),
            others.map((overlay) => overlay(zoom)),
          ]}
        />
        <Cartouche map={info} />
        <ScaleAndNorth map={info} camera={mainCamera} units={units.value} />
        <LevelPicker maps={plate.maps} shown={shown.id} />
        <MapButtons map={info} layers={plate.maps.find(({ id }) => id === shown.id)?.layers} layer={shown.layer} />
      </div>
    </main>
  );
}
