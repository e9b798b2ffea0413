import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../base/grammar.ts';
import { report } from '../work.ts';

interface TicksProps<T> {
  label: string;
  choices: readonly T[];
  /** As the worker last gave them. */
  ticked: readonly T[];
  save: (ticked: T[]) => Promise<unknown>;
}

/** Any of a few. A tick shows at once, so a second made before the worker answers does not undo the first. */
export function Ticks<T extends string>({ label, choices, ticked, save }: TicksProps<T>): VNode {
  const [wanted, setWanted] = useState<T[]>();
  const saving = useRef(0);
  useEffect(() => {
    if (saving.current === 0) setWanted(undefined);
  }, [ticked]);
  const shown = wanted ?? ticked;

  async function toggle(toggled: T): Promise<void> {
    const next = choices.filter((one) => shown.includes(one) !== (one === toggled));
    setWanted(next);
    saving.current++;
    await save(next).catch((error) => setWanted(report(error)));
    saving.current--;
  }

  return (
    <fieldset class="choice">
      <legend class="caption">{label}</legend>
      <div>
        {choices.map((one) => (
          <label key={one}>
            <input type="checkbox" checked={shown.includes(one)} onChange={() => void toggle(one)} />
            <span>{capitalised(one)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
