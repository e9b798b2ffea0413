// T2 to T5: the ways between levels, and the answer to each lock.
import type { Roller } from '../pack/roller.ts';
import type { ChanceId } from '../pack/types.ts';
import { OUTSIDE } from '../plan/sorts.ts';
import type { Trap } from '../stock/model.ts';
import { rollTrap, type TrapSpot } from '../stock/traps.ts';
import { rollLock, rollVisibility } from './frame.ts';
import { FRONT_DOOR, levelId } from './levels.ts';
import type { Answer, Barrier, Way } from './model.ts';
import { freshText, type Setting } from './setting.ts';

export function rollWay(way: Roller, number: number, form: Way['form'], setting: Setting): Way {
  const { visibility, poor } = rollVisibility(way);
  const stepped = form === 'straight' || form === 'spiral';
  const values = { ...setting.values, door: stepped ? 'door' : 'hatch' };
  const shut = rollBarrier(way, [], { ...setting, values }, () => ({ at: rollAnswerLevel(way.at('answer'), number) }));
  return {
    id: `${levelId(number)}-way`,
    visibility,
    poor,
    ...shut,
    trap: rollTrapIf(way, 'tower.way-trap', shut.lock !== 'open' ? 'door' : stepped ? 'stair' : 'room', setting),
    form,
    look: freshText(way, 'look', 'tower.way', setting, [form]),
    hazard: poor ? freshText(way, 'hazard', 'tower.poor', setting, [form]) : null,
    concealment: rollConcealment(way, visibility, setting),
  };
}

/** T10 */
export function rollFrontDoor(door: Roller, setting: Setting): Barrier {
  const shut = rollBarrier(door, ['front'], setting, () => ({
    at: OUTSIDE,
    nook: door.at('answer').text('nook', 'tower.outside', setting),
  }));
  return {
    id: FRONT_DOOR,
    ...shut,
    trap: rollTrapIf(door, 'tower.way-trap', shut.lock === 'open' ? 'entrance' : 'door', setting),
  };
}

/** T5 */
export function rollTrapIf(
  owner: Roller,
  chance: ChanceId,
  spot: TrapSpot,
  { partyLevel, used }: Setting,
): Trap | null {
  const trap = owner.at('trap');
  return trap.chance('present', chance)
    ? rollTrap(trap, 'name', { level: partyLevel, spot, upstairs: true, used })
    : null;
}

function rollBarrier(
  way: Roller,
  tags: string[],
  setting: Setting,
  hide: () => Pick<Answer, 'at' | 'nook'>,
): Pick<Barrier, 'lock' | 'barrier' | 'answer'> {
  const lock = rollLock(way);
  const part = way.at('answer');
  if (lock === 'mechanism') {
    const row = way.pick('barrier', 'tower.mechanism', setting);
    const [thing, solution] = [part.fill('thing', row.clue, setting), part.fill('solution', row.works, setting)];
    return {
      lock,
      barrier: way.fill('barrier', row.text, setting),
      answer: { sort: 'clue', thing, solution, ...hide() },
    };
  }
  const barrier = freshText(way, 'barrier', 'tower.barrier', setting, [lock, ...tags]);
  if (lock === 'magic') {
    const word = part.text('solution', 'tower.word', setting);
    const thing = part.text('thing', 'tower.word-carrier', { ...setting, values: { ...setting.values, word } });
    return { lock, barrier, answer: { sort: 'word', thing, solution: word, ...hide() } };
  }
  const keyed = lock === 'simple' || lock === 'complex';
  return {
    lock,
    barrier,
    answer: keyed ? { sort: 'key', thing: freshText(part, 'thing', 'tower.key', setting), ...hide() } : null,
  };
}

/** The level where the way starts, or one that is passed on the walk to it from the front door. */
function rollAnswerLevel(answer: Roller, number: number): string {
  const back = answer.roll('distance', 'tower.answer-distance') - 1;
  if (number > 0) return levelId(Math.max(1, number - back));
  const above = number + 1 + back;
  return levelId(above < 0 ? above : 1);
}

function rollConcealment(way: Roller, visibility: Way['visibility'], setting: Setting): Way['concealment'] {
  const fill = (name: string, text: string): string => way.at('concealment').fill(name, text, setting);
  if (visibility === 'hidden') {
    const row = way.pick('concealment', 'tower.hidden', setting);
    return { place: fill('place', row.text), tell: fill('tell', row.tell) };
  }
  if (visibility !== 'secret') return null;
  const row = way.pick('concealment', 'tower.secret', setting);
  return { place: fill('place', row.text), tell: fill('tell', row.tell), works: fill('works', row.works) };
}
