import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../base/errors.ts';
import { counted } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { Button, Choice, Field, FileButton, Refusal } from '../ui/controls.tsx';
import { notify } from '../work.ts';
import type { ListedRule, Understood } from '../worker/services/house-rules.ts';
import { Rows } from './Rows.tsx';
import { TableOptions } from './TableOptions.tsx';
import { useAttempt, useRefusable } from '../ui/use-refusable.ts';

const WAYS = [
  { id: 'replace', title: 'Replace' },
  { id: 'extend', title: 'Add to' },
  { id: 'alone', title: 'Keep on its own' },
] as const;

export function OwnTable({ tables }: { tables: ListedRule[] }): VNode {
  const [given, setGiven] = useState<string | File>('');
  const { answer: read, refusal } = useRefusable(
    () => (given ? services.houseRules.understand(given) : undefined),
    [given],
  );
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setGiven(file);
  };
  return (
    <div class="stack" onDrop={drop}>
      <Field
        label="Paste a table, or drop a file here"
        hint="A list, a spreadsheet's cells, Markdown, or a Foundry, Roll20 or 5etools table"
      >
        <textarea
          rows={4}
          value={typeof given === 'string' ? given : ''}
          placeholder={typeof given === 'string' ? '1-3 Rats\n4-6 A tame bear' : given.name}
          onInput={({ currentTarget }) => setGiven(currentTarget.value)}
        />
      </Field>
      <div class="line">
        <FileButton label="Choose a file" onFile={setGiven} />
      </div>
      <Refusal text={refusal} />
      {read && <Reading read={read} tables={tables} onKept={() => setGiven('')} />}
    </div>
  );
}

function Reading({ read, tables, onKept }: { read: Understood[]; tables: ListedRule[]; onKept: () => void }): VNode {
  const [picked, setPicked] = useState(0);
  const [way, setWay] = useState<(typeof WAYS)[number]['id']>('replace');
  const [target, setTarget] = useState('creature.any');
  const [refusal, attempt] = useAttempt();
  const index = picked < read.length ? picked : 0;
  const { title, dice, total, problems, notices } = read[index]!;

  async function keep(): Promise<void> {
    await services.houseRules.keepTable(index, way === 'alone' ? undefined : { id: target, extend: way === 'extend' });
    const use =
      way === 'alone'
        ? 'stands under Tables'
        : `${way === 'extend' ? 'adds to' : 'replaces'} ${quoted(tables.find(({ id }) => id === target)?.about ?? target)} in whatever you roll next`;
    notify({ text: `${title} now ${use}. Packs can take it away again.` });
    onKept();
  }

  return (
    <section class="stack" aria-label="What was understood">
      {read.length > 1 && (
        <Field label={`${read.length} tables were found`}>
          <select value={index} onChange={({ currentTarget }) => setPicked(Number(currentTarget.value))}>
            {read.map((table, at) => (
              <option key={table.id} value={at}>
                {table.title}
              </option>
            ))}
          </select>
        </Field>
      )}
      <h3>{`${title}: ${counted(total, 'row')} on ${dice}`}</h3>
      {notices.map((notice) => (
        <small key={notice}>{notice}</small>
      ))}
      <Refusal text={problems.join(' ')} />
      <div class="fields table-use">
        <Choice label="Use it to" value={way} choices={WAYS} onChange={setWay} />
        {way !== 'alone' && (
          <Field label="This table">
            <select value={target} onChange={({ currentTarget }) => setTarget(currentTarget.value)}>
              <TableOptions tables={tables} />
            </select>
          </Field>
        )}
      </div>
      <Rows ask={(from, count) => services.houseRules.understoodRows(index, from, count)} version={read[index]} />
      <div class="dialog-foot">
        <Refusal text={refusal} />
        <Button
          look="primary"
          icon="check"
          label="Use this table"
          disabled={problems.length > 0}
          onClick={() => attempt(keep)}
        />
      </div>
    </section>
  );
}
