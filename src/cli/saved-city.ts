import { BadInput, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import type { City } from '../city/model.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { thingsIn } from '../place/things.ts';
import { finishSection, withNames, type Finish } from '../sheet/finish.ts';
import type { Section } from '../sheet/sheet.ts';
import type { Result } from './results.ts';
import { bookOf, placeIdIn, readCampaign } from './saved.ts';

export interface SavedCity {
  city: City;
  book: Rulebook;
  /** Puts the city's names to the mentions in a result. */
  named: (result: Result) => Result;
}

/** The city in a saved file: the one that `--place` names, or the only one. */
export async function readCity(file: string, flags: { place?: string; pack?: string[] }): Promise<SavedCity> {
  const campaign = await readCampaign(file);
  const entries =
    flags.place === undefined ? Object.values(campaign.places) : [campaign.places[placeIdIn(campaign, flags.place)]!];
  const cities = entries.map(({ place }) => place).filter(({ kind }) => kind === 'city') as City[];
  const [city] = cities;
  if (!city)
    throw new BadInput(
      `${quoted(flags.place ?? file, 200)} is not a city. Save one with "fellmark city --out city.json".`,
    );
  if (cities.length > 1)
    throw new BadInput(
      `The file has ${cities.length} cities. Choose one with --place, such as ${listed(
        cities.slice(0, 2).map(({ name }) => quoted(name)),
        'or',
      )}.`,
    );
  const book = await bookOf(campaign, city, flags);
  const things = thingsIn(city);
  const nameOf = (id: string): string | undefined => things.get(id)?.name;
  // The key is not printed with a scene, so nothing links to it.
  const finish: Finish = { nameOf, units: 'feet', hasSection: () => false, asides: () => [], note: () => undefined };
  const named = (result: Result): Result => ({
    data: JSON.parse(JSON.stringify(result.data), (_, value: unknown) =>
      typeof value === 'string' ? withNames(value, nameOf) : value,
    ) as object,
    describe: () => finishSection(result.describe() as Section, finish),
  });
  return { city, book, named };
}
