import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { Values } from '../dice/compile.ts';

/** One roll, as `--explain` lists it. */
export interface RollRecord {
  path: string;
  dice: string;
  faces: number[];
  /** A total, "yes" or "no", or a row's text. Pinning `path` to this gives the same again. */
  result: number | string;
  /** The chance of this result. */
  p?: number;
  /** The id of the rule or table in the pack. */
  source?: string;
  /** The named values in `dice`. */
  values?: Values;
  pinned?: boolean;
  /** Every result that could have come. Listed only when chosen paths are explained. */
  choices?: { result: number | string; p: number }[];
}

export interface Steering {
  /** Forced results, by path. */
  pins?: Readonly<Record<string, string>>;
  /** Parts that roll as they would under another seed, by path: how a part is rerolled, or kept while the rest is. */
  partSeeds?: Readonly<Record<string, string>>;
  /** Record every roll, or those at and under these paths. */
  explain?: boolean | readonly string[];
}

export function isWithin(path: string, part: string): boolean {
  return part === '' || path === part || path.startsWith(`${part}.`);
}

/** The key in `partSeeds` that stands for this path under any id: `streets.*.name`. */
export const anyId = (path: string): string => path.replace(/^([^.]+)\.[^.]+/, '$1.*');

/** Keeps track of paths while a place is rolled. There is none unless something is pinned, reseeded or explained. */
export class Ledger {
  readonly rolls: RollRecord[] = [];
  readonly listsChoices: boolean;
  readonly #partSeeds: Map<string, string>;
  readonly #wildcards: boolean;
  readonly #pins: Map<string, string>;
  /** Every path that has a pin or a part's seed somewhere beneath it. */
  readonly #above = new Set<string>();
  readonly #explain: Steering['explain'];
  readonly #paths = new Set<string>();
  readonly #refusals = new Map<string, string>();

  constructor({ pins = {}, partSeeds = {}, explain }: Steering) {
    this.#pins = new Map(Object.entries(pins));
    this.#partSeeds = new Map(Object.entries(partSeeds));
    this.#wildcards = Object.keys(partSeeds).some((path) => path.includes('*'));
    for (const path of Object.keys({ ...pins, ...partSeeds }))
      path.split('.').forEach((_, depth, steps) => this.#above.add(steps.slice(0, depth).join('.')));
    this.#explain = explain;
    this.listsChoices = Array.isArray(explain);
  }

  static for(steering: Steering): Ledger | undefined {
    const steered = Object.keys({ ...steering.pins, ...steering.partSeeds }).length > 0;
    return steered || steering.explain ? new Ledger(steering) : undefined;
  }

  /** Every path that is pinned, reseeded or named for explaining, so that parts rolled on demand can be rolled now. */
  steeredPaths(): string[] {
    return [
      ...this.#pins.keys(),
      ...this.#partSeeds.keys(),
      ...(typeof this.#explain === 'object' ? this.#explain : []),
    ];
  }

  partSeed(path: string): string | undefined {
    return this.#partSeeds.get(path) ?? (this.#wildcards ? this.#partSeeds.get(anyId(path)) : undefined);
  }

  steersBeneath(path: string): boolean {
    return this.#above.has(path) || (this.#wildcards && this.#above.has(anyId(path)));
  }

  explains(path: string): boolean {
    const explain = this.#explain;
    return typeof explain === 'object' ? explain.some((part) => isWithin(path, part)) : explain === true;
  }

  /** The result pinned at `path`, as `read` understands it. `allowed` says what it could have been. */
  pinned<T>(path: string, read: (pin: string) => T | undefined, allowed: (pin: string) => string): T | undefined {
    if (this.#pins.size > 0) this.#paths.add(path);
    const pin = this.#pins.get(path)?.trim();
    if (pin === undefined) return undefined;
    const result = read(pin);
    if (result === undefined) this.#refusals.set(path, `${path} cannot be ${quoted(pin)}. ${allowed(pin)}`);
    return result;
  }

  /** Refuses a pin that named no roll, or a result that its roll cannot give. */
  checkPins(): void {
    for (const refusal of this.#refusals.values()) throw new BadInput(refusal);
    for (const path of this.#pins.keys()) {
      if (this.#paths.has(path)) continue;
      throw new BadInput(
        `There is no roll ${quoted(path)} to pin.${nearestHint(path, this.#paths)} --explain lists them all.`,
      );
    }
  }
}
