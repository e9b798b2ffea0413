import type { VNode } from 'preact';
import { capitalised, figure } from '../../base/grammar.ts';
import type { OptionSpec, OptionSpecs } from '../../place/options.ts';
import { Field } from '../ui/controls.tsx';
import { inWords } from '../ui/in-words.ts';

/** A site's code has a form of its own, and the app always draws a map. */
const NOT_LISTED = ['code', 'map'];
const SEED: OptionSpec = { type: 'text', about: 'any text; the same seed gives the same place' };

interface OptionFieldsProps {
  specs: OptionSpecs;
  typed: Record<string, string>;
  onChange: (name: string, value: string) => void;
}

/** A kind's options, and the seed. */
export function OptionFields({ specs, typed, onChange }: OptionFieldsProps): VNode {
  return (
    <div class="fields">
      {Object.entries({ ...specs, seed: SEED })
        .filter(([name]) => !NOT_LISTED.includes(name))
        .map(([name, spec]) => (
          <OptionField
            key={name}
            name={name}
            spec={spec}
            value={typed[name] ?? ''}
            onChange={(value) => onChange(name, value)}
          />
        ))}
    </div>
  );
}

interface OptionFieldProps {
  name: string;
  spec: OptionSpec;
  /** As typed; empty for the default. */
  value: string;
  onChange: (value: string) => void;
}

/** The control for one of a kind's options. */
function OptionField({ name, spec, value, onChange }: OptionFieldProps): VNode {
  const changed = ({ currentTarget }: { currentTarget: { value: string } }): void => onChange(currentTarget.value);
  const choices = spec.type === 'switch' ? ['yes', 'no'] : spec.type === 'choice' ? spec.choices : undefined;
  const usual = 'default' in spec ? spec.default : undefined;
  return (
    <Field label={inWords(name)} hint={capitalised(spec.about)}>
      {choices ? (
        <select value={value} onChange={changed}>
          <option value="">{usual ?? (spec.type === 'switch' ? 'As usual' : 'Any')}</option>
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {capitalised(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          autocomplete="off"
          autocapitalize={spec === SEED ? 'off' : undefined}
          inputMode={spec.type === 'integer' ? 'numeric' : undefined}
          placeholder={typeof usual === 'number' ? figure(usual) : undefined}
          value={value}
          onInput={changed}
        />
      )}
    </Field>
  );
}
