// The worker holds the campaign, and rolls, describes and paints. The page holds only what is on screen.
import { expose } from 'comlink';
import { attend } from './pace.ts';
import { SERVICES, type ServiceName } from './services.ts';

function call(name: ServiceName, method: string, ...args: unknown[]): Promise<unknown> {
  return attend(async () => {
    const service = (await SERVICES[name]()) as Record<string, (...args: unknown[]) => unknown>;
    return service[method]!(...args);
  });
}

export type Call = typeof call;

expose(call);
