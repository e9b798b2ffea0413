import { toMarkdown } from '../src/export/markdown.ts';
import { rulesInForce, type RuleInForce } from '../src/house-rules/describe-rules.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { paragraph, table, type Inline } from '../src/sheet/blocks.ts';

const CHAPTERS = { T: 'Towers', S: 'Sites', C: 'Cities', P: 'At the table', '': 'Regions and the rest' };
const INTRODUCTION =
  'A ruling settles a point where the game is silent or contradicts itself. Each is a default: a pack changes it by its id. This page is made from the built-in pack by "npm run docs".';

const numberOf = ({ rule }: RuleInForce): number => Number(rule?.slice(1) ?? 0);

function row({ id, rule, value, about, reason, sort }: RuleInForce): Inline[] {
  return [
    rule,
    [about, ' ', { type: 'inlineCode', value: id }],
    sort === 'table' ? 'table' : { type: 'inlineCode', value },
    reason,
  ];
}

export function rulingsPage(): string {
  const rulings = rulesInForce(builtInBook).filter(({ reason }) => reason !== undefined);
  const byChapter = Map.groupBy(
    rulings.toSorted((a, b) => numberOf(a) - numberOf(b)),
    ({ rule = '' }) => (rule.charAt(0) in CHAPTERS ? rule.charAt(0) : ''),
  );
  const sections = Object.entries(CHAPTERS)
    .filter(([letter]) => byChapter.has(letter))
    .map(([letter, title]) => ({
      id: letter,
      title,
      body: () => [table(['Rule', 'What', 'Default', 'Why'], byChapter.get(letter)!.map(row))],
    }));
  return toMarkdown({ id: 'rulings', title: 'Rulings', body: () => [paragraph(INTRODUCTION)], sections });
}
