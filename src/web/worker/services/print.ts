import { placeAsPlayed } from '../../../campaign/play/as-played.ts';
import { framed } from '../../../drawing/frame.ts';
import { toSvg } from '../../../export/svg.ts';
import { wholeSheet } from '../../../export/whole-sheet.ts';
import type { Presentation } from '../../../place/present.ts';
import { allSections, type Block, type Section } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { campaign } from '../desk.ts';
import { recent } from '../recent.ts';
import { beyondPlace, presentForGm, rulesOf, screenView } from '../views.ts';

export interface PrintedSection extends Omit<Section, 'body' | 'sections'> {
  blocks: Block[];
  svg?: string;
  sections: PrintedSection[];
}

const MAP_PIXELS = 1600;
const printings = recent<string>(1);

/** The whole key with its maps, as the JSON of a PrintedSection; nothing if it has more than `most` sections. */
export async function pages(placeId: string, units: Units, most: number): Promise<string | undefined> {
  if (allSections((await screenView(placeId, units)).sheet()).length > most) return undefined;
  const [rules, beyond] = await Promise.all([rulesOf(placeId), beyondPlace(placeId)]);
  const place = placeAsPlayed(campaign(), placeId);
  return printings([...Object.values(place), units, beyond && campaign().places], () =>
    JSON.stringify(printedSheet(presentForGm(place, rules, units, beyond))),
  );
}

function printedSheet(view: Presentation): PrintedSection {
  const mapSvg = (map: string): string =>
    toSvg(framed(view.draw({ map, theme: 'print' }), view.units === 'metres'), {
      prefix: `print-${map}-`,
      width: MAP_PIXELS,
    });
  const printed = (section: Section): PrintedSection => ({
    ...section,
    blocks: section.body(),
    svg: section.map && mapSvg(section.map),
    sections: (section.sections ?? []).map(printed),
  });
  return printed(wholeSheet(view));
}
