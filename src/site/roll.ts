import { clamp } from '../base/lists.ts';
import { rollApart } from '../pack/apart.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import type { Contents } from '../place/kind.ts';
import type { Opening } from '../place/model.ts';
import { COMMON_OPTIONS } from '../place/options.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { rollNewName } from '../stock/people.ts';
import { rollAlarm, rollEntrance, rollWandering } from './defences.ts';
import { rollGroups } from './groups.ts';
import { rollHoard } from './hoard.ts';
import type { Site } from './model.ts';
import type { SiteOptions } from './options.ts';
import { rollRumours } from './rumours.ts';
import { rollSetting, type Setting } from './setting.ts';
import { rollSketch } from './sketch.ts';
import { stockSite } from './stocking/stock-site.ts';
import { rollSiteName, rollStory, rollTenancy } from './story.ts';

export function rollSite(roller: Roller, options: SiteOptions): Contents<Site> {
  const sketch = rollSketch(roller, options);
  const setting = rollSetting(roller, sketch, options);
  const tenancy = rollTenancy(roller, setting, options.folk);
  // The founder, the leaders and those met in rooms each keep clear of the given names before them.
  const used = new Set<Row>();
  const founder = rollApart(roller, used, (whole, taken) => rollNewName(whole, 'founder', setting.culture, taken));
  const groups = rollGroups(roller, { ...options, setting, tenancy }, used);
  const hoard = rollHoard(roller.at('hoard'), setting, tenancy.proof);
  const entrance = rollEntrance(roller.at('entrance'), setting, groups);
  return {
    name: options.name ?? rollSiteName(roller, setting),
    ...sketch,
    sort: setting.sort,
    founder: { id: 'founder', name: founder },
    story: rollStory(roller.at('story'), setting, tenancy),
    groups,
    hoard,
    entrance,
    alarm: rollAlarm(roller.at('alarm'), setting, groups),
    wandering: rollWandering(roller.at('wandering'), setting, groups),
    rumours: rollRumours(roller.at('rumours'), setting, { groups, entrance }),
    openings: setting.form === 'tower' ? [rollSpire(roller.at('spire'), setting)] : [],
    ...(options.map !== false && stockSite(roller, setting, { groups, hoard, entrance }, used)),
  };
}

/** A tower's acres are its grounds and lower works. The shaft above them is a place of its own. */
function rollSpire(roller: Roller, { power }: Setting): Opening {
  return {
    id: 'spire',
    name: roller.text('name', 'site.spire'),
    from: WHOLE_PLACE,
    kind: 'tower',
    seed: roller.seed('seed'),
    options: { level: clamp(Math.round(power), COMMON_OPTIONS.level.min, COMMON_OPTIONS.level.max) },
  };
}
