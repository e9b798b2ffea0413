// What the Play panel shows while the party is in each kind of place.
import type { ComponentType } from 'preact';
import type { KindName } from '../../place/model.ts';
import type { Table } from '../worker/services/play.ts';

interface Loadable {
  load(): Promise<{ default: ComponentType<{ table: Table }> }>;
}

const delve: Loadable = { load: () => import('./InDelve.tsx') };

export const PLAY_BY_KIND: Partial<Record<KindName, Loadable>> = {
  city: { load: () => import('./InCity.tsx') },
  site: delve,
  tower: delve,
  region: { load: () => import('../region/InRegion.tsx') },
};
