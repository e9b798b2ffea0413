import { loadKind } from '../../src/catalog/kinds.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { keyOf, roll } from '../support/places.ts';

const kinds = {
  tower: await loadKind('tower'),
  site: await loadKind('site'),
  city: await loadKind('city'),
  region: await loadKind('region'),
};

const OPTIONS = { tower: {}, site: { real: true, code: 'C333753' }, city: { population: 1500 } };
export const rulesFor = (name, book = builtInBook) => ({ kind: kinds[name], book });
export const entryOf = (name, seed, request = {}, book = builtInBook) => ({
  place: roll(kinds[name], seed, OPTIONS[name], request, book),
});
export const keyText = ({ place }) => keyOf(kinds[place.kind], place);
export const asSaved = (value) => JSON.parse(JSON.stringify(value));
