// The front sheet: all that the GM reads before the first room.
import { capitalised, counted, figure, sentence, signed } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { blocks, bullets, field, mention, paragraph, rollTable, strong, table } from '../../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section } from '../../sheet/sheet.ts';
import { trapLine, treasureLine } from '../../stock/lines.ts';
import { meaningOf, PROFILE_FIELDS, symbolOf } from '../code.ts';
import type { Coins, Lot, Site } from '../model.ts';
import { bandPhrase, coinPhrase, defenceLine, isMagic, isMapped, pricedLot, worth, type Gazetteer } from './words.ts';

export function storyBlocks({ story, goalRoom }: Site, gazetteer: Gazetteer): Block[] {
  return blocks(
    story.truth !== undefined && [
      field('A false site', 'There is no such place. Those who locate the spot find only this. ', story.truth),
      paragraph('All that follows is the legend, as rumour tells it.'),
    ],
    field('Then', story.history),
    field('Now', [story.now, ...story.oddities].join(' ')),
    field('Throughout', story.air),
    story.spire && field('Tower', story.spire),
    field(
      'Hook',
      story.hook,
      story.goal &&
        (goalRoom === undefined ? ` In some deep room: ${story.goal}` : ` See ${gazetteer.where(goalRoom)}.`),
    ),
    field('If left alone', story.brewing),
  );
}

export function profileSection(site: Site, book: Rulebook): Section {
  const { profile, headCount, groups, extent, organized } = site;
  const levels = extent.levels > 1 ? ` in ${extent.levels} levels` : '';
  const unit = extent.amount === 1 ? extent.unit.replace(/s$/, '') : extent.unit;
  const rolled: Partial<Record<string, string>> = {
    denizens: `${figure(headCount)} by strength, in ${counted(groups.length, 'group')}`,
    size: `${figure(extent.amount)} ${unit}${levels}`,
  };
  const rows = PROFILE_FIELDS.map((name) => [
    capitalised(name),
    symbolOf(profile[name]),
    capitalised([meaningOf(book, name, profile[name]), rolled[name]].filter(Boolean).join(': ')),
  ]);
  const order = book.table('site.order-note').rows.find(({ when }) => when === (organized ? 'organized' : 'haphazard'));
  return {
    id: 'profile',
    title: 'Profile',
    tagline: site.udp,
    body: () =>
      blocks(table(['Value', 'Code', 'Meaning'], rows), field(organized ? 'Organized' : 'Haphazard', order?.text)),
  };
}

export function rumourSection({ rumours, exists }: Site): Section {
  const rows = rumours.map((rumour) => ({
    text: [
      // The name is wanted only where rumours of many places are mixed.
      capitalised(rumour.text.replaceAll(mention({ id: WHOLE_PLACE }), 'the place')),
      ' ',
      strong(rumour.true ? (exists ? 'True.' : 'As the legend has it.') : 'False.'),
      rumour.truth && ` ${rumour.truth}`,
    ],
  }));
  return { id: 'rumours', title: 'Rumours', body: () => [rollTable('Rumour', rows)] };
}

export function approachSection(site: Site, gazetteer: Gazetteer, book: Rulebook): Section {
  const { checks, entrance, exists, sideWays = [], links = [], overview } = site;
  const check = `${book.dice('site.check.dice').text} + skill, ${book.number('site.check.target')}+`;
  const main = links[0] && !overview ? `, to ${gazetteer.where(links[0].to)}` : '';
  const others = overview ? [] : sideWays;
  return {
    id: 'entrance',
    title: 'Getting in',
    body: () =>
      blocks(
        field(
          'Checks',
          `${check}. Find the hex ${signed(checks.findHex)} (its fame${exists ? '' : `, as if of Reputation ${checks.heardOf}`}); `,
          `locate it there ${signed(checks.locate)}; sneak in ${signed(checks.enter)}, or play it out.`,
        ),
        field('Approach', entrance.concealment),
        field(`Main way in${main}`, entrance.defences.length === 0 ? 'Nothing bars it.' : 'From the outside in:'),
        entrance.defences.length > 0 && bullets(entrance.defences.map(defenceLine)),
        others.map(({ link, room, text, defences }) =>
          field(
            `${links.find(({ id }) => id === link)?.secret ? 'Secret way' : 'Side way'}, to ${gazetteer.where(room)}`,
            [text, ...defences.map(defenceLine)].join(' '),
          ),
        ),
      ),
  };
}

