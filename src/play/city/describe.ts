// The results of play in a city, as blocks. `Presentation.finish` puts names to their mentions.
import { capitalised, counted, figure, percent } from '../../base/grammar.ts';
import { byIdMention, tellsLine } from '../../city/describe/common.ts';
import { blocks, bullets, field, paragraph, readAloud } from '../../sheet/blocks.ts';
import type { Block } from '../../sheet/sheet.ts';
import { creatureLine } from '../../stock/lines.ts';
import { signLine } from '../signs.ts';
import { HOURS_A_DAY } from './chances.ts';
import type { Answer, PiercedFront, Route, StreetEvent, StreetStay } from './model.ts';

const LABELS: Partial<Record<StreetEvent['type'], string>> = {
  idlers: 'Gang of the poor',
  demand: 'Open demand',
  sandbag: 'Sandbagged',
  placed: 'Encounter',
};

export const eventLabel = (type: StreetEvent['type']): string => LABELS[type] ?? capitalised(type);

/** "T-5, seems T-4". */
export function stayTagline({ tension, seems, sewer }: StreetStay): string {
  return `${sewer ? 'sewer, ' : ''}T-${tension}${seems === tension ? '' : `, seems T-${seems}`}`;
}

export function stayBlocks({ sight, tells, events, hours }: StreetStay): Block[] {
  return blocks(
    readAloud(sight),
    tells.length > 0 && field('Tells', capitalised(tellsLine(tells))),
    events.flatMap((event) => eventBlocks(event, hours > HOURS_A_DAY)),
  );
}

function eventBlocks({ type, day, text, creatures, sign }: StreetEvent, dated: boolean): Block[] {
  const label = eventLabel(type) + (dated ? `, day ${day}` : '');
  return blocks(
    sign?.shown && field('Sign', signLine(sign)),
    text && field(label, text),
    creatures.length > 0 && bullets(creatures.map(creatureLine)),
  );
}

/** A chance too small to matter needs no figures. */
export const riskText = (p: number): string => (p > 0 && p < 0.001 ? 'under 0.1%' : percent(p));

/** "1,250 ft, 5 minutes, 4.2% chance of trouble". */
export function routeSummary({ feet, minutes, trouble }: Route): string {
  const time = minutes < 1 ? 'under a minute' : counted(Math.round(minutes), 'minute');
  return `${figure(feet)} ft, ${time}, ${riskText(trouble)} chance of trouble`;
}

export function routeLine(route: Route): string {
  const legs = route.legs.map(
    ({ street, sewer, tension }) => `${sewer ? 'under ' : ''}${byIdMention(street)} (T-${tension})`,
  );
  return `${routeSummary(route)}: ${legs.join(', ')}.`;
}

export function answerBlocks({ odds, text, news, echo }: Answer): Block[] {
  const steps =
    odds.know < 1 ? `: ${percent(odds.find)} to find the informant, then ${percent(odds.know)} that they know` : '';
  return blocks(
    field('Chance', `${percent(odds.success)}${steps}.`),
    paragraph(text),
    news && field('News', news),
    echo && paragraph(echo),
  );
}

export function piercedBlocks(fronts: readonly PiercedFront[]): Block[] {
  return fronts.flatMap(({ street, front, tension, tells }) => [
    paragraph(`${byIdMention(street)} passed for T-${front}, and is T-${tension}.`),
    readAloud(`It was always there to see: ${tellsLine(tells)}`),
  ]);
}
