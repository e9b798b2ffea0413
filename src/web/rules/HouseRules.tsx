import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Choice } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { OwnTable } from './OwnTable.tsx';
import { Packs, type PackDraft } from './Packs.tsx';
import { RuleList } from './RuleList.tsx';
import { TableBrowser } from './TableBrowser.tsx';
import { mostWantedFirst } from './TableOptions.tsx';
import './rules.css';

const TABS = [
  { id: 'rules', title: 'Rules' },
  { id: 'tables', title: 'Tables' },
  { id: 'own', title: 'Add a table' },
  { id: 'packs', title: 'Packs' },
] as const;

export default function HouseRules(): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('rules');
  const [draft, setDraft] = useState<PackDraft>();
  const all = useAnswer(() => services.houseRules.list(), [revision.value]) ?? [];
  const tables = all.filter(({ sort }) => sort === 'table');
  const editCopy = (source: string): void => {
    setDraft({ source });
    setTab('packs');
  };
  return (
    <div class="stack house-rules">
      <Choice label="Show" value={tab} choices={TABS} onChange={setTab} />
      <p class="aside">House rules hold for whatever you roll next. Places already rolled stay as they are.</p>
      {tab === 'rules' && <RuleList rules={all.filter(({ sort }) => sort !== 'table')} />}
      {tab === 'tables' && <TableBrowser tables={mostWantedFirst(tables)} onCopy={editCopy} />}
      {tab === 'own' && <OwnTable tables={tables} />}
      {tab === 'packs' && <Packs draft={draft} onDraft={setDraft} />}
    </div>
  );
}
