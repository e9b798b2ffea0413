import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { capitalised } from '../../base/grammar.ts';
import type { Character, Skill } from '../../play/model.ts';
import { desk } from '../state.ts';
import { Button, Field } from '../ui/controls.tsx';
import type { Table } from '../worker/services/play.ts';
import { act, page } from './acting.ts';
import { Stage } from './Stage.tsx';

const CLASSES = ['assassin', 'thief', 'ranger', 'fighter', 'cleric', 'wizard'];
const SKILLS: Skill[] = ['scouting', 'lore', 'stealth'];

/** It outlasts a look at another page. */
const draft = signal<{ campaign: string; party: Character[] } | undefined>(undefined);

const newcomer = (party: Character[]): Character => ({
  name: '',
  class: '',
  level: party[0]?.level ?? 1,
  skills: { scouting: 0, lore: 0, stealth: 0 },
});

export function Party({ table }: { table: Table }): VNode {
  const edited = draft.value?.campaign === desk.value.id ? draft.value.party : undefined;
  const party = edited ?? (table.party.length > 0 ? table.party : [newcomer([])]);
  const change = (next: Character[]): unknown => (draft.value = { campaign: desk.peek().id, party: next });
  const save = async (): Promise<void> => {
    if (!(await act({ do: 'party', party: party.filter((each) => each.name || each.class) }))) return;
    draft.value = undefined;
    page.value = 'now';
  };
  return (
    <Stage
      deeds={[
        edited && { label: 'Save the party', run: save },
        { label: 'Add a character', run: () => change([...party, newcomer(party)]) },
        edited && { label: 'Discard changes', run: () => (draft.value = undefined) },
      ]}
    >
      {party.map((character, index) => (
        <Member
          character={character}
          onChange={(changed) => change(party.with(index, changed))}
          onRemove={() => change(party.toSpliced(index, 1))}
        />
      ))}
      <p class="aside">
        Assassins and thieves do best with informants. Rangers and assassins read signs. Skills add to the checks that
        find and enter a site.
      </p>
      <datalist id="classes">
        {CLASSES.map((name) => (
          <option value={name} />
        ))}
      </datalist>
    </Stage>
  );
}

function Member(props: {
  character: Character;
  onChange: (character: Character) => void;
  onRemove: () => void;
}): VNode {
  const { character, onChange, onRemove } = props;
  const text = (field: 'name' | 'class', list?: string): VNode => (
    <Field label={capitalised(field)}>
      <input
        list={list}
        value={character[field]}
        onInput={({ currentTarget }) => onChange({ ...character, [field]: currentTarget.value })}
      />
    </Field>
  );
  const number = (
    label: string,
    value: number,
    least: number,
    most: number,
    set: (value: number) => Character,
  ): VNode => (
    <Field label={label}>
      <select value={value} onChange={({ currentTarget }) => onChange(set(Number(currentTarget.value)))}>
        {Array.from({ length: most - least + 1 }, (_, index) => (
          <option value={least + index}>{least + index}</option>
        ))}
      </select>
    </Field>
  );
  return (
    <div class="member" role="group" aria-label={character.name || 'New character'}>
      <div>
        {text('name')}
        {text('class', 'classes')}
        <Button look="icon" icon="trash" label="Remove" onClick={onRemove} />
      </div>
      <div>
        {number('Level', character.level, 1, 30, (level) => ({ ...character, level }))}
        {SKILLS.map((skill) =>
          number(capitalised(skill), character.skills[skill], -10, 10, (value) => ({
            ...character,
            skills: { ...character.skills, [skill]: value },
          })),
        )}
      </div>
    </div>
  );
}
