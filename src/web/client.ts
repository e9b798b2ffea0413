// The page's side of the worker.
import { wrap } from 'comlink';
import type { Call } from './worker/main.ts';
import type { ServiceName, SERVICES } from './worker/services.ts';

type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Such as `services.key.search(...)`. A callback must be an argument of its own, wrapped in comlink's `proxy`. */
export type Services = { [Name in ServiceName]: Remote<Awaited<ReturnType<(typeof SERVICES)[Name]>>> };

export function startWorker(): { worker: Worker; services: Services } {
  const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
  const call = wrap<Call>(worker);
  const serviceNamed = (name: ServiceName): object =>
    new Proxy(
      {},
      {
        get:
          (_, method: string) =>
          (...args: unknown[]) =>
            call(name, method, ...args),
      },
    );
  return { worker, services: new Proxy({} as Services, { get: (_, name: ServiceName) => serviceNamed(name) }) };
}

/** The worker that holds this window's campaign and drawings. */
export const { worker, services } = startWorker();
