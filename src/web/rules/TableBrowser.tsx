import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { services } from '../client.ts';
import { dialog, revision } from '../state.ts';
import { Button, Refusal } from '../ui/controls.tsx';
import type { ListedRule } from '../worker/services/house-rules.ts';
import { oddsAsked } from './odds-asked.ts';
import { Rows } from './Rows.tsx';
import { Sifted } from './Sifted.tsx';
import { useAttempt } from '../ui/use-refusable.ts';

interface Copying {
  onCopy: (source: string) => void;
}

export function TableBrowser({ tables, onCopy }: { tables: ListedRule[] } & Copying): VNode {
  const [open, setOpen] = useState<string>();
  return (
    <Sifted rules={tables}>
      {(table) => (
        <>
          <button
            type="button"
            class="table-head"
            aria-expanded={open === table.id}
            onClick={() => setOpen(open === table.id ? undefined : table.id)}
          >
            <span>
              {table.about} <code>{table.id}</code>
            </span>
            <small>{table.value}</small>
          </button>
          {open === table.id && <OpenTable table={table} onCopy={onCopy} />}
        </>
      )}
    </Sifted>
  );
}

function OpenTable({ table: { id, reason }, onCopy }: { table: ListedRule } & Copying): VNode {
  const [rolled, setRolled] = useState<[string, string][]>([]);
  const [refusal, attempt] = useAttempt();
  const showOdds = (): void => {
    oddsAsked.value = id;
    dialog.value = 'odds';
  };
  return (
    <div class="stack">
      {reason && <small>Ruling: {reason}</small>}
      <div class="line">
        <Button
          icon="die"
          label="Roll"
          onClick={() => attempt(() => services.houseRules.rollRow(id).then(setRolled))}
        />
        <Button icon="scales" label="Odds" onClick={showOdds} />
        <Button
          icon="quill"
          label="Edit a copy"
          onClick={() => attempt(() => services.houseRules.tableAsPack(id).then(onCopy))}
        />
      </div>
      <Refusal text={refusal} />
      <output class="rolled">
        {rolled.map(([field, value]) =>
          field === 'text' ? (
            <strong key={field}>{value}</strong>
          ) : (
            value && <small key={field}>{`${field}: ${value}`}</small>
          ),
        )}
      </output>
      <Rows ask={(from, count) => services.houseRules.rowsOf(id, from, count)} version={revision.value} />
    </div>
  );
}
