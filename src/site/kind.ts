import { capitalised, counted, figure } from '../base/grammar.ts';
import type { Kind, PlayerView } from '../place/kind.ts';
import { field, table } from '../sheet/blocks.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { meaningOf, PROFILE_FIELDS, symbolOf } from './code.ts';
import { rollStrengths } from './groups.ts';
import { rollMainHoard, rollScattered, silverIn } from './hoard.ts';
import type { Site } from './model.ts';
import { SITE_OPTIONS, type SiteOptions } from './options.ts';
import { LazySketch, rollSketch } from './sketch.ts';

const unmapped = {
  maps: (): [] => [],
  draw: (): never => {
    throw new Error('This site has no map.');
  },
};

export const siteKind: Kind<Site, PlayerView, SiteOptions> = {
  name: 'site',
  options: SITE_OPTIONS,
  sketch: (roller, options) => new LazySketch(roller, options),
  roll(roller, options) {
    const sketch = rollSketch(roller, options);
    const rating = sketch.profile.hoard;
    return {
      name: options.name ?? capitalised(meaningOf(roller.book, 'type', sketch.profile.type)),
      ...sketch,
      groups: rollStrengths(roller.at('muster'), sketch).map((strength, index) => ({
        id: `group-${index + 1}`,
        name: `Group ${index + 1}`,
        strength,
      })),
      hoard: {
        main: rollMainHoard(roller.at('hoard', 'main'), rating),
        scattered: rollScattered(roller.at('hoard', 'scattered'), rating),
      },
      openings: [],
    };
  },
  gm: {
    ...unmapped,
    describe: (site, book) => ({
      id: WHOLE_PLACE,
      title: site.name,
      tagline: site.udp,
      body: () => [
        table(
          ['Value', 'Code', 'Meaning'],
          PROFILE_FIELDS.map((name) => [
            capitalised(name),
            symbolOf(site.profile[name]),
            meaningOf(book, name, site.profile[name]),
          ]),
        ),
        field('Denizens', `${figure(site.headCount)} in ${counted(site.groups.length, 'group')}.`),
        field('Hoard', `${figure(silverIn(book, [...site.hoard.main.coins, ...site.hoard.scattered.coins]))} silver.`),
      ],
    }),
  },
  redact: ({ name }) => ({ kind: 'site', name, player: true }),
  players: { ...unmapped, describe: ({ name }) => ({ id: WHOLE_PLACE, title: name, body: () => [] }) },
  parts: () => [{ label: 'Hoard', path: 'hoard' }],
};
