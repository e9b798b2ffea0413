import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Asking } from '../../campaign/play/actions.ts';
import type { Offer } from '../../campaign/play/offers.ts';
import { services } from '../client.ts';
import { regionAround } from '../region/deeds.ts';
import { revision } from '../state.ts';
import { Field } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { Table } from '../worker/services/play.ts';
import { act } from './acting.ts';
import { Deeds, Stage, type Deed } from './Stage.tsx';

const NEWS = { fences: 'A fence', jobs: 'A job', movements: 'Someone’s movements' };

const COUNTRY: Offer = { label: 'The country round', detail: 'a rumour of a site', action: { do: 'hear' } };

export function Ask({ table, informant, onDone }: { table: Table; informant: string; onDone: () => void }): VNode {
  const [details, setDetails] = useState<Omit<Asking, 'matter'>>({});
  const [planting, setPlanting] = useState<Offer>();
  const asked = useAnswer(() => services.playCity.questions(details.who), [details.who, revision.value]);
  const back = { label: 'Back', plain: true, run: onDone };
  const deed = (offer: Offer): Deed => ({
    ...offer,
    run: () => act({ ...offer.action, ...details }),
  });
  const choice = (name: keyof typeof details, label: string, any: string, choices: string[][]): VNode => (
    <Field label={label}>
      <select
        value={details[name] ?? ''}
        onChange={({ currentTarget }) => setDetails({ ...details, [name]: currentTarget.value || undefined })}
      >
        <option value="">{any}</option>
        {choices.map(([id, title]) => (
          <option value={id}>{title}</option>
        ))}
      </select>
    </Field>
  );

  if (planting) {
    return (
      <Stage deeds={[{ ...deed(planting), label: 'Plant it' }, back]}>
        <Field label="The rumour">
          <input
            value={details.rumour ?? ''}
            onInput={({ currentTarget }) => setDetails({ ...details, rumour: currentTarget.value })}
          />
        </Field>
      </Stage>
    );
  }
  const isRumour = ({ action }: Offer): boolean => action.do === 'ask' && action.matter === 'rumour';
  const deeds = asked?.offers.map((offer) =>
    isRumour(offer) ? { ...offer, run: () => setPlanting(offer) } : deed(offer),
  );
  return (
    <Stage turn="ask" deeds={[back]}>
      <p class="caption">{`Ask ${informant} about`}</p>
      <Deeds deeds={[...(regionAround() ? [deed(COUNTRY)] : []), ...(deeds ?? [])]} />
      <div class="fields">
        {choice(
          'who',
          'Who asks',
          'Whoever is best',
          table.party.map(({ name }) => [name, name]),
        )}
        {choice('news', 'Which news', 'Any', Object.entries(NEWS))}
        {choice(
          'victim',
          'Whose killing',
          'The one they know of',
          asked?.victims.map(({ id, name }) => [id, name]) ?? [],
        )}
      </div>
    </Stage>
  );
}
