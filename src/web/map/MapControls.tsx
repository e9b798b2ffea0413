import type { VNode } from 'preact';
import type { MapEntry } from '../../place/kind.ts';
import { themeChoice, units } from '../settings.ts';
import { chooseMap, layerId, reader } from '../state.ts';
import { Button, Choice, Field } from '../ui/controls.tsx';
import { Popover } from '../ui/Popover.tsx';
import type { MapInfo } from '../worker/easel.ts';
import { Legend } from './Furniture.tsx';
import { mainCamera } from './hooks.ts';
import { ZOOM_STEP } from './MapView.tsx';

const THEMES = [
  { id: 'auto', title: 'Auto' },
  { id: 'parchment', title: 'Parchment' },
  { id: 'print', title: 'Ink' },
  { id: 'dark', title: 'Dark' },
] as const;
const READERS = [
  { id: 'anyone', title: 'Anyone' },
  { id: 'thief', title: 'Thief' },
  { id: 'assassin', title: 'Assassin' },
];
const UNITS = [
  { id: 'feet', title: 'Feet' },
  { id: 'metres', title: 'Metres' },
] as const;

export function LevelPicker({ maps, shown }: { maps: MapEntry[]; shown: string }): VNode | null {
  if (maps.length < 2) return null;
  const index = maps.findIndex(({ id }) => id === shown);
  const turn = (by: number): Promise<void> => chooseMap(maps.at((index + by) % maps.length)!.id);
  return (
    <div class="map-card levels">
      <Button look="icon" icon="left" label="Previous map" onClick={() => turn(-1)} />
      <select aria-label="Level" value={shown} onChange={({ currentTarget }) => void chooseMap(currentTarget.value)}>
        {maps.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <Button look="icon" icon="right" label="Next map" onClick={() => turn(1)} />
    </div>
  );
}

/** Whose eyes the layer of perceived tension is for. */
function ReaderFields(): VNode {
  const now = reader.value ?? { class: 'anyone', level: 1 };
  return (
    <>
      <Choice
        label="As seen by"
        value={now.class}
        choices={READERS}
        onChange={(id) => (reader.value = { ...now, class: id })}
      />
      {now.class === 'assassin' && (
        <Field label="Of level">
          <input
            type="number"
            min={1}
            value={now.level}
            onChange={({ currentTarget }) => (reader.value = { ...now, level: currentTarget.valueAsNumber || 1 })}
          />
        </Field>
      )}
    </>
  );
}

export function MapButtons({
  map,
  layers,
  layer,
}: {
  map: MapInfo;
  layers: MapEntry['layers'];
  layer?: string;
}): VNode {
  return (
    <div class="map-buttons">
      <div class="map-card">
        <Popover label="Layers and look" icon="layers">
          <div class="stack">
            {layers && (
              <Choice stacked label="Layer" value={layer} choices={layers} onChange={(id) => (layerId.value = id)} />
            )}
            {layer === 'perceived' && <ReaderFields />}
            <Choice
              label="Theme"
              value={themeChoice.value}
              choices={THEMES}
              onChange={(id) => (themeChoice.value = id)}
            />
            <Choice label="Measures" value={units.value} choices={UNITS} onChange={(id) => (units.value = id)} />
          </div>
        </Popover>
        {map.hasLegend && (
          <Popover label="Legend" icon="legend">
            <Legend map={map} />
          </Popover>
        )}
      </div>
      <div class="map-card">
        <Button
          look="icon"
          icon="plus"
          label="Zoom in"
          class="zoom"
          onClick={() => mainCamera.nudge([0, 0], ZOOM_STEP)}
        />
        <Button
          look="icon"
          icon="minus"
          label="Zoom out"
          class="zoom"
          onClick={() => mainCamera.nudge([0, 0], 1 / ZOOM_STEP)}
        />
        <Button look="icon" icon="fit" label="Whole map" onClick={() => mainCamera.fit()} />
      </div>
    </div>
  );
}
