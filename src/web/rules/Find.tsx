import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, figure } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { lastOptions, rollNew } from '../navigation.ts';
import { dialog, revision } from '../state.ts';
import { Button, Choice, Field, Form, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { errand } from '../work.ts';
import type { Order } from '../worker/services/places.ts';
import type { Findable } from '../worker/wishes.ts';
import { useAttempt, useRefusable } from '../ui/use-refusable.ts';
import './rules.css';

const KINDS = (['site', 'tower', 'city'] as const).map((id) => ({ id, title: capitalised(id) }));

const SIGNS = { '=': 'is', '!=': 'is not', '>=': 'is at least', '<=': 'is at most', '~': 'contains' };

/** The tests as last typed, kept for the next search. */
const lastTests: Record<Findable, string> = { site: '', tower: '', city: '' };
let lastKind: Findable = 'site';
let lastWriting = false;

export default function Find(): VNode {
  const [kind, setKind] = useState(lastKind);
  const [tests, setTests] = useState({ ...lastTests });
  const [writing, setWriting] = useState(lastWriting);
  const [failure, attempt] = useAttempt();
  const where = tests[kind].split('\n').filter((line) => line.trim());
  const [asLast, setAsLast] = useState(false);
  const given = Object.entries(lastOptions[kind] ?? {}).filter(([, value]) => value !== '');
  const options = asLast ? Object.fromEntries(given) : {};
  const order = (): Promise<Order> => services.places.order(`#${kind}?${new URLSearchParams(options)}`);
  const { answer: chance, refusal } = useRefusable(
    () => order().then(({ link, packs }) => services.finding.chance(link, packs, where)),
    [kind, tests[kind], asLast, revision.value],
  );
  const write = (text: string): void => setTests({ ...Object.assign(lastTests, { [kind]: text }) });

  async function search(): Promise<void> {
    const { link, packs } = await order();
    const seed = await errand('Searching', ({ finding }, progress) =>
      finding.find(
        link,
        packs,
        where,
        proxy(async (tried: number) =>
          progress(tried / (tried + (chance ? 1 / chance : 1000)), `Searching: ${figure(tried)} tried`),
        ),
      ),
    );
    if (seed === undefined) return;
    await rollNew(kind, { ...options, seed });
    dialog.value = undefined;
  }

  return (
    <Form onSubmit={() => attempt(search)}>
      <Choice label="Find a" value={kind} choices={KINDS} onChange={(next) => setKind((lastKind = next))} />
      <Wishes key={kind} kind={kind} where={where} onChange={(next) => write(next.join('\n'))} />
      {given.length > 0 && (
        <label class="ticked">
          <input type="checkbox" checked={asLast} onChange={() => setAsLast(!asLast)} />
          With the options of your last {kind}: {given.map((pair) => pair.join(' ')).join(', ')}
        </label>
      )}
      <details
        class="more-tests"
        open={writing}
        onToggle={({ currentTarget }) => setWriting((lastWriting = currentTarget.open))}
      >
        <summary>Write tests of your own</summary>
        <div class="stack">
          <Field
            label="That passes these tests"
            hint="One to a line. A list passes if any item does; streets[a, b] asks both of one street."
          >
            <textarea
              class="source"
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              value={tests[kind]}
              onInput={({ currentTarget }) => write(currentTarget.value)}
            />
          </Field>
          <TestMaker key={kind} kind={kind} onAdd={(test) => write([...where, test].join('\n'))} />
        </div>
      </details>
      <div class="dialog-foot">
        <Refusal text={refusal ?? failure} />
        <output>
          {chance !== undefined &&
            where.length > 0 &&
            `1 ${kind} in ${figure(1 / chance, chance > 0.01 ? 1 : 0)} passes.`}
        </output>
        <Button look="primary" icon="search" label="Search" disabled={refusal !== undefined} />
      </div>
    </Form>
  );
}

interface WishesProps {
  kind: Findable;
  where: string[];
  onChange: (where: string[]) => void;
}

/** Each list sets one of the tests, so the form and the written tests always agree. */
function Wishes({ kind, where, onChange }: WishesProps): VNode {
  const wishes =
    useAnswer(
      () => services.places.order(`#${kind}`).then(({ packs }) => services.finding.wishes(kind, packs)),
      [revision.value],
    ) ?? [];
  return (
    <div class="fields">
      {wishes.map(({ label, choices }) => {
        const set = choices.find(({ test }) => where.includes(test))?.test ?? '';
        return (
          <Field key={label} label={label}>
            <select
              value={set}
              onChange={({ currentTarget }) =>
                onChange([...where.filter((test) => test !== set), currentTarget.value].filter(Boolean))
              }
            >
              <option value="">Any</option>
              {choices.map(({ test, title }) => (
                <option key={test} value={test}>
                  {title}
                </option>
              ))}
            </select>
          </Field>
        );
      })}
    </div>
  );
}

function TestMaker({ kind, onAdd }: { kind: Findable; onAdd: (test: string) => void }): VNode {
  const fields = useAnswer(() => services.finding.fields(kind), [kind]) ?? [];
  const [made, setMade] = useState({ path: 'name', sign: '~', value: '' });
  const choices = fields.find(({ path }) => path === made.path)?.choices ?? [];
  return (
    <div class="test-maker">
      <Field label="Field">
        <select
          value={made.path}
          onChange={({ currentTarget }) => setMade({ path: currentTarget.value, sign: '=', value: '' })}
        >
          {fields.map(({ path }) => (
            <option key={path}>{path}</option>
          ))}
        </select>
      </Field>
      <Field label="Test">
        <select value={made.sign} onChange={({ currentTarget }) => setMade({ ...made, sign: currentTarget.value })}>
          {Object.entries(SIGNS).map(([sign, words]) => (
            <option key={sign} value={sign}>
              {words}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Value">
        <input
          list="test-values"
          autocomplete="off"
          value={made.value}
          onInput={({ currentTarget }) => setMade({ ...made, value: currentTarget.value })}
        />
      </Field>
      <datalist id="test-values">
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
      <Button
        icon="plus"
        label="Add"
        onClick={() => onAdd(made.value ? made.path + made.sign + made.value : made.path)}
      />
    </div>
  );
}
