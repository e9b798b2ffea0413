import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Button, Refusal } from '../ui/controls.tsx';
import { Ticks } from '../ui/Ticks.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { ListedRule } from '../worker/services/house-rules.ts';
import { Sifted } from './Sifted.tsx';
import { useAttempt } from '../ui/use-refusable.ts';

export function RuleList({ rules }: { rules: ListedRule[] }): VNode {
  return (
    <>
      <Topics />
      <Sifted rules={rules}>{(rule) => <Rule rule={rule} />}</Sifted>
    </>
  );
}

function Topics(): VNode | undefined {
  const topics = useAnswer(() => services.houseRules.topics(), [revision.value]);
  return (
    topics && (
      <Ticks
        label="Leave out of the game"
        choices={topics.all}
        ticked={topics.avoided}
        save={(avoided) => services.houseRules.avoid(avoided)}
      />
    )
  );
}

function Rule({ rule: { id, rule, about, reason, value, usual = '' } }: { rule: ListedRule }): VNode {
  const [typed, setTyped] = useState(value);
  const [refusal, attempt] = useAttempt();
  useEffect(() => setTyped(value), [value]);
  const set = (text: string): Promise<boolean> => attempt(() => services.houseRules.setRule(id, text));
  return (
    <div class="rule">
      <label for={id}>
        {about} {rule && <small>{rule}</small>}
      </label>
      <input
        id={id}
        value={typed}
        placeholder={usual}
        autocomplete="off"
        autocapitalize="off"
        aria-invalid={refusal !== undefined}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => void set(currentTarget.value)}
      />
      <small>
        {reason && `Ruling: ${reason} `}
        <code>{id}</code>
      </small>
      {value !== usual && <Button look="quiet" icon="undo" label={`Back to ${usual}`} onClick={() => set(usual)} />}
      <Refusal text={refusal} />
    </div>
  );
}
