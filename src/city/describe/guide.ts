// The players' guide to a city. It is written from their view alone.
import { capitalised } from '../../base/grammar.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { blocks, field, mention, paragraph } from '../../sheet/blocks.ts';
import { WHOLE_PLACE, type Section, type Sheet } from '../../sheet/sheet.ts';
import { addressOf } from '../buildings.ts';
import { cityMaps } from '../draw/city-map.ts';
import type { CityView, StreetView } from '../redact.ts';
import {
  cityCharacter,
  cityTagline,
  gatesLabel,
  plazaList,
  powerPhrase,
  quarterList,
  quarterSection,
  refAt,
  shortList,
  streetFacts,
  streetIndex,
  streetRef,
  streetSight,
  streetSort,
  tellsLine,
} from './common.ts';

export function describeGuide(view: CityView, book: Rulebook): Sheet {
  const maps = cityMaps(view).map(({ id }) => id);
  const mapped = new Set(maps);
  const streets = Map.groupBy(view.streets, ({ quarter }) => quarter);
  const quarters = view.quarters.map((quarter) =>
    quarterSection(
      view,
      quarter,
      mapped,
      (streets.get(quarter.id) ?? []).map((street) => guideEntry(view, street, book)),
    ),
  );
  return {
    id: WHOLE_PLACE,
    title: view.name,
    tagline: cityTagline(view, book),
    map: maps[0],
    body: () =>
      blocks(
        cityCharacter(view, book),
        shortList(gatesLabel(view), view.gates, (gate) => `${mention(gate)} (${refAt(view, gate.at)}).`),
        plazaList(view),
        quarterList(view),
        shortList('Powers', view.powers, (power) => `${powerPhrase(view, power)}.`),
        shortList('Inns', view.inns, (inn) => `${mention(inn)}, ${addressOf(view, inn.id)}.`),
      ),
    sections: [...quarters, streetIndex(view)],
  };
}

function guideEntry(view: CityView, street: StreetView, book: Rulebook): Section {
  return {
    id: street.id,
    title: street.name,
    mark: streetRef(view, street),
    tagline: `${streetSort(street)}, T-${street.tension}`,
    entry: true,
    body: () =>
      blocks(
        streetSight(street),
        paragraph(streetFacts(view, street, book)),
        street.tells && street.tells.length > 0 && field('You notice', capitalised(tellsLine(street.tells))),
      ),
  };
}
