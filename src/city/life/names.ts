import { capitalised, plural, titleCased } from '../../base/grammar.ts';
import type { Roller } from '../../pack/roller.ts';
import type { TableId } from '../../pack/types.ts';
import type { GroundStreet } from '../ground/model.ts';
import { tagsOf, type Setting } from './setting.ts';

/** Takes a word or a name for the thing being named, unless another thing has it. */
type Claim = (name: string) => boolean;

/** From this try on, rows tagged `crowded` are drawn: longer names, of which there are many more. */
const CROWDED_FROM = 3;
/** After this many tries the tables are too small for the place, and a word is made up. */
const MOST_TRIES = 10;

/**
 * Names that all differ. Each thing first claims the name that it would have unsteered, so a rerolled or pinned name
 * never takes or frees another's.
 */
export function uniqueNames<T>(
  things: readonly T[],
  holderOf: (thing: T) => Roller,
  rollName: (part: Roller, thing: T, claim: Claim) => string,
): string[] {
  const owners = new Map<string, T>();
  const nameAll = (steered: boolean): string[] =>
    things.map((thing) => {
      const claim: Claim = (name) => (owners.get(name) ?? thing) === thing && Boolean(owners.set(name, thing));
      const holder = holderOf(thing);
      return rollName((steered ? holder : holder.unsteered()).at('name'), thing, claim);
    });
  const natural = nameAll(false);
  return things.length > 0 && holderOf(things[0]!).ledger ? nameAll(true) : natural;
}

/** A name from one table that nothing else has claimed. */
export function claimName(
  part: Roller,
  id: TableId,
  tags: string[],
  claim: Claim,
  values?: Record<string, string>,
): string {
  let name = '';
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    name = part.text(tries, id, { tags: tries < CROWDED_FROM ? tags : [...tags, 'crowded'], values });
    // The first tries want a word to themselves, so that the Merry Hands do not feud with the Merry Dogs.
    const word = name.split(' ').at(name.startsWith('The ') ? -1 : 0)!;
    if ((tries >= CROWDED_FROM || claim(word)) && claim(name)) return name;
  }
  return claimMadeUp(part, name, claim);
}

function claimMadeUp(part: Roller, ending: string, claim: Claim): string {
  for (let tries = 1; ; tries++) {
    const name = `${capitalised(part.seed(`made-up-${tries}`).replace('-', '').slice(0, 7))} ${ending}`;
    if (claim(name)) return name;
  }
}

/** "coopers'". */
export function tradersOf(trade: string): string {
  const many = plural(trade);
  return many + (many.endsWith('s') ? "'" : "'s");
}

/** It depends on nothing that a front could hide. */
export function rollStreetName(
  part: Roller,
  { kind, form, quay, purpose, wealth }: GroundStreet,
  trade: string | undefined,
  { culture, size }: Setting,
  claim: Claim,
): string {
  const shape = form ?? (quay ? 'quay' : kind);
  const ending = part.text('ending', 'city.street.ending', { tags: tagsOf(culture, shape, purpose) });
  const tags = tagsOf(
    culture,
    size === 'village' && size,
    kind,
    purpose,
    wealth === 'rich' && wealth,
    trade && 'trade',
  );
  const values = { traders: trade ? titleCased(tradersOf(trade)) : '' };
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    if (tries === CROWDED_FROM) tags.push('crowded');
    const stem = capitalised(part.text(tries, 'city.street.stem', { tags, values }));
    const name = `${stem} ${ending}`;
    // The first try wants the stem to itself, so that a small town has no Eel Lane beside an Eel Court.
    if (!stem.endsWith(ending) && (tries > 1 || claim(stem)) && claim(name)) return name;
  }
  return claimMadeUp(part, ending, claim);
}
