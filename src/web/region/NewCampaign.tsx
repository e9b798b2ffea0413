import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkOptions } from '../../place/options.ts';
import { REGION_OPTIONS } from '../../region/options.ts';
import { services } from '../client.ts';
import { showPlace } from '../navigation.ts';
import { dialog } from '../state.ts';
import { OptionFields } from '../tools/OptionFields.tsx';
import { Button, Form, Refusal } from '../ui/controls.tsx';
import { useAttempt } from '../ui/use-refusable.ts';
import { busy } from '../work.ts';

export default function NewCampaign(): VNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [refusal, attempt] = useAttempt();
  const set = (name: string, value: string): void => setTyped({ ...typed, [name]: value });

  async function start(): Promise<void> {
    const { seed, ...given } = typed;
    const options = checkOptions(
      REGION_OPTIONS,
      Object.fromEntries(Object.entries(given).filter(([, value]) => value !== '')),
    );
    showPlace(await busy('Rolling a region', () => services.region.begin(seed || undefined, options)));
    dialog.value = undefined;
  }

  return (
    <Form onSubmit={() => attempt(start)}>
      <p class="aside">
        A region of cities, sites and towers, tied by roads, rumours and plots. The campaign that is open stays saved,
        and its house rules carry over.
      </p>
      <OptionFields specs={REGION_OPTIONS} typed={typed} onChange={set} />
      <div class="dialog-foot">
        <Refusal text={refusal} />
        <Button look="primary" icon="region" label="Start the campaign" />
      </div>
    </Form>
  );
}
