import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Button, Form, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-refusable.ts';
import type { KeyPage } from '../worker/services/key.ts';
import { drawerId } from './Page.tsx';

export default function Rename({ page: { placeId, id } }: { page: KeyPage }): VNode | null {
  const things = useAnswer(() => services.edits.names(placeId, id), [revision.value]);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [refusal, attempt] = useAttempt();
  const first = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('.drawer-handles *')) return;
    first.current?.focus();
    first.current?.select();
  }, [!things]);

  async function save(): Promise<void> {
    await services.edits.rename(placeId, id, typed);
    drawerId.value = undefined;
    document.querySelector<HTMLElement>('.leaf h2')?.focus();
  }

  if (!things) return null;
  if (things.length === 0) return <p class="aside">Nothing on this page has a name that can be changed.</p>;
  return (
    <Form onSubmit={() => attempt(save)}>
      {things.map((thing, index) => (
        <input
          key={thing.id}
          ref={index === 0 ? first : undefined}
          aria-label={`New name for ${thing.name}`}
          autocomplete="off"
          value={typed[thing.id] ?? thing.name}
          onInput={({ currentTarget }) => setTyped({ ...typed, [thing.id]: currentTarget.value })}
        />
      ))}
      <Refusal text={refusal} />
      <div class="line">
        <Button look="primary" label={things.length > 1 ? 'Save names' : 'Save name'} />
        <small>A name changes wherever it is mentioned.</small>
      </div>
    </Form>
  );
}
