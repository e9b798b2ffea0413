import type { Rulebook } from '../../pack/rulebook.ts';
import type { PresentOptions } from '../../place/present.ts';
import type { Campaign } from '../model.ts';
import { homeOf } from './home.ts';

export type Beyond = NonNullable<PresentOptions['beyond']>;

export interface BeyondSettings {
  /** All the rules in force. They are asked for only where there is a region. */
  book(): Rulebook | Promise<Rulebook>;
  /** The address of another place of the region, by the id of its spot. Without it such names are not links. */
  linkTo?: (spot: string) => string;
}

/**
 * What its region adds to a place's key, for `present`: a city's rumours, and threads told with the real names at both
 * ends. The campaign is read afresh for each section. A place that is in no region gets nothing, and loads nothing.
 */
export async function beyondOf(
  campaign: () => Campaign,
  placeId: string,
  settings: BeyondSettings,
): Promise<Beyond | undefined> {
  if (!homeOf(campaign(), placeId)) return undefined;
  const [{ Neighbourhood }, book] = await Promise.all([import('./neighbourhood.ts'), settings.book()]);
  function around(): InstanceType<typeof Neighbourhood> | undefined {
    const home = homeOf(campaign(), placeId);
    return home && new Neighbourhood(campaign(), home, book, settings.linkTo);
  }
  return { asides: (id) => around()?.asides(id) ?? [], nameOf: (id) => around()?.nameOf(id) };
}
