import type { Roller } from '../../pack/roller.ts';
import type { Contents } from '../../place/kind.ts';
import { rollCulture, rollPlaceName } from '../../stock/people.ts';
import type { Ground } from '../ground/model.ts';
import type { City } from '../model.ts';
import type { CityOptions } from '../options.ts';
import { rollUnderworld } from './gangs.ts';
import { naturalStreets } from './natural.ts';
import { rollStories } from './news.ts';
import { plotsOf, rollInns, rollSteeredBuildings } from './premises.ts';
import { sizeOf, type Setting } from './setting.ts';
import { rollStreets } from './streets.ts';
import { rollGates, rollLandmarks, rollPowers, rollQuarters, rollTownCharacter, townTags } from './town.ts';
import { lairOpening } from './truth.ts';

/** Names all that lies on the ground, and fills it with people. */
export function populate(roller: Roller, ground: Ground, options: CityOptions): Contents<City> {
  const { population, scenery } = ground;
  const culture = options.culture ?? rollCulture(roller, 'culture');
  const setting: Setting = { culture, size: sizeOf(population, roller.book) };
  const tags = townTags(ground, setting);
  const water = (id: 'river' | 'harbor', given?: string): City['river'] => ({
    id,
    name: given ?? roller.at('waters').text(id, `city.${id}.name`, { tags: [culture] }),
  });

  const quarters = rollQuarters(roller, ground, setting);
  const natural = naturalStreets(roller, ground);
  const underworld = rollUnderworld(roller, ground, natural, setting);
  const streets = rollStreets(roller, { ...ground, quarters }, natural, underworld, setting);
  const plots = plotsOf(ground.buildings, streets);
  const premises = rollInns(roller, plots, population, setting);
  const powers = rollPowers(roller, ground, setting);
  const gates = rollGates(roller, ground, setting);
  const gangs = [...new Set(underworld.natural.values())];
  const cast = { ...ground, streets: natural, gangs, powers, premises };

  return {
    name: options.name ?? rollPlaceName(roller, 'name', culture),
    culture,
    character: rollTownCharacter(roller.at('character'), tags),
    river: scenery.river && water('river', options.riverName),
    harbor: scenery.coast && water('harbor'),
    ...ground,
    streets,
    quarters,
    gates,
    gangs: underworld.gangs,
    powers,
    landmarks: rollLandmarks(roller, ground, setting),
    ...rollStories(roller, cast, tags, setting),
    premises: [...premises, ...rollSteeredBuildings(roller, plots, premises, setting)],
    inns: premises.map(({ id }) => id),
    placed: [],
    openings: streets.flatMap(({ id, truth }) =>
      truth.lair ? lairOpening(roller, id, truth.lair, options.level) : [],
    ),
  };
}
