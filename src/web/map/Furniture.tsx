// What a printed map has in its margins.
import type { VNode } from 'preact';
import { scaleBar } from '../../drawing/scale-bar.ts';
import type { Units } from '../../sheet/units.ts';
import { services } from '../client.ts';
import { useAnswer } from '../ui/use-answer.ts';
import type { MapInfo } from '../worker/easel.ts';
import type { Camera } from './camera.ts';

const MOST_BAR_PIXELS = 130;

export function Cartouche({ map }: { map: MapInfo }): VNode {
  return (
    <div class="cartouche">
      <p class="cartouche-title">{map.title}</p>
      {map.subtitle && <p class="cartouche-subtitle">{map.subtitle}</p>}
    </div>
  );
}

export function ScaleAndNorth({ map, camera, units }: { map: MapInfo; camera: Camera; units: Units }): VNode {
  const { k } = camera.view.value;
  const { length, text } = scaleBar(map.unit, MOST_BAR_PIXELS / k, units === 'metres');
  return (
    <div class="scale">
      {!map.upright && (
        <svg class="north" viewBox="-20 -32 40 52" role="img" aria-label="North is up">
          <circle r="10" />
          <path class="pale" d="M0-19 3.4-3.4 16 0 3.4 3.4 0 16-3.4 3.4-16 0-3.4-3.4z" />
          <path class="solid" d="M0 0V-19L3.4-3.4zH16L3.4 3.4zV16L-3.4 3.4zH-16L-3.4-3.4z" />
          <text y="-21">N</text>
        </svg>
      )}
      <div>
        <span>{text}</span>
        <div
          class="scale-bar"
          style={{ width: `${Math.round(length * k)}px`, '--parts': text.startsWith('5') ? '5' : '4' }}
        />
      </div>
    </div>
  );
}

export function Legend({ map }: { map: MapInfo }): VNode {
  const entries = useAnswer(() => services.stage.legend(map), [map.serial]) ?? [];
  return (
    <ul class="legend" tabIndex={0} aria-label="Symbols">
      {entries.map(({ text, svg }) => (
        <li key={text}>
          <span aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
          {text}
        </li>
      ))}
    </ul>
  );
}
