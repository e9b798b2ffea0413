import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { services } from '../client.ts';
import { download } from '../keeping.ts';
import { units } from '../settings.ts';
import { revision } from '../state.ts';
import { Button, Form, Pager } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { attempt } from '../work.ts';
import type { Table } from '../worker/services/play.ts';
import { act } from './acting.ts';
import { Entry } from './Entries.tsx';
import { Stage } from './Stage.tsx';

const A_PAGE = 40;

const save = (): Promise<void> => attempt('Writing the log', async () => download(await services.play.logFile()));

export function Log({ table }: { table: Table }): VNode {
  const [from, setFrom] = useState(0);
  const [text, setText] = useState('');
  const log = useAnswer(() => services.play.log(units.value, from, A_PAGE), [from, revision.value, units.value]);
  return (
    <Stage turn={from}>
      <Form onSubmit={async () => (await act({ do: 'note', text })) && setText('')}>
        <div class="typed">
          <input
            aria-label="A note for the log"
            placeholder="A note for the log"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <Button label="Add" />
        </div>
      </Form>
      <div class="line spread">
        <span>{`Haul in all: ${table.haul}`}</span>
        <Button look="quiet" icon="download" label="Markdown" onClick={save} />
      </div>
      {log?.entries.map((entry) => (
        <Entry entry={entry} dated />
      ))}
      {log && <Pager from={from} step={A_PAGE} total={log.total} onTurn={setFrom} />}
    </Stage>
  );
}
