import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, figure, percent } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Field, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { Chart } from '../worker/services/odds.ts';
import { oddsAsked } from './odds-asked.ts';
import { TableOptions } from './TableOptions.tsx';
import { useRefusable } from '../ui/use-refusable.ts';
import './rules.css';

/** What else the odds of a subject depend on, with the values to start from. */
const SETTINGS: Record<string, Record<string, string>> = {
  city: { population: '5000' },
  informant: { class: 'assassin', level: '5', about: 'crime' },
};

/** The values whose ids do not read as words. */
const TITLES: Record<string, string> = {
  'tower.widthFeet': 'Tower: width in feet',
  'site.exists': 'Site: whether its story is true',
  'site.organized': 'Site: whether it is organised',
  'site.checks.findHex': 'Site: the check to find its hex',
  'site.checks.locate': 'Site: the check to locate it',
  'site.checks.enter': 'Site: the check to enter it',
  'site.extent.levels': 'Site: levels',
  'site.hoard.main.silver': "Site: the main hoard's worth in silver",
};

function fieldTitle(id: string): string {
  const [subject, ...path] = id.replace('.profile', '').replace('.base', '.base tension').split('.');
  return TITLES[id] ?? `${capitalised(subject!)}: ${path.join(' ')}`;
}

export default function Odds(): VNode {
  const asked = oddsAsked.value.trim();
  const [conditions, setConditions] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const fields = useAnswer(() => services.odds.fields(), [revision.value]) ?? [];
  const rules = useAnswer(() => services.houseRules.list(), [revision.value]) ?? [];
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
            <optgroup label="Values">
              {fields.map((id) => (
                <option key={id} value={id}>
                  {fieldTitle(id)}
                </option>
              ))}
            </optgroup>
            <TableOptions tables={rules.filter(({ sort }) => sort === 'table')} />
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
          <Field key={name} label={capitalised(name)}>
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
          {bars.map(({ label, meaning, chances }) => (
            <tr key={label}>
              <th scope="row">
                {label} {meaning && <span class="meaning">{meaning}</span>}
              </th>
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
