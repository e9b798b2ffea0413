import type { ComponentType, VNode } from 'preact';
import { useAnswer } from './use-answer.ts';

interface LazyProps<Props> {
  from: { load(): Promise<{ default: ComponentType<Props> }> };
  props: Props;
}

/** A component whose code is fetched when it is first shown. */
export function Lazy<Props extends object>({ from, props }: LazyProps<Props>): VNode | null {
  const loaded = useAnswer(async () => ({ from, Component: (await from.load()).default }), [from]);
  return loaded?.from === from ? <loaded.Component {...props} /> : null;
}
