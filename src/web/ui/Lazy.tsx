import type { ComponentType, VNode } from 'preact';
import { useAnswer } from './use-answer.ts';

interface Source<Props> {
  load(): Promise<{ default: ComponentType<Props> }>;
}

const loaded = new WeakMap<object, unknown>();

export async function preload<Props>(from: Source<Props>): Promise<void> {
  loaded.set(from, (await from.load()).default);
}

/** A component whose code is fetched when it is first shown, unless it was preloaded. */
export function Lazy<Props extends object>({ from, props }: { from: Source<Props>; props: Props }): VNode | null {
  useAnswer(() => (loaded.has(from) ? undefined : preload(from)), [from]);
  const Component = loaded.get(from) as ComponentType<Props> | undefined;
  return Component ? <Component {...props} /> : null;
}
