import { WHOLE_PLACE } from '../sheet/sheet.ts';

export interface Thing {
  id?: string;
  name: string;
}

/** Everything in a place that has an id and a name, by id. The place itself is `place`. */
export function thingsIn(place: { name: string }): Map<string, Thing> {
  const things = new Map<string, Thing>([[WHOLE_PLACE, place]]);
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value)) {
      // An outline or a point holds no things, and a city is mostly outlines.
      if (typeof value[0] === 'object' && typeof (value[0] as unknown[] | null)?.[0] !== 'number') value.forEach(visit);
      return;
    }
    const fields = value as Record<string, unknown>;
    if (typeof fields.id === 'string' && typeof fields.name === 'string') things.set(fields.id, value as Thing);
    for (const key in fields) visit(fields[key]);
  };
  visit(place);
  return things;
}
