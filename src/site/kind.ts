import type { Kind } from '../place/kind.ts';
import { drawSite, siteMaps } from './draw/maps.ts';
import { describeSite } from './key/describe.ts';
import type { Site } from './model.ts';
import { SITE_OPTIONS, type SiteOptions } from './options.ts';
import { siteParts } from './parts.ts';
import { describeView, redactSite, type SiteView } from './players.ts';
import { rollSite } from './roll.ts';
import { LazySketch } from './sketch.ts';

export const siteKind: Kind<Site, SiteView, SiteOptions> = {
  name: 'site',
  options: SITE_OPTIONS,
  roll: rollSite,
  sketch: (roller, options) => new LazySketch(roller, options),
  gm: { describe: describeSite, maps: siteMaps, draw: drawSite },
  redact: redactSite,
  players: { describe: describeView, maps: siteMaps, draw: drawSite },
  parts: siteParts,
};
