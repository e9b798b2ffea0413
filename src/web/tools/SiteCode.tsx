import type { VNode } from 'preact';
import { capitalised } from '../../base/grammar.ts';
import { readCode, symbolOf, writeCode, type Profile } from '../../site/code.ts';
import { services } from '../client.ts';
import { Field, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { messageOf } from '../work.ts';

function read(code: string): { profile: Partial<Profile>; refusal?: string } {
  try {
    return { profile: readCode(code) };
  } catch (error) {
    return { profile: {}, refusal: messageOf(error) };
  }
}

/** A site's code, typed whole or set digit by digit. */
export function SiteCode({ code, onChange }: { code: string; onChange: (code: string) => void }): VNode {
  const digits = useAnswer(() => services.siteCode.digits(), []) ?? [];
  const { profile, refusal } = read(code);
  return (
    <div class="stack">
      <Field label="Code" hint="Such as C564753-6-5; a ? is left to the dice">
        <input
          class="code"
          autocomplete="off"
          spellcheck={false}
          placeholder="???????-?-?"
          value={code}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </Field>
      <Refusal text={refusal} />
      <div class="digits">
        {digits.map(({ field, choices }) => (
          <label key={field}>
            <span class="caption">{capitalised(field)}</span>
            <select
              value={symbolOf(profile[field])}
              onChange={({ currentTarget }) =>
                onChange(
                  writeCode({
                    ...profile,
                    [field]: choices.find(({ symbol }) => symbol === currentTarget.value)?.value,
                  }),
                )
              }
            >
              <option value="?">? · left to the dice</option>
              {choices.map(({ symbol, meaning }) => (
                <option key={symbol} value={symbol}>{`${symbol} · ${meaning}`}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </div>
  );
}
