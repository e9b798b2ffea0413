// P1 and C9 to C13, so that a city can be run from its key alone.
import { packChance } from '../../dice/pack-forms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { paragraph, table } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import type { City } from '../model.ts';

const DANGERS = {
  patrol: 'Patrol',
  pickpocket: 'Pickpocket',
  beggars: 'Beggars',
  violence: 'Violence',
  disease: 'Disease',
  creature: 'Creature',
} as const;

export function tensionSection({ sewers }: City, book: Rulebook): Section {
  const body = (): Block[] => {
    const { rows } = book.table('street.row');
    const cells = rows.map((row, index) => [
      `${index + 1}${index === rows.length - 1 ? '+' : ''}`,
      row.text,
      ...(Object.keys(DANGERS) as (keyof typeof DANGERS)[]).map((danger) =>
        packChance(row[danger]).p > 0 ? row[danger] : '',
      ),
    ]);
    return [
      table(['T', 'What it means', ...Object.values(DANGERS)], cells),
      paragraph(
        'Pickpockets and violence are by the day, and the rest by the visit. ',
        `Entries give the day T: add ${book.number('city.modifier.night')} at night`,
        sewers.length > 0 && ` and ${book.number('city.modifier.sewer')} in a sewer`,
        ', and take each danger at its worst on the rows between. Patrols follow the present row alone.',
      ),
    ];
  };
  return { id: 'tension', title: 'Tension', body };
}
