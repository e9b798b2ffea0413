import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../base/grammar.ts';
import { KIND_OPTIONS } from '../../catalog/kinds.ts';
import type { KindName } from '../../place/model.ts';
import { services } from '../client.ts';
import { lastOptions, rollNew } from '../navigation.ts';
import { dialog, place } from '../state.ts';
import { Button, Choice, Form, Refusal } from '../ui/controls.tsx';
import { useAttempt } from '../ui/use-refusable.ts';
import { OptionFields } from './OptionFields.tsx';
import { SiteCode } from './SiteCode.tsx';

type Typed = Record<string, string>;

const KINDS = (['city', 'site', 'tower', 'region'] as const).map((id) => ({ id, title: capitalised(id) }));

/** What was typed and not yet rolled, so that closing the form loses nothing. */
const unrolled: Partial<Record<KindName, Typed>> = {};

export default function NewPlace(): VNode {
  const shown = place.value;
  const [kind, setKind] = useState(shown?.kind ?? 'city');
  const [forms, setForms] = useState({ ...lastOptions, ...unrolled });
  const [refusal, attempt] = useAttempt();
  const typed = forms[kind] ?? {};
  const fill = (form: Typed): void => setForms({ ...forms, [kind]: (unrolled[kind] = form) });
  const set = (name: string, value: string): void => fill({ ...typed, [name]: value });

  async function roll(): Promise<void> {
    await rollNew(kind, typed);
    lastOptions[kind] = { ...typed, seed: '', name: '' };
    delete unrolled[kind];
    dialog.value = undefined;
  }

  return (
    <Form onSubmit={() => attempt(roll)}>
      <Choice label="Kind" value={kind} choices={KINDS} onChange={setKind} />
      {kind === 'site' && <SiteCode code={typed.code ?? ''} onChange={(code) => set('code', code)} />}
      <OptionFields key={kind} specs={KIND_OPTIONS[kind]} typed={typed} onChange={set} />
      <div class="dialog-foot">
        <Refusal text={refusal} />
        {shown?.kind === kind && (
          <Button
            look="quiet"
            label="As on screen"
            onClick={async () => fill(await services.places.optionsOf(shown.id))}
          />
        )}
        <Button look="quiet" label="Clear" onClick={() => fill({})} />
        <Button look="primary" icon="die" label={`Roll the ${kind}`} />
      </div>
    </Form>
  );
}
