// Changing a campaign's packs. Each is kept as YAML, so what a form does can be read, edited and taken elsewhere.
import { parseDocument, type Document } from 'yaml';
import { compilePack, packTitle, readPack } from '../house-rules/read-pack.ts';
import { tablesAsPack, type TableUse } from '../house-rules/table-pack.ts';
import { packYaml } from '../house-rules/write-pack.ts';
import { checkRule } from '../house-rules/check-rule.ts';
import { bookWith } from '../pack/built-in.ts';
import { checkCalls } from '../pack/check-calls.ts';
import type { Topic } from '../pack/types.ts';
import type { ReadTable } from '../tables/read.ts';
import type { Campaign, SavedPack } from './model.ts';
import { packsInForce, withPacks } from './packs.ts';

/** The pack that the form writes. It stays last, so that what the form shows is what holds. */
const FORM_PACK = 'house-rules';

const isFromForm = ({ pack }: SavedPack): boolean => packTitle(pack) === FORM_PACK;

/** Adds a pack, or replaces the one that is named `replaces` or that has the same title. */
export function withPackSource(campaign: Campaign, source: string, fileName: string, replaces?: string): Campaign {
  return withSaved(campaign, { source, pack: readPack(source, fileName, packsInForce(campaign)) }, replaces);
}

export function withTables(campaign: Campaign, tables: readonly ReadTable[], use?: TableUse): Campaign {
  const written = tablesAsPack(tables, use);
  const name = `${tables[0]!.id}${use ? `-as-${use.id}` : ''}`;
  return withSaved(campaign, {
    source: packYaml({ name, ...written }),
    pack: compilePack(written, name, packsInForce(campaign)),
  });
}

export function withoutPack(campaign: Campaign, name: string): Campaign {
  return withChecked(
    campaign,
    campaign.packs.filter(({ pack }) => pack.name !== name),
  );
}

/** Sets one rule, or with no `value` takes the house rule away. */
export function withRule(campaign: Campaign, id: string, value?: string): Campaign {
  return withFormEdit(campaign, (document) => {
    if (value !== undefined) document.setIn(['rules', id], checkRule(id, value));
    else if (document.hasIn(['rules', id])) document.deleteIn(['rules', id]);
  });
}

export function withAvoided(campaign: Campaign, topics: Topic[]): Campaign {
  return withFormEdit(campaign, (document) => document.set('avoid', topics));
}

function withFormEdit(campaign: Campaign, edit: (document: Document) => void): Campaign {
  const document: Document = parseDocument(campaign.packs.find(isFromForm)?.source ?? `name: ${FORM_PACK}`);
  edit(document);
  const edited = withPackSource(campaign, document.toString(), FORM_PACK);
  const { name, rules, tables, avoid } = edited.packs.find(isFromForm)!.pack;
  return Object.keys({ ...rules, ...tables }).length + avoid.length > 0 ? edited : withoutPack(edited, name);
}

function withSaved(campaign: Campaign, saved: SavedPack, replaces?: string): Campaign {
  const isReplaced = ({ pack }: SavedPack): boolean =>
    pack.name === replaces || packTitle(pack) === packTitle(saved.pack);
  const at = campaign.packs.findIndex(isReplaced);
  const packs = campaign.packs.filter((old) => !isReplaced(old)).toSpliced(at < 0 ? Infinity : at, 0, saved);
  return withChecked(campaign, [...packs.filter((pack) => !isFromForm(pack)), ...packs.filter(isFromForm)]);
}

/** One pack's rows may call another's tables, so none may go while it is still called. */
function withChecked(campaign: Campaign, packs: SavedPack[]): Campaign {
  const { tables } = bookWith(packs.map(({ pack }) => pack));
  checkCalls(
    packs.flatMap(({ pack }) => Object.keys(pack.tables)),
    tables,
  );
  return withPacks(campaign, packs);
}
