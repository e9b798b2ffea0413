import { CITY_OPTIONS } from '../city/options.ts';
import type { Kind } from '../place/kind.ts';
import type { KindName } from '../place/model.ts';
import type { OptionSpecs } from '../place/options.ts';
import { REGION_OPTIONS } from '../region/options.ts';
import { SITE_OPTIONS } from '../site/options.ts';
import { TOWER_OPTIONS } from '../tower/options.ts';

export const KIND_OPTIONS: Record<KindName, OptionSpecs> = {
  tower: TOWER_OPTIONS,
  site: SITE_OPTIONS,
  city: CITY_OPTIONS,
  region: REGION_OPTIONS,
};

const LOADERS: Record<KindName, () => Promise<unknown>> = {
  tower: async () => (await import('../tower/kind.ts')).towerKind,
  site: async () => (await import('../site/kind.ts')).siteKind,
  city: async () => (await import('../city/kind.ts')).cityKind,
  region: async () => (await import('../region/kind.ts')).regionKind,
};

/** Each kind loads on first use, so that a tower does not wait for the code of cities. */
export function loadKind(name: KindName): Promise<Kind> {
  return LOADERS[name]() as Promise<Kind>;
}
