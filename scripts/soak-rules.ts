// What must hold of every place, checked from its JSON alone.
import type { City, Place, Site, Tower } from '../src/index.ts';
import { sum } from '../src/base/lists.ts';

type Rules = Record<string, boolean>;

function reached(start: string, next: (id: string) => string[]): Set<string> {
  const seen = new Set([start]);
  for (const id of seen) for (const other of next(id)) seen.add(other);
  return seen;
}

function towerRules({ floors, basements }: Tower): Rules {
  return {
    '3d6 floors': floors.length >= 3 && floors.length <= 18,
    'every level has a use': [...floors, ...basements].every(({ uses }) => uses.length > 0),
  };
}

function siteRules({ areas = [], links = [], groups, headCount, atLarge = 0, extent }: Site): Rules {
  const rooms = areas.flatMap((area) => area.rooms);
  const ways = Map.groupBy(
    links.flatMap(({ from, to }) => [[from, to] as const, [to, from] as const]),
    ([from]) => from,
  );
  return {
    'groups add up': sum(groups, ({ strength }) => strength) === headCount,
    'denizens add up': atLarge >= 0 && sum(rooms, ({ strength }) => strength) + atLarge === headCount,
    'every level has a sheet': areas.length >= extent.levels,
    'every room can be reached':
      reached('outside', (id) => ways.get(id)?.map(([, to]) => to) ?? []).size === rooms.length + 1,
  };
}

function cityRules({ streets, buildings, population }: City): Rules {
  const joins = new Map(streets.map((street) => [street.id, street.joins]));
  const count = (kind: string, rank?: number): number =>
    streets.filter((street) => street.kind === kind && street.class === rank).length;
  return {
    'the quota of courts': count('court') === Math.floor(population / 200),
    'the quotas of lanes': [500, 1000, 2000, 4000].every(
      (per, i) => count('lane', i + 1) === Math.max(i === 0 ? 1 : 0, Math.floor(population / per)),
    ),
    'every street can be reached': reached(streets[0]!.id, (id) => joins.get(id) ?? []).size === streets.length,
    'names are unique': new Set(streets.map(({ name }) => name)).size === streets.length,
    'a building for 4-9 people': population / buildings.length >= 4 && population / buildings.length <= 9,
  };
}

export function brokenRule(place: Place): string | undefined {
  const { kind } = place;
  const rules =
    kind === 'tower'
      ? towerRules(place as Tower)
      : kind === 'site'
        ? siteRules(place as Site)
        : kind === 'city'
          ? cityRules(place as City)
          : {};
  const broken = Object.keys(rules).find((name) => !rules[name]);
  return broken && `broke the rule: ${broken}`;
}