export function alarmSection({ alarm, wandering, groups }: Site, gazetteer: Gazetteer): Section {
  const rows = wandering.rows.map(({ group: id, count, leader, doing }) => {
    const group = gazetteer.groups.get(id)!;
    return { text: `${bandPhrase(group, count, leader)}${groups.length > 1 ? ` (${mention(group)})` : ''}, ${doing}` };
  });
  return {
    id: 'alarm',
    title: 'Alarm and wanderers',
    body: () => [
      field('First alarm', alarm.first),
      field('Fight', alarm.fight),
      field('Aftermath', alarm.aftermath),
      field(
        'Each turn',
        `${wandering.chance} in ${wandering.die} to meet some. Take them from those at large, then from the nearest room.`,
      ),
      rollTable('Wanderers', rows),
    ],
  };
}

export function hoardSection(site: Site, gazetteer: Gazetteer, book: Rulebook): Section {
  const { main, scattered, nature, trap, gp } = site.hoard;
  const rooms = site.areas?.flatMap((area) => area.rooms);
  const roomOf = (lot: Lot): string => {
    const room = rooms?.find(({ stash }) => stash?.things.some(({ name }) => name === lot.name));
    return room ? `; in ${gazetteer.where(room.id)}` : '';
  };
  const [magic, loose] = [scattered.things.filter(isMagic), scattered.things.filter((lot) => !isMagic(lot))];
  // A mapped site prices its loose gems and jewelry where they lie.
  const trinkets = rooms
    ? [
        scattered.gems > 0 && counted(scattered.gems, 'gem'),
        scattered.jewelry > 0 && counted(scattered.jewelry, 'jewel'),
      ]
    : loose.map(pricedLot);
  return {
    id: 'hoard',
    title: 'Hoard',
    tagline: `${figure(gp, gp < 10 ? 2 : 0)} gp in all`,
    body: () =>
      blocks(
        field(
          `Main hoard${isMapped(site) ? `, in ${gazetteer.where(site.prize)}` : ''}`,
          `${worth(book, main)}. ${nature}`,
        ),
        bullets([
          sentence(
            [...main.coins.map(coinPhrase), ...main.things.filter((lot) => !isMagic(lot)).map(pricedLot)].join('; '),
          ),
          ...main.things.filter(isMagic).map((lot) => sentence(treasureLine(lot))),
        ]),
        trap && field('Trap', trapLine(trap)),
        scattered.coins.length > 0 &&
          field(
            'Scattered',
            `${worth(book, scattered)}: ${[...pooled(scattered.coins).map(coinPhrase), ...trinkets].filter(Boolean).join('; ')}.`,
          ),
        magic.length > 0 && bullets(magic.map((lot) => sentence(treasureLine(lot) + roomOf(lot)))),
        field(
          'Rates',
          ratesLine(
            book,
            [...main.coins, ...scattered.coins].some(({ talents }) => talents),
          ),
        ),
      ),
  };
}

function pooled(piles: readonly Coins[]): Coins[] {
  return [...Map.groupBy(piles, ({ metal, talents }) => `${metal} ${talents}`).values()].map((alike) => ({
    ...alike[0]!,
    amount: sum(alike, ({ amount }) => amount),
  }));
}

function ratesLine(book: Rulebook, talents: boolean): string {
  const silver = book.number('site.silver-in.gold');
  const others = (['bronze', 'copper'] as const).map(
    (metal) => `${figure(silver / book.number(`site.silver-in.${metal}`))} ${metal}`,
  );
  const talent = talents ? ` A talent is ${figure(book.number('site.talent'))} coins.` : '';
  return `1 gp = 1 gold = ${[`${figure(silver)} silver`, ...others].join(' = ')}; ${book.number('site.coins-a-pound')} coins weigh 1 lb.${talent}`;
}
