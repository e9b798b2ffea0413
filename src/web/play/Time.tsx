import type { VNode } from 'preact';
import { DAY, HOUR, minutesUntil, timeOf } from '../../play/clock.ts';
import { Choice, Field } from '../ui/controls.tsx';
import type { Table } from '../worker/services/play.ts';
import { act } from './acting.ts';
import { deedOf, Stage, type Deed } from './Stage.tsx';

const WEATHERS = [
  { id: 'dry', title: 'Dry' },
  { id: 'rain', title: 'Rain' },
];
const UPHEAVALS = [{ id: '', title: 'The city’s own' }, ...['0', '1', '2', '3'].map((id) => ({ id, title: id }))];

const wait = (label: string, minutes: number): Deed => deedOf({ label, action: { do: 'wait', minutes } });

export function Time({ table }: { table: Table }): VNode {
  const { minute, night, rain, upheaval, torches, minutesOfLight } = table;
  const skipTo = (time: string): unknown => {
    const [hours = 0, minutes = 0] = time.split(':').map(Number);
    return (
      time && time !== timeOf(minute) && act({ do: 'wait', minutes: minutesUntil(minute, hours * HOUR + minutes) })
    );
  };
  return (
    <Stage
      deeds={[
        wait(night ? 'Until dawn' : 'Until dusk', minutesOfLight),
        wait('An hour', HOUR),
        wait('Ten minutes', 10),
        wait('Eight hours', 8 * HOUR),
        wait('A day', DAY),
        wait('A week', 7 * DAY),
      ]}
    >
      <div class="line spread">
        <Choice
          label="Weather"
          value={rain ? 'rain' : 'dry'}
          choices={WEATHERS}
          onChange={(id) => act({ do: 'set', rain: id === 'rain' })}
        />
        <Choice
          label="Upheaval"
          value={String(upheaval ?? '')}
          choices={UPHEAVALS}
          onChange={(id) => act({ do: 'set', upheaval: id === '' ? null : Number(id) })}
        />
      </div>
      <div class="fields">
        <Field label="Skip to">
          <input type="time" value={timeOf(minute)} onBlur={({ currentTarget }) => skipTo(currentTarget.value)} />
        </Field>
        <Field label="Spare torches">
          <input
            type="number"
            min={0}
            value={torches.spare}
            onChange={({ currentTarget }) => void act({ do: 'set', torches: Number(currentTarget.value) })}
          />
        </Field>
      </div>
      <p class="aside">Time skipped here passes safely. To risk a street, linger in it; in a site, spend a turn.</p>
    </Stage>
  );
}
