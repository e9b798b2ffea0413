import { setImmediate } from 'node:timers/promises';
import type { Spinner } from 'yocto-spinner';

/** Quick work shows nothing. */
const PATIENCE_MS = 400;

/** Runs long work, showing what it reports on a terminal's standard error. */
export async function withProgress<T>(work: (report: (text: string) => Promise<void>) => Promise<T>): Promise<T> {
  const started = performance.now();
  let spinner: Spinner | undefined;
  try {
    return await work(async (text) => {
      if (!process.stderr.isTTY || performance.now() - started < PATIENCE_MS) return;
      spinner ??= (await import('yocto-spinner')).default().start();
      spinner.text = text;
      await setImmediate();
    });
  } finally {
    spinner?.stop();
  }
}
