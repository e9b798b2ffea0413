// The keyed places of a necropolis, city or kingdom.
import { times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import type { AreaSort, Condition, Overview } from './model.ts';

export interface PlaceRoll {
  id: string;
  name: string;
  sort: AreaSort;
  condition: Condition;
  sunless: boolean;
  /** It holds the main hoard. */
  chief: boolean;
  hidden: boolean;
}

const MOST_PLACES = 12;
/** One more place for every so many points of Size. */
const SIZE_A_PLACE = 2.5;

/** The chief place is the last in plain view. Only a hidden one follows it, so that it leaves no gap in the numbers. */
export function rollPlaces(roller: Roller, overview: Overview['sort'], size: number): PlaceRoll[] {
  const count = Math.min(MOST_PLACES, roller.roll('count', 'site.layout.places') + Math.floor(size / SIZE_A_PLACE));
  const overt = count - Number(roller.chance('hidden', 'site.layout.hidden-chance'));
  const used = new Set<Row>();
  return times(count, (index) => {
    const spot = roller.at('places', index + 1);
    const [chief, hidden] = [index === overt - 1, index === overt];
    const table = chief ? 'site.layout.chief-place' : hidden ? 'site.layout.hidden-place' : 'site.layout.place';
    const { text, sort, ruined } = spot.pick('name', table, { tags: [overview], used });
    const decayed = spot.stream('decay').chance(DECAY[overview]) && sort !== 'cave' && sort !== 'den';
    const condition = ruined || decayed ? 'ruined' : 'whole';
    return {
      id: `place-${index + 1}`,
      name: spot.fill('name', text),
      sort,
      condition,
      sunless: overview === 'buried-city',
      chief,
      hidden,
    };
  });
}

const DECAY: Record<Overview['sort'], number> = {
  necropolis: 0.25,
  'ruined-city': 1,
  'buried-city': 0.6,
  'lost-city': 0,
  kingdom: 0,
};
