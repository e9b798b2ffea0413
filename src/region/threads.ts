// A thread ties two places into one story. It is told with roles, which cast.ts fills from the places themselves.
import { minBy } from '../base/lists.ts';
import { distance } from '../geometry/point.ts';
import { THREAD_SORTS, type Sort, type ThreadSort } from '../pack/region-terms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import type { Region, Thread } from './model.ts';
import type { Need } from './places/found.ts';
import { quota, type Country, type Plot } from './places/plots.ts';

interface End {
  sorts: Sort[];
  need?: Need;
}

const TOWNS: End = { sorts: ['city', 'town'] };

const ENDS: Record<ThreadSort, [End, End]> = {
  builder: [
    { sorts: ['tower'], need: { sealed: true } },
    { sorts: ['tomb'], need: { site: { real: true } } },
  ],
  cult: [
    TOWNS,
    { sorts: ['ruin', 'temple', 'dungeon', 'stronghold', 'cave'], need: { site: { code: 'A', real: true } } },
  ],
  fence: [TOWNS, { sorts: ['lair'], need: { site: { code: 'B3', folk: 'bandit', real: true } } }],
  heirloom: [
    { sorts: ['city', 'town', 'village'] },
    { sorts: ['dungeon', 'cave', 'temple', 'stronghold', 'tomb', 'ruin', 'lost city'], need: { site: { real: true } } },
  ],
  patron: [TOWNS, { sorts: ['tower'] }],
};

export const ROLES = [
  'first',
  'second',
  'cult',
  'priest',
  'fence',
  'power',
  'master',
  'band',
  'vault',
  'prize',
  'builder',
  'level',
  'word',
] as const;
export type Role = (typeof ROLES)[number];

/** Each slot in a thread's text is left standing as `[role]`. */
const ROLE_SLOTS = Object.fromEntries(ROLES.map((role) => [role, `[${role}]`]));
/** Every region has one of each of these, about its starting city. */
const FIRST_THREADS: ThreadSort[] = ['builder', 'cult', 'fence'];

export interface Tie {
  sort: ThreadSort;
  ends: [Plot, Plot];
}

/** Each site or tower is in one thread at most, tied to the nearest place that can be its other end. */
export function tiePlots(roller: Roller, country: Country, plots: Plot[]): { ties: Tie[]; needs: Map<Plot, Need> } {
  const ties: Tie[] = [];
  const needs = new Map<Plot, Need>();
  const count = Math.max(FIRST_THREADS.length, quota(roller, country, 'region.threads'));
  const isFree = (plot: Plot, { sorts }: End, sort: ThreadSort): boolean =>
    sorts.includes(plot.sort) && !needs.has(plot) && !ties.some((tie) => tie.sort === sort && tie.ends[0] === plot);
  const tieOf = (sort: ThreadSort): Tie | undefined => {
    const second = plots.find((plot) => isFree(plot, ENDS[sort][1], sort));
    const firsts = plots.filter((plot) => isFree(plot, ENDS[sort][0], sort));
    const first = second && (second.starting ? firsts[0] : minBy(firsts, ({ at }) => distance(at, second.at)));
    return first && { sort, ends: [first, second] };
  };
  for (let index = 0; index < count; index++) {
    const open = THREAD_SORTS.filter(tieOf);
    const sort =
      FIRST_THREADS[index] ??
      roller.at('threads', index + 1).pick('sort', 'region.thread-sort', { where: (row) => open.includes(row.text) })
        .text;
    const tie = tieOf(sort);
    if (!tie) break;
    ties.push(tie);
    tie.ends.forEach(
      (plot, end) => (end === 1 || plot.sort === 'tower') && needs.set(plot, ENDS[sort][end]!.need ?? {}),
    );
  }
  return { ties, needs };
}

export function rollThreads(roller: Roller, ties: Tie[]): Thread[] {
  const used = new Set<Row>();
  return ties.map(({ sort, ends }, index) => {
    const part = roller.at('threads', index + 1).at('story');
    const row = part.pick('plot', 'region.thread', { tags: [sort], used });
    const fill = (name: string, text: string): string => part.fill(name, text, { values: ROLE_SLOTS });
    return {
      id: `thread-${index + 1}`,
      name: fill('title', row.title),
      sort,
      ends: [ends[0].id, ends[1].id],
      story: fill('text', row.text),
      clues: [fill('first', row.first), fill('second', row.second)],
    };
  });
}

/** The threads that still have both their ends. */
export function liveThreads({ threads, places }: Region): Thread[] {
  const ids = new Set(places.map(({ id }) => id));
  return threads.filter(({ ends }) => ends.every((id) => ids.has(id)));
}

/** A thread's text with each role put into words. A sentence that needs a role which nothing fills is left out. */
export function told(text: string, cast: Partial<Record<Role, string>>): string {
  const slot = new RegExp(`\\[(${ROLES.join('|')})\\]`, 'g');
  return text
    .split(/(?<=[.!?]"?) /)
    .filter((part) => part.matchAll(slot).every(([, role]) => cast[role as Role] !== undefined))
    .map((part) =>
      part.replace(slot, (_, role: Role) => cast[role]!).replace(/^[a-z]/, (letter) => letter.toUpperCase()),
    )
    .join(' ');
}
