import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action, Throw } from '../../campaign/play/actions.ts';
import { act, pending } from './acting.ts';
import { Stage } from './Stage.tsx';

/** Asks what the dice show, for each check in a step. */
export function RealDice({ action, throws }: { action: Action; throws: Throw[] }): VNode {
  const fields = useRef<HTMLDivElement>(null);
  const inputs = (): HTMLInputElement[] => [...fields.current!.querySelectorAll('input')];
  useLayoutEffect(() => inputs()[0]!.focus(), []);
  const done = (): Promise<boolean> =>
    act(
      action,
      inputs().map(({ value }) => (value === '' ? undefined : Number(value))),
    );
  return (
    <Stage
      deeds={[
        { label: 'Done', detail: 'blanks are rolled', run: done },
        { label: 'Cancel', run: () => (pending.value = undefined) },
      ]}
    >
      <div class="stack" ref={fields}>
        {throws.map(({ dice, label }) => (
          <label class="throw">
            <span>
              {label} <span class="tagline">{dice}</span>
            </span>
            <input type="number" inputMode="numeric" onKeyDown={({ key }) => key === 'Enter' && void done()} />
          </label>
        ))}
      </div>
    </Stage>
  );
}
