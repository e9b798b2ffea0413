import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { City, Street } from './model.ts';

const plain = (name: string): string => name.trim().toLowerCase().replaceAll('’', "'");

/** The street with this id or name; or that of the gate, landmark or kept building with it. */
export function findStreet(city: City, wanted: string): Street {
  const byStreetId = (id: string): Street | undefined => city.streets.find((street) => street.id === id);
  const typed = plain(wanted);
  const matches = ({ id, name }: { id: string; name: string }): boolean => id === typed || plain(name) === typed;
  const spots = [...city.gates, ...city.landmarks, ...city.premises];
  const street = byStreetId(wanted) ?? city.streets.find(matches) ?? byStreetId(spots.find(matches)?.street ?? '');
  if (street) return street;
  const names = [...city.streets, ...spots].map(({ name }) => name);
  throw new BadInput(`There is no street ${quoted(wanted)} in ${city.name}.${nearestHint(wanted, names)}`);
}
