// A site's name, past and present (S7, S11), and reasons for its odd rolls.
import type { Roller } from '../pack/roller.ts';
import type { RowOf } from '../pack/types.ts';
import type { Site } from './model.ts';
import type { Setting } from './setting.ts';

export type Tenancy = RowOf<'site.tenancy'>;

const loneTag = ({ headCount }: Setting): string[] => (headCount === 1 ? ['lone'] : []);

export function rollSiteName(roller: Roller, { form, motif, tags }: Setting): string {
  return roller.text('name', 'site.name', { tags: [tags.type.includes('kingdom') ? 'kingdom' : form, motif.text] });
}

/** Where the GM names the strongest tribe, the tenancy is of that trade, or else of none. */
export function rollTenancy(roller: Roller, setting: Setting, folk: string | undefined): Tenancy {
  const { form, tags } = setting;
  const facts = [form, ...tags.challenge, ...tags.type, ...loneTag(setting)];
  if (folk === undefined) return roller.pick('tenancy', 'site.tenancy', { tags: facts });
  // The trade outranks the sort of place, but a story of one is never told of many, nor the reverse.
  const fitting = roller.book.pool('site.tenancy', facts).rows;
  const ofOne = roller.book.pool('site.tenancy', [...facts, 'lone']).rows;
  const asked = (row: Tenancy): boolean =>
    row.role === folk.toLowerCase() && (fitting.includes(row) || (setting.headCount > 1 && !ofOne.includes(row)));
  return roller.book.pool('site.tenancy').rows.some(asked)
    ? roller.pick('tenancy', 'site.tenancy', { where: asked })
    : { ...roller.pick('tenancy', 'site.tenancy', { tags: facts, where: ({ role }) => !role }), role: undefined };
}

export function rollStory(roller: Roller, setting: Setting, tenancy: Tenancy): Site['story'] {
  const { form, air, relic, tags, values, exists } = setting;
  const origin = roller.text('origin', 'site.origin', { tags: [form], values });
  const hook = roller.pick('hook', 'site.hook', { tags: [...tags.challenge, ...tags.type] });
  return {
    history: `${origin} ${roller.text('fate', 'site.fate', { tags: tags.type, values })}`,
    now: roller.fill('now', tenancy.text, { values }),
    air,
    ...(relic && { relic }),
    ...(form === 'tower' && { spire: roller.text('spire', 'site.spire-note', { tags: tags.type, values }) }),
    oddities: rollOddities(roller.at('oddities'), setting),
    hook: roller.fill('hook', hook.text, { values }),
    goal: roller.fill('goal', hook.goal, { values }),
    brewing: roller.text('brewing', 'site.brewing', { tags: [...tags.challenge, ...loneTag(setting)], values }),
    ...(!exists && { truth: roller.text('truth', 'site.truth', { values }) }),
  };
}

function rollOddities(roller: Roller, { tags, values }: Setting): string[] {
  const facts = new Set(Object.values(tags).flat());
  const holds = (need: string): boolean => (need.startsWith('!') ? !facts.has(need.slice(1)) : facts.has(need));
  const fitting = roller.book.pool('site.oddity').rows.filter(({ needs }) => needs.every(holds));
  return [...Map.groupBy(fitting, ({ subject }) => subject).values()].map((rows, index) =>
    roller.text(index + 1, 'site.oddity', { where: (row) => rows.includes(row), values }),
  );
}
