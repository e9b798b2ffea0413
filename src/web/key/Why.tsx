// "Why this result?": the rolls behind a page, and the means to pick another result for any of them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { figure, percent } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { revision } from '../state.ts';
import { Button, Choice, Pager } from '../ui/controls.tsx';
import { inWords } from '../ui/in-words.ts';
import { useAnswer } from '../ui/use-answer.ts';
import type { ExplainedRoll } from '../worker/services/dice.ts';
import type { KeyPage } from '../worker/services/key.ts';
import { explain, steer } from './steer.ts';

const ROLLS_A_PAGE = 12;
const MOST_FACES = 12;

/** A row's text, with each slot that a later roll fills named in brackets. */
function plain(result: string | number): string {
  if (typeof result === 'number') return figure(result);
  const named = (slot: string): string =>
    slot.includes('|')
      ? slot.replaceAll('|', ' / ')
      : slot
          .split('.')
          .at(-1)!
          .replace(/(?<=[a-z])-/g, ' ');
  return result.replace(/\{[$^@]*([^{}]*)\}/g, (_, slot: string) => `[${named(slot)}]`) || '(nothing)';
}

const resultText = (result: string | number, words?: string[]): string => plain(words?.[Number(result) - 1] ?? result);

export default function Why({ page }: { page: KeyPage }): VNode | null {
  const parts = useAnswer(() => services.dice.explainable(page.placeId, page.id), [revision.value]) ?? [];
  const [wanted, setWanted] = useState<string>();
  // A name is what a GM least often wonders about, and a street's tension is only among all its rolls.
  const telling = page.street ? parts.at(-1) : (parts.find(({ label }) => label !== 'Name') ?? parts[0]);
  const path = (parts.find((part) => part.path === wanted) ?? telling)?.path;
  if (path === undefined) return null;
  return (
    <div class="stack">
      <Choice
        label="Why this result?"
        value={path}
        choices={parts.map((part) => ({ id: part.path, title: part.label }))}
        onChange={setWanted}
      />
      <Rolls key={path} page={page} path={path} />
    </div>
  );
}

function Rolls({ page, path }: { page: KeyPage; path: string }): VNode | null {
  const [from, setFrom] = useState(0);
  const found = useAnswer(() => explain(page.placeId, path, from, ROLLS_A_PAGE), [from, revision.value]);
  if (!found) return null;
  return (
    <>
      {!found.faithful && (
        <p class="refusal">
          This place was made by another version or with other house rules. These are today's rolls for its recipe, and
          may differ from what the key says.
        </p>
      )}
      {found.total === 0 && <p class="aside">No dice were rolled for this: it follows from other results.</p>}
      <ul class="rolls">
        {found.rolls.map((roll) => (
          <Roll key={roll.path} page={page} part={path} roll={roll} />
        ))}
      </ul>
      <Pager from={from} step={ROLLS_A_PAGE} total={found.total} onTurn={setFrom} />
    </>
  );
}

interface RollProps {
  page: KeyPage;
  /** The path of the part that holds it. */
  part: string;
  roll: ExplainedRoll;
}

function Roll(props: RollProps): VNode {
  const { path, dice, faces, values = {}, result, p, pinned, note, choiceCount, weighted, words } = props.roll;
  const [picking, setPicking] = useState(false);
  const name = note?.about || (words ? 'Wording' : inWords(path.split('.').findLast((step) => !/^\d+$/.test(step))!));
  const modifiers = Object.entries(values).map(([value, amount]) => `, ${value} ${amount}`);
  return (
    <li>
      <div>
        <span class="caption">
          {name}
          {note?.rule && ` · ${note.rule}`}
        </span>
        <p class="roll-result">{resultText(result, words)}</p>
        <p class="roll-dice">
          {weighted ? `one of ${choiceCount}, by weight` : dice}
          {modifiers} {!weighted && faces.slice(0, MOST_FACES).map((face) => <span class="face">{face}</span>)}
          {faces.length > MOST_FACES && '…'} {pinned && <em>picked by you </em>}
          {p !== undefined && <span class="odds">{percent(p)} chance</span>}
        </p>
      </div>
      {choiceCount > 1 && <Button look="quiet" label="Pick" pressed={picking} onClick={() => setPicking(!picking)} />}
      {picking && <Picker {...props} name={name} />}
    </li>
  );
}

function Picker({ page: { placeId, id }, part, roll, name }: RollProps & { name: string }): VNode {
  const choices = useAnswer(() => services.dice.choices(placeId, part, roll.path), [revision.value]) ?? [];
  const pick = (result?: string): unknown => steer(placeId, id, { sort: 'pick', path: roll.path, result });
  return (
    <div class="picking stack">
      <select
        aria-label={`Result for ${name}`}
        value={String(roll.result)}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      >
        {choices.map(({ result, p }) => (
          <option value={String(result)}>{`${resultText(result, roll.words)} (${percent(p)})`}</option>
        ))}
      </select>
      {roll.note?.reason && <small>A ruling: {roll.note.reason}</small>}
      <small>
        <code>{roll.path}</code>
        {roll.source && (
          <>
            {' '}
            from <code>{roll.source}</code>
          </>
        )}
      </small>
      {roll.pinned && <Button icon="die" label="Leave it to the dice" onClick={() => pick()} />}
    </div>
  );
}
