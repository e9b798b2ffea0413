import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { figure, percent } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Field, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { Chart } from '../worker/services/odds.ts';
import { oddsAsked } from './odds-asked.ts';
import { useRefusable } from './use-refusable.ts';
import './rules.css';

/** What else the odds of a subject depend on, with the values to start from. */
const SETTINGS: Record<string, Record<string, string>> = {
  city: { population: '5000' },
  informant: { class: 'assassin', level: '5', about: 'crime' },
};

export default function Odds(): VNode {
  const asked = oddsAsked.value.trim();
  const [conditions, setConditions] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const { fields = [], tables = [] } = useAnswer(() => services.odds.subjects(), [revision.value]) ?? {};
  const isField = fields.includes(asked);
  const settings = Object.entries((isField && SETTINGS[asked.split('.')[0]!]) || {}).map(
    ([name, first]) => [name, typed[name] ?? first] as const,
  );
  const where = isField ? conditions.split(',').filter((test) => test.trim()) : [];
  const { answer, refusal } = useRefusable(
    () => (asked ? services.odds.chart(asked, { where, options: Object.fromEntries(settings) }) : undefined),
    [asked, where.join(), settings.join(), revision.value],
  );
  const ask = (value: string): void => {
    oddsAsked.value = value;
    setConditions('');
  };
  return (
    <div class="stack odds-tool">
      <div class="fields">
        <Field label="Dice, or a table's id" hint="Such as 4d6kh3 or 2d6 x 1,000">
          <input
            autocomplete="off"
            autocapitalize="off"
            value={oddsAsked.value}
            onInput={({ currentTarget }) => ask(currentTarget.value)}
          />
        </Field>
        <Field label="Or choose">
          <select value={asked} onChange={({ currentTarget }) => ask(currentTarget.value)}>
            {Object.entries({ Values: fields, Tables: tables }).map(([label, ids]) => (
              <optgroup key={label} label={label}>
                {ids.map((id) => (
                  <option key={id}>{id}</option>
                ))}
              </optgroup>
            ))}
          </select>
        </Field>
        {isField && (
          <Field label="Given that" hint="Such as profile.type=5; part several with commas">
            <input
              autocomplete="off"
              autocapitalize="off"
              value={conditions}
              onInput={({ currentTarget }) => setConditions(currentTarget.value)}
            />
          </Field>
        )}
        {settings.map(([name, value]) => (
          <Field key={name} label={name}>
            <input value={value} onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })} />
          </Field>
        ))}
      </div>
      <Refusal text={refusal} />
      {answer && <BarChart {...answer} />}
    </div>
  );
}

function BarChart({ sets, bars, leftOut }: Chart): VNode {
  const names = sets.length > 1 ? ['House rules', 'Default'] : ['Chance'];
  const tallest = Math.max(...bars.flatMap(({ chances }) => chances));
  const end = (value: number | null): string =>
    value === null || !Number.isFinite(value) ? 'no limit' : figure(value);
  return (
    <>
      {sets.map(({ min, max, mean, given }, index) => (
        <p key={index}>
          {sets.length > 1 && mean !== null && <strong>{names[index]}. </strong>}
          {mean !== null && `Mean ${figure(mean)}; least ${end(min)}, most ${end(max)}. `}
          {given !== undefined && `The conditions hold ${percent(given)} of the time.`}
        </p>
      ))}
      <table class="chart">
        <thead>
          <tr>
            <th>Result</th>
            {names.map((name, index) => (
              <th key={name} class={`set-${index}`}>
                {name}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {bars.map(({ label, chances }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {chances.map((p, index) => (
                <td key={index}>{p === 0 ? '–' : p < 1e-5 ? '<0.001%' : percent(p)}</td>
              ))}
              <td class="bars">
                {chances.map(
                  (p, index) =>
                    p > 0 && <span key={index} class={`set-${index}`} style={{ width: `${(p / tallest) * 100}%` }} />,
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut > 0 && <p class="aside">{`And ${figure(leftOut)} more rows.`}</p>}
    </>
  );
}
