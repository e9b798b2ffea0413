// What is said of a site (S6, S7). Nothing here asks whether it exists.
import { figure, sentence } from '../base/grammar.ts';
import { clamp, times } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import type { Rumour, Site } from './model.ts';
import type { Setting } from './setting.ts';

export function rollRumours(
  roller: Roller,
  setting: Setting,
  { groups, entrance }: Pick<Site, 'groups' | 'entrance'>,
): Rumour[] {
  const reputation = setting.checks.heardOf;
  const [strongest] = groups;
  const creature = strongest!.leader?.creature ?? strongest!.members;
  const [defence] = entrance.defences;
  const values = {
    ...setting.values,
    wealth: roller.book.row('site.wealth', setting.profile.hoard).text,
    creature: creature.name,
    habit: sentence(creature.behaviour),
    want: strongest!.want,
    manner: strongest!.leader?.manner ?? '',
    numbers: figure(
      Number(groups.reduce((heads, { members, leader }) => heads + members.count + (leader ? 1 : 0), 0).toPrecision(1)),
    ),
    answer: defence?.around ?? '',
    concealment: entrance.concealment,
    defence: defence?.text.replace(/ \(.*?\)/g, '') ?? '',
  };
  const options = { tags: [...setting.tags.type, ...(defence ? ['defended'] : [])], used: new Set<Row>(), values };
  const trueShare = clamp(roller.roll('true-percent', 'site.rumours.true-percent', { reputation }) / 100, 0, 1);
  return times(roller.roll('count', 'site.rumours.count', { reputation, groups: groups.length }), (index): Rumour => {
    const part = roller.at(index + 1);
    if (index === 0) return { text: part.text('text', 'site.rumour.hoard', options), true: true };
    // The second is always false, so that no table can be taken wholly on trust.
    if (index > 1 && part.chance('true', trueShare))
      return { text: part.text('text', 'site.rumour.true', options), true: true };
    const { text, truth } = part.pick('text', 'site.rumour.false', options);
    return { text: part.fill('text', text, options), true: false, truth: part.fill('truth', truth, options) };
  });
}
