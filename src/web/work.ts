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

/** Long work with a Cancel button, in a worker of its own that has no campaign open. Gives nothing if cancelled. */
export function errand<T>(
  label: string,
  work: (services: Services, progress: (done: number, label?: string) => void) => Promise<T>,
): Promise<T | undefined> {
  const { worker, services } = startWorker();
  let cancel = (): void => undefined;
  const cancelled = new Promise<undefined>((resolve) => (cancel = () => resolve(undefined)));
  return busy(label, (progress) => Promise.race([work(services, progress), cancelled]), cancel).finally(() =>
    worker.terminate(),
  );
}
