// Telling the GM what is going on, and what went wrong.
import { signal } from '@preact/signals';
import { startWorker, type Services } from './client.ts';

export interface Notice {
  text: string;
  /** It stays until dismissed, where others fade. */
  warning?: boolean;
  action?: { label: string; run(): unknown };
}

export interface Job {
  label: string;
  /** From 0 to 1, where it is known. */
  done?: number;
  cancel?: () => void;
}

const FADES_AFTER_MS = 7000;
const MOST_NOTICES = 3;
const SPARE_KEPT_MS = 120_000;

export const notices = signal<Notice[]>([]);
export const jobs = signal<Job[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ text }) => text !== notice.text), notice].slice(-MOST_NOTICES);
  if (!notice.warning) setTimeout(() => dismiss(notice), FADES_AFTER_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function messageOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'BadInput') return message;
  console.error(error);
  return `Something went wrong: ${message}`;
}

export function report(error: unknown): undefined {
  notify({ text: messageOf(error), warning: true });
}

/** Shows `label` if the work takes a moment. It may call `progress` as it goes. */
export async function busy<T>(
  label: string,
  work: (progress: (done: number, label?: string) => void) => Promise<T>,
  cancel?: () => void,
): Promise<T> {
  const job: Job = { label, cancel };
  jobs.value = [...jobs.peek(), job];
  try {
    return await work((done, now = job.label) => {
      Object.assign(job, { done, label: now });
      jobs.value = [...jobs.peek()];
    });
  } finally {
    jobs.value = jobs.peek().filter((other) => other !== job);
  }
}

/** Like `busy`, but a failure becomes a notice and gives nothing. */
export function attempt<T>(label: string, work: Parameters<typeof busy<T>>[1]): Promise<T | undefined> {
  return busy(label, work).catch(report);
}

/** The last errand's worker, whose code is loaded and warm. It is let go after a while, with all the memory that it took. */
let spare: { helper: ReturnType<typeof startWorker>; timer: number } | undefined;

/** Long work with a Cancel button, in a worker of its own that has no campaign open. Gives nothing if cancelled. */
export async function errand<T>(
  label: string,
  work: (services: Services, progress: (done: number, label?: string) => void) => Promise<T>,
): Promise<T | undefined> {
  const helper = spare?.helper ?? startWorker();
  clearTimeout(spare?.timer);
  spare = undefined;
  let finished = false;
  const cancelled = Promise.withResolvers<undefined>();
  const run: Parameters<typeof busy<T>>[1] = async (progress) => {
    const result = await work(helper.services, progress);
    finished = true;
    return result;
  };
  try {
    return await busy(
      label,
      (progress) => Promise.race([run(progress), cancelled.promise]),
      () => cancelled.resolve(undefined),
    );
  } finally {
    if (finished && !spare) spare = { helper, timer: window.setTimeout(dismissSpare, SPARE_KEPT_MS) };
    else helper.worker.terminate();
  }
}

function dismissSpare(): void {
  spare?.helper.worker.terminate();
  spare = undefined;
}
