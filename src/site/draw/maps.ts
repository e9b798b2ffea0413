// A site's maps, for the GM and the players alike: each is drawn from just what it is given.
import type { Drawing } from '../../drawing/drawing.ts';
import type { DrawOptions, MapEntry } from '../../place/kind.ts';
import { drawPlan } from '../../plan/draw.ts';
import type { Plan } from '../../plan/model.ts';
import type { Overview } from '../layout/model.ts';

export interface MappedSite {
  name: string;
  overview?: Overview | undefined;
  areas?: readonly { id: string; name: string; plan: Plan }[] | undefined;
}

export function siteMaps({ areas = [] }: MappedSite): MapEntry[] {
  return areas.map(({ id, name }) => ({ id, title: name, battle: true }));
}

export function drawSite(site: MappedSite, mapId: string, { theme, bare }: DrawOptions): Drawing {
  const { name, plan } = site.areas!.find(({ id }) => id === mapId)!;
  return drawPlan(plan, { title: site.name, subtitle: name, theme, bare });
}
