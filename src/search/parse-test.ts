import { BadInput, quoted } from '../base/errors.ts';

export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=' | '~';

export interface PathStep {
  field: string;
  /** Tests that one and the same item of a list must pass: `streets[tension>=8, front=3]`. */
  filters: ParsedTest[];
}

export interface ParsedTest {
  negated: boolean;
  steps: PathStep[];
  /** Without one, the test asks whether the field is there and not empty. */
  comparison?: Comparison;
  /** Any of these: `shape=round|square`. */
  values: string[];
}

const MOST_CHARACTERS = 500;
const SPELLINGS: Record<string, Comparison> = { '==': '=', '<>': '!=', '≥': '>=', '≤': '<=', '=>': '>=', '=<': '<=' };

/** Reads a test for `--where`, such as `profile.hoard>=12`. */
export function parseTest(text: string): ParsedTest {
  if (text.length > MOST_CHARACTERS) throw new BadInput(`A test may be at most ${MOST_CHARACTERS} characters long.`);
  let rest = text.trimStart();

  function take(pattern: RegExp): string | undefined {
    const found = pattern.exec(rest)?.[0];
    if (found !== undefined) rest = rest.slice(found.length).trimStart();
    return found?.trim();
  }

  function expected(what: string): never {
    const spot = rest ? `at ${quoted(rest, 20)}` : 'at its end';
    throw new BadInput(`The test ${quoted(text)} needs ${what} ${spot}. A test looks like profile.hoard>=12.`);
  }

  function step(): PathStep {
    const field = take(/^[a-z]\w*/i) ?? expected('the name of a field');
    const filters: ParsedTest[] = [];
    if (take(/^\[/)) {
      do filters.push(test(/^[^,\]]+/));
      while (take(/^,/));
      if (!take(/^\]/)) expected('a closing ]');
    }
    return { field, filters };
  }

  function test(value: RegExp): ParsedTest {
    const negated = take(/^(?:!|not\s)/i) !== undefined;
    const steps = [step()];
    while (take(/^\./)) steps.push(step());
    const sign = take(/^(?:[<>!=]=|<>|=[<>]|[<>=~≥≤])/);
    if (sign === undefined) return { negated, steps, values: [] };
    const values = (take(value) ?? expected('a value'))
      .split('|')
      .map((each) => each.trim().replace(/^(["'])(.*)\1$/, '$2'));
    return { negated, steps, comparison: SPELLINGS[sign] ?? (sign as Comparison), values };
  }

  const whole = test(/^.+/s);
  return rest === '' ? whole : expected('a comparison such as = or >=');
}
