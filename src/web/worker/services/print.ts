import { cached } from '../../../base/lists.ts';
import { placeAsPlayed } from '../../../campaign/play/as-played.ts';
import { framed } from '../../../drawing/frame.ts';
import { toSvg } from '../../../export/svg.ts';
import { wholeSheet } from '../../../export/whole-sheet.ts';
import type { Presentation } from '../../../place/present.ts';
import { allSections, type Block, type Section } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { campaign } from '../desk.ts';
import { giveWay, isStintOver } from '../pace.ts';
import { recent } from '../recent.ts';
import { beyondPlace, presentForGm, rulesOf, screenView } from '../views.ts';

export interface PrintedSection extends Omit<Section, 'body' | 'sections'> {
  blocks: Block[];
  svg?: string;
  sections: PrintedSection[];
}

const MAP_PIXELS = 1600;
const printings = recent<Promise<string | undefined>>(1);
/** By the screen's view, which outlasts a note. */
const pictures = new WeakMap<Presentation, Map<string, string>>();
let latest: Presentation | undefined;

/**
 * The whole key with its maps, as the JSON of a PrintedSection. Nothing if it has more than `most` sections, or if other
 * pages are asked for meanwhile.
 */
export async function pages(placeId: string, units: Units, most: number): Promise<string | undefined> {
  const onScreen = await screenView(placeId, units);
  if (allSections(onScreen.sheet()).length > most) return undefined;
  const [rules, beyond] = await Promise.all([rulesOf(placeId), beyondPlace(placeId)]);
  const place = placeAsPlayed(campaign(), placeId);
  return printings([onScreen, ...Object.values(place), beyond && campaign().places], () =>
    printedSheet(presentForGm(place, rules, units, beyond), onScreen),
  );
}

async function printedSheet(view: Presentation, onScreen: Presentation): Promise<string | undefined> {
  latest = view;
  const svgs = cached(pictures, onScreen, () => new Map());
  const mapSvg = (map: string): string =>
    toSvg(framed(onScreen.draw({ map, theme: 'print' }), view.units === 'metres'), {
      prefix: `print-${map}-`,
      width: MAP_PIXELS,
    });
  const sheet = wholeSheet(view);
  const contents = new Map<Section, Pick<PrintedSection, 'blocks' | 'svg'>>();
  for (const section of allSections(sheet)) {
    if (isStintOver()) await giveWay();
    if (latest !== view) return undefined;
    contents.set(section, { blocks: section.body(), svg: section.map && cached(svgs, section.map, mapSvg) });
  }
  const printed = (section: Section): PrintedSection => ({
    ...section,
    ...contents.get(section)!,
    sections: (section.sections ?? []).map(printed),
  });
  return JSON.stringify(printed(sheet));
}
