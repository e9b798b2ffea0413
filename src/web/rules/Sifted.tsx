import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field, Pager } from '../ui/controls.tsx';
import type { ListedRule } from '../worker/services/house-rules.ts';
import { subjectOf } from './TableOptions.tsx';

const PAGE = 20;
const GROUPS: Record<string, (rule: ListedRule) => boolean> = {
  Everything: () => true,
  Rulings: ({ reason }) => reason !== undefined,
  'Changed by you': ({ changed }) => changed,
};

/** Rules or tables, narrowed by words and by subject, a page at a time. */
export function Sifted({ rules, children }: { rules: ListedRule[]; children: (rule: ListedRule) => VNode }): VNode {
  const [{ words, group, from }, setView] = useState({ words: '', group: 'Everything', from: 0 });
  const wanted = words.toLowerCase().split(/\s+/);
  const shown = rules.filter((rule) => {
    const text = `${rule.id} ${rule.rule ?? ''} ${rule.about}`.toLowerCase();
    return (GROUPS[group]?.(rule) ?? subjectOf(rule) === group) && wanted.every((word) => text.includes(word));
  });
  return (
    <>
      <div class="fields">
        <Field label="Look for">
          <input
            type="search"
            value={words}
            onInput={({ currentTarget }) => setView({ words: currentTarget.value, group, from: 0 })}
          />
        </Field>
        <Field label="Among">
          <select
            value={group}
            onChange={({ currentTarget }) => setView({ words, group: currentTarget.value, from: 0 })}
          >
            {[...Object.keys(GROUPS), ...new Set(rules.map(subjectOf))].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      </div>
      <ul class="ruled">
        {shown.slice(from, from + PAGE).map((rule) => (
          <li key={rule.id} class={rule.changed ? 'changed' : undefined}>
            {children(rule)}
          </li>
        ))}
      </ul>
      {rules.length > 0 && shown.length === 0 && <p class="aside">Nothing fits.</p>}
      <Pager from={from} step={PAGE} total={shown.length} onTurn={(next) => setView({ words, group, from: next })} />
    </>
  );
}
