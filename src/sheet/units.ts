import { figure } from '../base/grammar.ts';

export type Units = 'feet' | 'metres';

/** Tabletop metres: a 5 ft square is 1.5 m. */
const METRIC: Record<string, [factor: number, unit: string]> = {
  'sq ft': [0.09, 'm²'],
  'sq miles': [2.6, 'km²'],
  ft: [0.3, 'm'],
  acres: [0.4, 'ha'],
  acre: [0.4, 'ha'],
  miles: [1.6, 'km'],
  mile: [1.6, 'km'],
  lb: [0.45, 'kg'],
};
const NUMBER = /\d+(?:,\d{3})*(?:\.\d+)?/g;
const MEASURE = new RegExp(
  `\\b((?:${NUMBER.source}(?:[-–]| ?[x×] ?| by | to ))?${NUMBER.source}) (${Object.keys(METRIC).join('|')})\\b`,
  'g',
);

/** Rewrites measures such as "10 ft" and "20 by 30 ft". */
export function inUnits(text: string, units: Units): string {
  if (units === 'feet') return text;
  return text.replace(MEASURE, (_, amounts: string, unit: string) => {
    const [factor, metric] = METRIC[unit]!;
    const convert = (amount: string): string => {
      const value = Number(amount.replaceAll(',', '')) * factor;
      return figure(value, value < 1 ? 2 : value < 20 ? 1 : 0);
    };
    return `${amounts.replace(NUMBER, convert)} ${metric}`;
  });
}
