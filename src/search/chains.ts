import type { Rulebook } from '../pack/rulebook.ts';
import type { OptionValues } from '../place/model.ts';
import { cityChain } from './chains/city.ts';
import { informantChain, signChain } from './chains/play.ts';
import { siteChain } from './chains/site.ts';
import { towerChain } from './chains/tower.ts';
import type { Link } from './joint.ts';

/** For each subject, the values that have exact odds, in the order in which they depend on one another. */
export const CHAINS: Record<string, (book: Rulebook, options: OptionValues) => Link[]> = {
  tower: towerChain,
  site: siteChain,
  city: cityChain,
  sign: signChain,
  informant: informantChain,
};
