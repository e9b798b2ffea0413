// A site's maps, for the GM and the players alike: each is drawn from just what it is given.
import type { Drawing } from '../../drawing/drawing.ts';
import type { DrawOptions, MapEntry } from '../../place/kind.ts';
import { drawPlan } from '../../plan/draw.ts';
import type { Plan } from '../../plan/model.ts';
import type { Overview } from '../layout/model.ts';
import { drawOverview } from './overview.ts';

export interface MappedSite {
  name: string;
  overview?: Overview | undefined;
  areas?: readonly { id: string; name: string; plan: Plan }[] | undefined;
}

const OVERVIEW: MapEntry = { id: 'overview', title: 'Overview' };

export function siteMaps({ overview, areas = [] }: MappedSite): MapEntry[] {
  return [...(overview ? [OVERVIEW] : []), ...areas.map(({ id, name }) => ({ id, title: name, battle: true }))];
}

export function drawSite(site: MappedSite, mapId: string, { theme, bare }: DrawOptions): Drawing {
  if (site.overview && mapId === OVERVIEW.id) {
    const names = new Map(site.areas?.map(({ id, name }) => [id, name]));
    return drawOverview(site.overview, { title: site.name, theme, names });
  }
  const { name, plan } = site.areas!.find(({ id }) => id === mapId)!;
  return drawPlan(plan, { title: site.name, subtitle: site.areas!.length > 1 ? name : undefined, theme, bare });
}
