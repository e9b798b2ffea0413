import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../base/grammar.ts';
import { KIND_OPTIONS } from '../../catalog/kinds.ts';
import type { KindName } from '../../place/model.ts';
import { services } from '../client.ts';
import { lastOptions, rollNew } from '../navigation.ts';
import { dialog, place } from '../state.ts';
import { Button, Choice, Field, Form, Refusal } from '../ui/controls.tsx';
import { messageOf } from '../work.ts';
import { OptionField } from './OptionField.tsx';
import { SiteCode } from './SiteCode.tsx';

type Typed = Record<string, string>;

const KINDS = (['city', 'site', 'tower', 'region'] as const).map((id) => ({ id, title: capitalised(id) }));
/** A site's code has a form of its own, and the app always draws a map. */
const NOT_LISTED = ['code', 'map'];

/** What was typed and not yet rolled, so that closing the form loses nothing. */
const unrolled: Partial<Record<KindName, Typed>> = {};

export default function NewPlace(): VNode {
  const shown = place.value;
  const [kind, setKind] = useState(shown?.kind ?? 'city');
  const [forms, setForms] = useState({ ...lastOptions, ...unrolled });
  const [refusal, setRefusal] = useState<string>();
  const typed = forms[kind] ?? {};
  const fill = (form: Typed): void => setForms({ ...forms, [kind]: (unrolled[kind] = form) });
  const set = (name: string, value: string): void => fill({ ...typed, [name]: value });

  async function roll(): Promise<void> {
    try {
      await rollNew(kind, typed);
      lastOptions[kind] = { ...typed, seed: '', name: '' };
      delete unrolled[kind];
      dialog.value = undefined;
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Form onSubmit={roll}>
      <Choice label="Kind" value={kind} choices={KINDS} onChange={setKind} />
      {kind === 'site' && <SiteCode code={typed.code ?? ''} onChange={(code) => set('code', code)} />}
      <div class="fields">
        {Object.entries(KIND_OPTIONS[kind])
          .filter(([name]) => !NOT_LISTED.includes(name))
          .map(([name, spec]) => (
            <OptionField
              key={`${kind} ${name}`}
              name={name}
              spec={spec}
              value={typed[name] ?? ''}
              onChange={(value) => set(name, value)}
            />
          ))}
        <Field label="Seed" hint="Any text; the same seed gives the same place">
          <input
            autocomplete="off"
            autocapitalize="off"
            value={typed.seed ?? ''}
            onInput={({ currentTarget }) => set('seed', currentTarget.value)}
          />
        </Field>
      </div>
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
