// Exact odds of values that depend on one another.

export type Value = number | string | boolean;
export type Chances = Map<Value, number>;

/** One value, and its odds given the values before it. */
export interface Link {
  field: string;
  needs: readonly string[];
  /** A number by default. */
  sort?: 'text' | 'boolean';
  /** A working value, which nobody can ask about. */
  hidden?: boolean;
  unbounded?: boolean;
  chances(...given: never[]): Chances;
}

export interface Given {
  field: string;
  passes(value: unknown): boolean;
}

export const certain = (value: Value): Chances => new Map([[value, 1]]);

export function addChance(chances: Chances, value: Value, p: number): void {
  chances.set(value, (chances.get(value) ?? 0) + p);
}

interface State {
  values: Record<string, Value>;
  p: number;
}

/**
 * The chance of each value of `target` together with all that is `given`. A value is forgotten as soon as no later
 * link needs it, which keeps a site's millions of profiles down to a few thousand states.
 */
export function jointChances(chain: readonly Link[], target: string | undefined, given: readonly Given[]): Chances {
  const links = linksFor(chain, [target, ...given.map(({ field }) => field)]);
  let states: State[] = [{ values: {}, p: 1 }];
  links.forEach((link, index) => {
    const tests = given.filter(({ field }) => field === link.field);
    const later = new Set([target, ...links.slice(index + 1).flatMap(({ needs }) => needs)]);
    const kept = links
      .slice(0, index + 1)
      .map(({ field }) => field)
      .filter((field) => later.has(field));
    const known = new Map<string, [Value, number][]>();
    const next = new Map<string, State>();
    for (const { values, p } of states) {
      const inputs = link.needs.map((field) => values[field]);
      const asked = inputs.join();
      if (!known.has(asked))
        known.set(
          asked,
          [...link.chances(...(inputs as never[]))].filter(
            ([value, q]) => q > 0 && tests.every((test) => test.passes(value)),
          ),
        );
      for (const [value, q] of known.get(asked)!) {
        const row = kept.map((field) => (field === link.field ? value : values[field]!));
        const state = next.get(row.join());
        if (state) state.p += p * q;
        else next.set(row.join(), { values: Object.fromEntries(kept.map((field, i) => [field, row[i]!])), p: p * q });
      }
    }
    states = [...next.values()];
  });
  const chances: Chances = new Map();
  for (const { values, p } of states) addChance(chances, target === undefined ? true : values[target]!, p);
  return chances;
}

/** The links for `fields` and all that they need, in the chain's order. */
function linksFor(chain: readonly Link[], fields: (string | undefined)[]): Link[] {
  const wanted = new Set(fields);
  for (const { field, needs } of chain.toReversed()) if (wanted.has(field)) for (const need of needs) wanted.add(need);
  return chain.filter(({ field }) => wanted.has(field));
}
