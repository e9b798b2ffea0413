import { useLayoutEffect, useState } from 'preact/hooks';
import { report } from '../work.ts';

/**
 * The latest answer to `ask`, which is asked again when any of `inputs` changes. The last answer stands until the next
 * comes. To follow the campaign, put `revision.value` among the inputs.
 */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: unknown[]): T | undefined {
  const [answer, setAnswer] = useState<{ value: T }>();
  // A plain effect would wait for the next frame before it asked.
  useLayoutEffect(() => {
    let current = true;
    ask()?.then(
      (value) => current && setAnswer({ value }),
      (error) => current && report(error),
    );
    return () => void (current = false);
  }, inputs);
  return answer?.value;
}
