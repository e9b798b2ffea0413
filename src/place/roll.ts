import { freshSeed } from '../base/fresh-seed.ts';
import { VERSION } from '../pack/built/version.ts';
import type { RollRecord, Steering } from '../pack/ledger.ts';
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind, PlayerView } from './kind.ts';
import type { Place, Recipe } from './model.ts';
import { checkOptions } from './options.ts';

/** The version of the saved form of places and campaigns. */
export const FORMAT = 1;

/** A recipe, or as much of one as the GM gave. */
export interface Request extends Steering {
  seed?: string;
  options?: Readonly<Record<string, unknown>>;
  /** Pass over pins that no longer fit, as after a reroll, where by default they are refused. */
  lenient?: boolean;
  /** What the kind's `ground` lays for this recipe, where that is at hand. */
  ground?: object;
}

export type Explained<P> = P & { rolls?: RollRecord[] };

export function rollPlace<P extends Place, Options>(
  kind: Kind<P, PlayerView, Options>,
  request: Request,
  book: Rulebook,
): Explained<P> {
  const { seed = freshSeed(), pins, partSeeds, explain, lenient } = request;
  const options = checkOptions(kind.options, request.options ?? {});
  const roller = Roller.start(book, seed, request);
  const contents = kind.roll(roller, options as Options, request.ground);
  if (!lenient) roller.ledger?.checkPins();
  const recipe: Recipe = {
    version: VERSION,
    kind: kind.name,
    seed,
    options,
    pins: { ...pins },
    partSeeds: { ...partSeeds },
    packs: book.packs.map((pack) => pack.name),
  };
  const place = { format: FORMAT, kind: kind.name, seed, ...contents, notes: {}, recipe } as unknown as P;
  return explain ? { ...place, rolls: roller.ledger?.rolls } : place;
}

/** The roller that made a place, for details that are rolled only when asked for. */
export function rollerOf({ recipe }: Place, book: Rulebook): Roller {
  return Roller.start(book, recipe.seed, recipe);
}
