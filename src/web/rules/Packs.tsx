import type { VNode } from 'preact';
import { counted } from '../../base/grammar.ts';
import { fileStem } from '../../export/file-name.ts';
import { services } from '../client.ts';
import { download } from '../keeping.ts';
import { revision } from '../state.ts';
import { Button, Field, FileButton, Form, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { useAttempt } from '../ui/use-refusable.ts';

/** A pack being written, and the name of the one that it is to replace. */
export interface PackDraft {
  source: string;
  replaces?: string;
}

const STARTER = 'name: my-pack\nrules:\n  tower.floors: 2d6\n';

export function Packs({ draft, onDraft }: { draft?: PackDraft; onDraft: (draft?: PackDraft) => void }): VNode {
  const { houseRules } = services;
  const packs = useAnswer(() => houseRules.packs(), [revision.value]) ?? [];
  const [refusal, attempt] = useAttempt();
  const save = ({ source, replaces }: PackDraft): Promise<void> =>
    houseRules.savePack(source, 'my-pack', replaces).then(() => onDraft());
  const saveAs = async (name: string, title: string): Promise<void> =>
    download(new File([await houseRules.sourceOf(name)], `${fileStem(title)}.yaml`));

  if (draft) {
    return (
      <Form onSubmit={() => attempt(() => save(draft))}>
        <Field label="The pack, in YAML">
          <textarea
            class="source"
            rows={16}
            wrap="off"
            spellcheck={false}
            value={draft.source}
            onInput={({ currentTarget }) => onDraft({ ...draft, source: currentTarget.value })}
          />
        </Field>
        <div class="dialog-foot">
          <Refusal text={refusal} />
          <Button look="quiet" label="Cancel" onClick={() => attempt(async () => onDraft())} />
          <Button look="primary" icon="check" label="Save the pack" />
        </div>
      </Form>
    );
  }
  return (
    <>
      <p>
        {packs.length > 0
          ? 'Later packs lie over earlier ones. They are saved with the campaign.'
          : 'No packs are in force.'}
      </p>
      <ul class="ruled">
        {packs.map(({ name, title, rules, tables }) => (
          <li key={name} class="pack line">
            <span>
              {title} <small>{`${counted(rules, 'rule')}, ${counted(tables, 'table')}`}</small>
            </span>
            <Button
              look="icon"
              icon="quill"
              label={`Edit ${title}`}
              onClick={() => attempt(async () => onDraft({ source: await houseRules.sourceOf(name), replaces: name }))}
            />
            <Button
              look="icon"
              icon="download"
              label={`Download ${title}`}
              onClick={() => attempt(() => saveAs(name, title))}
            />
            <Button
              look="icon"
              icon="trash"
              label={`Remove ${title}`}
              onClick={() => attempt(() => houseRules.removePack(name))}
            />
          </li>
        ))}
      </ul>
      <Refusal text={refusal} />
      <div class="line">
        <FileButton
          label="Add a pack file"
          accept=".yaml,.yml,.json"
          onFile={(file) => attempt(async () => houseRules.savePack(await houseRules.textOf(file), file.name))}
        />
        <Button icon="quill" label="Write a pack" onClick={() => onDraft({ source: STARTER })} />
        <Button
          icon="book"
          label="Use the rules as printed"
          onClick={() => attempt(() => houseRules.addBuiltIn('as-printed'))}
        />
      </div>
    </>
  );
}
