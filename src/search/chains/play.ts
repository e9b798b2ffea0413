import type { Rulebook } from '../../pack/rulebook.ts';
import type { OptionValues } from '../../place/model.ts';
import { checkOption, COMMON_OPTIONS } from '../../place/options.ts';
import { informantOdds } from '../../play/city/informants.ts';
import { MATTERS, type Matter } from '../../play/city/model.ts';
import { signOdds } from '../../play/signs.ts';
import type { Chances, Link } from '../joint.ts';

const either = (p: number): Chances =>
  new Map([
    [true, p],
    [false, 1 - p],
  ]);

export function signChain(book: Rulebook): Link[] {
  return [{ field: 'outcome', needs: [], sort: 'text', chances: () => new Map(Object.entries(signOdds(book))) }];
}

export function informantChain(book: Rulebook, options: OptionValues): Link[] {
  const asker = {
    class: String(options.class ?? ''),
    level: Number(checkOption('level', COMMON_OPTIONS.level, String(options.level ?? COMMON_OPTIONS.level.default))),
  };
  const matter = checkOption(
    'matter',
    { type: 'choice', choices: MATTERS, about: '' },
    String(options.about ?? MATTERS[0]),
  );
  const { find, know } = informantOdds(book, asker, matter as Matter);
  return [
    { field: 'found', needs: [], sort: 'boolean', chances: () => either(find) },
    { field: 'success', needs: ['found'], sort: 'boolean', chances: (found: boolean) => either(found ? know : 0) },
  ];
}
