import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { services } from '../client.ts';
import { report } from '../work.ts';
import type { KeyPage } from '../worker/services/key.ts';

export default function Note({ page: { placeId, id, title, note } }: { page: KeyPage }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef<{ sending: boolean; unsent?: string }>({ sending: false });

  // An answer from the worker may be older than what has been typed since, so only an undo or another tab rewrites the box.
  useLayoutEffect(() => {
    const typedHere = document.hasFocus() && document.activeElement === box.current;
    if (!typedHere && !typing.current.sending) box.current!.value = note;
  }, [note]);
  useLayoutEffect(() => {
    if (document.activeElement?.matches('.drawer-handles *')) box.current!.focus();
  }, []);

  /** Saves at once, but never queues more than the latest text. */
  async function send(text: string): Promise<void> {
    const state = typing.current;
    state.unsent = text;
    if (state.sending) return;
    state.sending = true;
    while (state.unsent !== undefined) {
      const latest = state.unsent;
      state.unsent = undefined;
      await services.edits.note(placeId, id, latest).catch(report);
    }
    state.sending = false;
  }

  return (
    <textarea
      ref={box}
      rows={4}
      aria-label={`Note on ${title}`}
      placeholder="Your own words. Players never see them."
      onInput={({ currentTarget }) => void send(currentTarget.value)}
    />
  );
}
