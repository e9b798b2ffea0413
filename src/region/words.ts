// Phrases that the GM's key and the players' share.
import { counted, figure, listed } from '../base/grammar.ts';
import { byId, cached } from '../base/lists.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { mention } from '../sheet/blocks.ts';
import { bearing, hexNumber } from './hexes.ts';
import type { Feature, Hex, Land, Region } from './model.ts';

const indexes = new WeakMap<Land, Map<string, Feature>>();

export const featureIn = (land: Land, id: string): Feature | undefined =>
  cached(indexes, land, () => byId(land.features)).get(id);

/** "the Grey Teeth", unless the GM's name for it has its own article. */
export const theFeature = (feature: Feature): string => (/^the /i.test(feature.name) ? '' : 'the ') + mention(feature);

export const hexTitle = (id: string): string => `Hex ${hexNumber(id)}`;

/** "Takes in the Grey Teeth and the River Ash." */
export function hexLine(land: Land, { features }: Pick<Hex, 'features'>): string {
  const names = features.flatMap((id) => featureIn(land, id) ?? []).map(theFeature);
  return names.length > 0 ? `Takes in ${listed(names)}.` : '';
}

const FEATURE_WORDS: Partial<Record<Feature['sort'], string>> = {
  mountains: 'range',
  hills: 'hill country',
  plains: 'plain',
};

export function featureLine({ sort, size, hearts }: Feature, land: Land): string {
  const [x, y] = hearts[0]!;
  const where = Math.abs(x) + Math.abs(y) < land.bounds[2] * 0.3 ? 'middle' : bearing([0, 0], [x, y]);
  const about = figure(Number(size.toPrecision(2)));
  return `${FEATURE_WORDS[sort] ?? sort} in the ${where}, ${sort === 'river' ? `${about} miles long` : `${about} sq miles`}`;
}

/** What anyone could say of the land. */
export function landLine(
  { form, climate, land, hexMiles, radius }: Pick<Region, 'form' | 'climate' | 'land' | 'hexMiles' | 'radius'>,
  book: Rulebook,
): string {
  const shape = book.table('region.form').rows.find((row) => row.text === form)?.about ?? form;
  const weather = book.table('region.climate').rows.find((row) => row.text === climate)?.about ?? '';
  const greatest = [
    ...Map.groupBy(
      land.features.toSorted((a, b) => b.size - a.size),
      ({ sort }) => sort,
    ),
  ]
    .filter(([sort]) => ['sea', 'mountains', 'forest', 'river', 'desert'].includes(sort))
    .map(([, [feature]]) => theFeature(feature!));
  const span = `${counted(radius * 2 + 1, 'hex')} across, or ${figure((radius * 2 + 1) * hexMiles)} miles`;
  return [`${shape}, ${span}.`, weather, greatest.length > 0 && `Its great landmarks are ${listed(greatest)}.`]
    .filter(Boolean)
    .join(' ');
}
