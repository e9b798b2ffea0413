// Beside the map, or on a phone a sheet beneath it.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Key } from '../key/Key.tsx';
import { panel, sheetSize } from '../state.ts';
import { TOOLS } from '../tools.ts';
import { Button } from '../ui/controls.tsx';
import { Lazy } from '../ui/Lazy.tsx';

const SIZES = ['low', 'half', 'full'] as const;
const SWIPE_PIXELS = 24;

export function SidePanel(): VNode {
  const tabs = TOOLS.filter(({ opens }) => opens === 'panel');
  const tool = tabs.find(({ id }) => id === panel.value);
  const show = (id: string): void => {
    panel.value = id;
    if (sheetSize.value === 'low') sheetSize.value = 'half';
  };
  return (
    <aside class="side" aria-label={tool?.title ?? 'Key'}>
      <Grip />
      {tabs.length > 0 && (
        <div class="tabs">
          {[{ id: 'key', title: 'Key', icon: 'legend' } as const, ...tabs].map(({ id, title, icon }) => (
            <Button
              key={id}
              look="quiet"
              icon={icon}
              label={title}
              pressed={id === (tool?.id ?? 'key')}
              onClick={() => show(id)}
            />
          ))}
        </div>
      )}
      {tool ? (
        <div class="leaf">
          <Lazy from={tool} props={{}} />
        </div>
      ) : (
        <Key />
      )}
    </aside>
  );
}

/** A tap goes to the next size, and a swipe to the next one that way. */
function Grip(): VNode {
  const press = useRef({ y: 0, swiped: false });
  const at = SIZES.indexOf(sheetSize.value);

  function release({ clientY }: PointerEvent): void {
    const risen = press.current.y - clientY;
    press.current.swiped = Math.abs(risen) > SWIPE_PIXELS;
    if (press.current.swiped) sheetSize.value = SIZES[at + Math.sign(risen)] ?? sheetSize.value;
  }

  return (
    <button
      type="button"
      class="grip"
      aria-label={sheetSize.value === 'full' ? 'Lower the key' : 'Raise the key'}
      onPointerDown={({ clientY, pointerId, currentTarget }) => {
        press.current = { y: clientY, swiped: false };
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerUp={release}
      onClick={({ detail }) =>
        (detail === 0 || !press.current.swiped) && (sheetSize.value = SIZES[(at + 1) % SIZES.length]!)
      }
    />
  );
}
