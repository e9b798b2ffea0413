// The one page that a GM can run a city from.
import { capitalised, withArticle } from '../../base/grammar.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { blocks, bullets, field, mention, rollTable, table } from '../../sheet/blocks.ts';
import type { Block } from '../../sheet/sheet.ts';
import { addressOf } from '../buildings.ts';
import type { City, Street } from '../model.ts';
import { mostDangerous, ROW } from '../rows.ts';
import {
  byIdMention,
  cityCharacter,
  gatesLabel,
  plazaList,
  powerPhrase,
  quarterList,
  refAt,
  shortList,
  streetRef,
} from './common.ts';

const MOST_DANGERS = 10;
const MOST_GANGS = 3;

export function firstPage(city: City, book: Rulebook): Block[] {
  const inns = city.premises.filter(({ id }) => city.inns.includes(id));
  return blocks(
    cityCharacter(city, book),
    shortList(gatesLabel(city), city.gates, (gate) => `${mention(gate)} (${refAt(city, gate.at)}): ${gate.about}`),
    plazaList(city),
    quarterList(city),
    city.sewers.length > 0 && field('Sewers', 'They run under the avenues and the lanes that leave them.'),
    field('Powers'),
    bullets([...city.powers.map((power) => `${powerPhrase(city, power)}. ${power.aim}`), ...strongestGangs(city)]),
    dangers(city),
    city.goingsOn.length > 0 &&
      rollTable(
        'Going on',
        city.goingsOn.map((text) => ({ text })),
      ),
    shortList('Inns', inns, (inn) => `${mention(inn)}, ${addressOf(city, inn.id)}: ${inn.about}`),
  );
}

function strongestGangs({ gangs, streets }: City): string[] {
  const turf = Map.groupBy(streets, ({ truth }) => truth.gang);
  return gangs
    .filter(({ id }) => turf.has(id))
    .sort((a, b) => turf.get(b.id)!.length - turf.get(a.id)!.length)
    .slice(0, MOST_GANGS)
    .map(
      (gang) =>
        `The ${mention(gang)}, a ${gang.sort} of ${byIdMention(gang.quarter)} under ${mention(gang.leader)}. They ${gang.business}.`,
    );
}

function dangers(city: City): Block[] {
  const worst = mostDangerous(city.streets, MOST_DANGERS).filter(({ tension }) => tension >= ROW.seedy);
  const row = (street: Street): string[] => [
    mention(street),
    streetRef(city, street),
    street.front === null ? String(street.tension) : `${street.tension} (seems ${street.front})`,
    dangerIn(street),
  ];
  return blocks(worst.length > 0 && table(['Most dangerous', 'Map', 'T', 'Why'], worst.map(row)));
}

function dangerIn({ truth: { lair, haunt, waste, gang, hook }, face }: Street): string {
  const { informant } = face;
  if (lair) return `Lair of ${mention(lair)}, ${withArticle(lair.creature.name)}.`;
  if (haunt) return `${capitalised(withArticle(haunt.creature.name))} passes for ${haunt.guise}.`;
  if (waste) return `${capitalised(waste.sort)}. ${waste.contents}`;
  if (gang !== undefined) return `Held by the ${byIdMention(gang)}. ${hook}`;
  return hook ?? (informant ? `Petty theft. ${mention(informant)}, ${informant.guise}, sells news.` : face.mood);
}
