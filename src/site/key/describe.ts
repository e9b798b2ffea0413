import type { Rulebook } from '../../pack/rulebook.ts';
import { WHOLE_PLACE, type Sheet } from '../../sheet/sheet.ts';
import type { Site } from '../model.ts';
import { areaSection, overviewSection } from './areas.ts';
import { denizenSection } from './denizens.ts';
import { alarmSection, approachSection, hoardSection, profileSection, rumourSection, storyBlocks } from './front.ts';
import { Gazetteer, isMapped } from './words.ts';

export function describeSite(site: Site, book: Rulebook): Sheet {
  const gazetteer = new Gazetteer(site);
  const pages = isMapped(site)
    ? [...overviewSection(site), ...site.areas.map((area) => areaSection({ site, area, gazetteer, book }))]
    : [];
  return {
    id: WHOLE_PLACE,
    title: site.name,
    tagline: `${site.exists ? '' : 'false '}${site.sort}, ${site.udp}`,
    body: () => storyBlocks(site, gazetteer),
    sections: [
      profileSection(site, book),
      rumourSection(site),
      approachSection(site, gazetteer, book),
      denizenSection(site, gazetteer),
      alarmSection(site, gazetteer),
      hoardSection(site, gazetteer, book),
      ...pages,
    ],
  };
}
