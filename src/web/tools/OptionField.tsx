import type { VNode } from 'preact';
import { capitalised, figure } from '../../base/grammar.ts';
import type { OptionSpec } from '../../place/options.ts';
import { Field } from '../ui/controls.tsx';
import { inWords } from '../ui/in-words.ts';

interface OptionFieldProps {
  name: string;
  spec: OptionSpec;
  /** As typed; empty for the default. */
  value: string;
  onChange: (value: string) => void;
}

/** The control for one of a kind's options. */
export function OptionField({ name, spec, value, onChange }: OptionFieldProps): VNode {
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
          inputMode={spec.type === 'integer' ? 'numeric' : undefined}
          placeholder={typeof usual === 'number' ? figure(usual) : undefined}
          value={value}
          onInput={changed}
        />
      )}
    </Field>
  );
}
