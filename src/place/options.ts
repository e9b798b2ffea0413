import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { figure, listed } from '../base/grammar.ts';
import type { OptionValues } from './model.ts';

/** One option, declared once for the command line's flags, the web app's form, links and the library. */
export type OptionSpec = { about: string } &
  /** Left unset, a switch is off or left to the dice. */
  (
    | { type: 'switch' }
    | { type: 'integer'; min: number; max: number; default?: number }
    | { type: 'choice'; choices: readonly string[]; default?: string }
    | { type: 'text' }
  );

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

type ValueOf<S> = S extends { choices: readonly (infer Choice)[] }
  ? Choice
  : S extends { type: 'integer' }
    ? number
    : S extends { type: 'switch' }
      ? boolean
      : string;

/** The options once checked: those with a default are always there. */
export type OptionsOf<Specs> = {
  -readonly [K in keyof Specs as Specs[K] extends { default: unknown } ? K : never]: ValueOf<Specs[K]>;
} & {
  -readonly [K in keyof Specs]?: ValueOf<Specs[K]>;
};

export const COMMON_OPTIONS = {
  level: { type: 'integer', min: 1, max: 30, default: 3, about: "the party's level" },
  name: { type: 'text', about: 'its name, in place of a rolled one' },
} as const satisfies OptionSpecs;

const SWITCH = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);
const MOST_TEXT = 200;

/** Checks options as typed or as passed by a program, and fills in the defaults. */
export function checkOptions(specs: OptionSpecs, given: Readonly<Record<string, unknown>>): OptionValues {
  for (const name of Object.keys(given)) {
    if (!Object.hasOwn(specs, name))
      throw new BadInput(`There is no option ${quoted(name)}.${nearestHint(name, Object.keys(specs))}`);
  }
  const options: OptionValues = {};
  for (const [name, spec] of Object.entries(specs)) {
    const value = given[name] ?? ('default' in spec ? spec.default : undefined);
    if (value !== undefined && value !== '') options[name] = checkOption(name, spec, String(value as string));
  }
  return options;
}

export function checkOption(name: string, spec: OptionSpec, typed: string): string | number | boolean {
  const text = typed.trim();
  const refuse = (wanted: string): never => {
    throw new BadInput(`The ${name} must be ${wanted}, not ${quoted(text)}.`);
  };
  switch (spec.type) {
    case 'switch':
      return SWITCH.get(text.toLowerCase()) ?? refuse('true or false');
    case 'choice':
      return (
        spec.choices.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? refuse(listed(spec.choices, 'or'))
      );
    case 'text':
      return text.length <= MOST_TEXT ? text : refuse(`at most ${MOST_TEXT} characters long`);
    case 'integer': {
      const value = text === '' ? NaN : Number(text.replace(/[,_ ](?=\d{3}(?!\d))/g, ''));
      const fits = Number.isInteger(value) && value >= spec.min && value <= spec.max;
      return fits ? value : refuse(`a whole number from ${figure(spec.min)} to ${figure(spec.max)}`);
    }
  }
}
