// The worker has one thread. Long work pauses here, so that a page of the key never waits behind a great map.
const STINT_MS = 25;
/** A call that itself waits, as for a module to load, holds up long work only this long. */
const PATIENCE_MS = 100;

let pressing = 0;
let stintFrom = 0;

/** Counts `call` as more pressing than any long work that has paused. */
export async function attend<T>(call: () => Promise<T>): Promise<T> {
  pressing++;
  try {
    return await call();
  } finally {
    pressing--;
  }
}

/** Lets the calls that have come in meanwhile go first. */
export async function giveWay(): Promise<void> {
  const from = performance.now();
  const othersWait = (): boolean => pressing > 0 && performance.now() - from < PATIENCE_MS;
  pressing--;
  do await new Promise((resume) => setTimeout(resume));
  while (othersWait());
  pressing++;
  stintFrom = performance.now();
}

/** For a long loop, which should `giveWay` whenever this is true. */
export const isStintOver = (): boolean => performance.now() - stintFrom > STINT_MS;
