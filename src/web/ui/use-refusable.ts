import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../work.ts';

/** Long enough that a half-typed word is not refused. */
const PAUSE_MS = 250;

interface Outcome<T> {
  answer?: T;
  refusal?: string;
}

/** The answer to what the GM is typing, or why there is none. */
export function useRefusable<T>(ask: () => Promise<T> | undefined, inputs: unknown[]): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  useEffect(() => {
    let current = true;
    const timer = setTimeout(() => {
      Promise.resolve(ask()).then(
        (answer) => current && setOutcome({ answer }),
        (error) => current && setOutcome({ refusal: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, inputs);
  return outcome;
}

/** Runs work for a form, and holds the reason if it is refused. Gives whether it was done. */
export function useAttempt(): [
  refusal: string | undefined,
  attempt: (work: () => Promise<unknown>) => Promise<boolean>,
] {
  const [refusal, setRefusal] = useState<string>();
  const settle = (text?: string): boolean => {
    setRefusal(text);
    return text === undefined;
  };
  return [
    refusal,
    (work) =>
      work().then(
        () => settle(),
        (error) => settle(messageOf(error)),
      ),
  ];
}
