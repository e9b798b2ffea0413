// A street's standing, and the GM's own residents and encounters in it.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { times } from '../../base/lists.ts';
import type { StreetChange } from '../../city/edits.ts';
import { MODIFIERS } from '../../city/ground/terms.ts';
import type { Placed } from '../../city/model.ts';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Button, Choice, Field, Form, Refusal } from '../ui/controls.tsx';
import { Ticks } from '../ui/Ticks.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-refusable.ts';
import { attempt } from '../work.ts';
import type { KeyPage } from '../worker/services/key.ts';

/** The list of tensions runs at least this far, and always a little past the street's own. */
const LISTED_TENSIONS = 12;
const SORTS = [
  { id: 'resident', title: 'Resident' },
  { id: 'encounter', title: 'Encounter' },
] as const;

const tensions = (most: number): VNode[] => times(most, (index) => <option value={index + 1}>T-{index + 1}</option>);

export default function Street({ page: { placeId, id } }: { page: KeyPage }): VNode | null {
  const street = useAnswer(() => services.streets.standing(placeId, id), [revision.value]);
  if (!street) return null;
  const { tension, front, modifiers, placed } = street;
  const set = (change: StreetChange): unknown =>
    attempt('Changing the street', () => services.streets.set(placeId, id, change));
  return (
    <div class="stack">
      <div class="fields">
        <Field label="Tension by day">
          <select value={tension} onChange={({ currentTarget }) => set({ tension: Number(currentTarget.value) })}>
            {tensions(Math.max(LISTED_TENSIONS, tension + 2))}
          </select>
        </Field>
        <Field label="Front">
          <select
            value={front ?? ''}
            onChange={({ currentTarget }) => set({ front: Number(currentTarget.value) || null })}
          >
            <option value="">None</option>
            {tensions(tension - 1)}
          </select>
        </Field>
      </div>
      <Ticks
        label="Modifiers"
        choices={MODIFIERS}
        ticked={modifiers}
        save={(ticked) => services.streets.set(placeId, id, { modifiers: ticked })}
      />
      {placed.map((own) => (
        <div key={own.id} class="shelf-row">
          <span class="row-title">
            {own.name} <span class="tagline">{own.sort}</span>
          </span>
          <Button
            look="icon"
            icon="trash"
            label={`Remove ${own.name}`}
            onClick={() => services.streets.remove(placeId, id, own.id)}
          />
        </div>
      ))}
      <AddOwn add={(own) => services.streets.add(placeId, id, own)} />
    </div>
  );
}

type Own = Pick<Placed, 'sort' | 'name' | 'text'>;

function AddOwn({ add }: { add: (own: Own) => Promise<void> }): VNode {
  const [own, setOwn] = useState<Own>({ sort: 'resident', name: '', text: '' });
  const [refusal, tryTo] = useAttempt();

  async function save(): Promise<void> {
    await add(own);
    setOwn({ ...own, name: '', text: '' });
  }

  return (
    <Form onSubmit={() => tryTo(save)}>
      <Choice label="Place your own" value={own.sort} choices={SORTS} onChange={(sort) => setOwn({ ...own, sort })} />
      <input
        aria-label="Name"
        placeholder="Name"
        autocomplete="off"
        value={own.name}
        onInput={({ currentTarget }) => setOwn({ ...own, name: currentTarget.value })}
      />
      <input
        aria-label="Details"
        placeholder="Details"
        autocomplete="off"
        value={own.text}
        onInput={({ currentTarget }) => setOwn({ ...own, text: currentTarget.value })}
      />
      <Refusal text={refusal} />
      <div class="line">
        <Button icon="plus" label={`Add the ${own.sort}`} />
      </div>
    </Form>
  );
}
