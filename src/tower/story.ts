// T10: who built the tower, how it looks, and why it was left.
import { packDice } from '../dice/pack-forms.ts';
import { rollApart } from '../pack/apart.ts';
import type { TextValues } from '../pack/fill.ts';
import type { Roller } from '../pack/roller.ts';
import { rollNewName } from '../stock/people.ts';
import { levelId, ROOF } from './levels.ts';
import type { Story } from './model.ts';
import { BUILDER, EMBLEM, PATRON, type Setting } from './setting.ts';

export function rollStory(
  story: Roller,
  height: number,
  { culture, partyLevel, values, used }: Setting,
  buried = false,
): Story {
  const plain = { values };
  const [builder, hooks] = [story.at('builder'), story.at('hooks')];
  const nameOf = (part: string, name: string): string =>
    rollApart(story, used, (whole, taken) => rollNewName(whole.at(part), name, culture, taken));
  const repair = story.pick('repair', 'tower.repair');
  const fate = story.pick('abandoned', 'tower.fate', { where: ({ departed }) => departed || !buried });
  const told = { ...values, ...(fate.pursued && rollPursuit(story.at('abandoned'), values)) };
  const ofFate = (name: string, text: string): string => story.at('abandoned').fill(name, text, { values: told });
  const offer = (hook: Roller): typeof plain => ({
    values: {
      ...told,
      fee: hook.roll('fee', 'tower.fee', { level: partyLevel }),
      floor: hook.roll('floor', packDice(`1d${height}`)),
    },
  });
  const traceLevel = (index: number): string =>
    index === fate.traces.length - 1 ? ROOF : levelId(1 + Math.floor((height * index) / (fate.traces.length - 1)));
  return {
    builder: {
      ...BUILDER,
      name: nameOf('builder', 'name'),
      calling: builder.text('calling', 'tower.calling', plain),
    },
    emblem: { ...EMBLEM, name: story.text('emblem', 'tower.emblem') },
    patron: { ...PATRON, name: nameOf('hooks', 'patron') },
    look: story.text('look', 'tower.look', plain),
    repair: story.fill('repair', repair.text, plain),
    wear: repair.wear,
    rumour: ofFate('rumour', fate.rumour),
    abandoned: ofFate('truth', fate.text),
    draw: ofFate('draw', fate.draw),
    traces: fate.traces.map((text, i) => ({ at: traceLevel(i), text: ofFate(`trace-${i + 1}`, text) })),
    hooks: [
      hooks.at(1).fill('text', fate.hook, offer(hooks.at(1))),
      hooks.at(2).text('text', 'tower.hook', offer(hooks.at(2))),
    ],
  };
}

/** The first half of a story, as values for the second. */
function rollPursuit(fate: Roller, values: TextValues): TextValues {
  const { text, work, sign, prize } = fate.pick('pursuit', 'tower.pursuit');
  const fill = (name: string, written: string): string => fate.at('pursuit').fill(name, written, { values });
  return { pursuit: fill('text', text), work, sign: fill('sign', sign), prize: fill('prize', prize) };
}
