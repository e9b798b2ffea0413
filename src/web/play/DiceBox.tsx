import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { services } from '../client.ts';
import { units } from '../settings.ts';
import { Button, Choice, Form } from '../ui/controls.tsx';
import type { Told } from '../worker/services/play.ts';
import { act, dice } from './acting.ts';
import { Deeds } from './Stage.tsx';
import './play.css';

const COMMON = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6'];
const MOST_EARLIER = 5;
const SOURCES = [
  { id: 'rolled', title: 'Fellmark rolls' },
  { id: 'real', title: 'I roll real dice' },
] as const;

export default function DiceBox(): VNode {
  const [text, setText] = useState('');
  const [[last, ...earlier], setRolls] = useState<Told[]>([]);
  async function roll(asked: string): Promise<void> {
    if (!(await act({ do: 'roll', dice: asked }))) return;
    const { entries } = await services.play.log(units.peek(), 0, 1);
    setRolls((rolls) => [...entries, ...rolls.slice(0, MOST_EARLIER)]);
  }
  return (
    <div class="dice-box stack">
      <output>
        <strong>{last?.title ?? 'Roll'}</strong> <span class="tagline">{last?.tagline}</span>
        <small>{earlier.map(({ title }) => title).join(' · ')}</small>
      </output>
      <Deeds deeds={COMMON.map((label) => ({ label, run: () => roll(label) }))} />
      <Form onSubmit={() => roll(text)}>
        <div class="typed">
          <input
            aria-label="Dice"
            placeholder="4d6kh3, 2d6 x 100"
            autocapitalize="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          <Button label="Roll" />
        </div>
      </Form>
      <Choice label="Checks in play" value={dice.value} choices={SOURCES} onChange={(id) => (dice.value = id)} />
    </div>
  );
}
