import { cached } from '../base/lists.ts';
import type { Building } from './ground/model.ts';

export interface Built {
  buildings: readonly Building[];
}

const doorsByStreet = new WeakMap<readonly Building[], Map<string, number[]>>();

/** The indices of a street's buildings, in the order of their numbers. */
export function doorsOf({ buildings }: Built, streetId: string): number[] {
  const doors = cached(doorsByStreet, buildings, () =>
    Map.groupBy(buildings.keys(), (index) => buildings[index]!.street),
  );
  return doors.get(streetId) ?? [];
}
