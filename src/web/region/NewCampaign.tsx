import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkOptions } from '../../place/options.ts';
import { REGION_OPTIONS } from '../../region/options.ts';
import { services } from '../client.ts';
import { showPlace } from '../navigation.ts';
import { dialog } from '../state.ts';
import { OptionField } from '../tools/OptionField.tsx';
import { Button, Field, Form, Refusal } from '../ui/controls.tsx';
import { busy, messageOf } from '../work.ts';

export default function NewCampaign(): VNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [refusal, setRefusal] = useState<string>();
  const set = (name: string, value: string): void => setTyped({ ...typed, [name]: value });

  async function start(): Promise<void> {
    try {
      const { seed, ...given } = typed;
      const options = checkOptions(
        REGION_OPTIONS,
        Object.fromEntries(Object.entries(given).filter(([, value]) => value !== '')),
      );
      showPlace(await busy('Rolling a region', () => services.region.begin(seed || undefined, options)));
      dialog.value = undefined;
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Form onSubmit={start}>
      <p class="aside">
        A region of cities, sites and towers, tied by roads, rumours and plots. The campaign that is open stays saved,
        and its house rules carry over.
      </p>
      <div class="fields">
        {Object.entries(REGION_OPTIONS).map(([name, spec]) => (
          <OptionField
            key={name}
            name={name}
            spec={spec}
            value={typed[name] ?? ''}
            onChange={(value) => set(name, value)}
          />
        ))}
        <Field label="Seed" hint="Any text; the same seed gives the same region">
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
        <Button look="primary" icon="region" label="Start the campaign" />
      </div>
    </Form>
  );
}
