// Fills a thread's roles with the real things of a place as it now stands, so that no change leaves a role dangling.
import { withArticle } from '../base/grammar.ts';
import { maxBy, sum } from '../base/lists.ts';
import type { City } from '../city/model.ts';
import type { ThreadSort } from '../pack/region-terms.ts';
import type { Place } from '../place/model.ts';
import { mention } from '../sheet/blocks.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import type { Site } from '../site/model.ts';
import { placeOf } from '../tower/levels.ts';
import type { Tower } from '../tower/model.ts';
import type { Role } from './threads.ts';

export interface Cast {
  /** Each mentions things by their ids in the place. */
  roles: Partial<Record<Role, string>>;
  /** What a role is, for a reader who has not the place's own key to hand. */
  glosses: Partial<Record<Role, string>>;
  /** The section of the place's key where its clue belongs. */
  section: string;
}

export function castOf(place: Place, sort: ThreadSort): Cast {
  if (place.kind === 'city') return cityCast(place as City, sort);
  return place.kind === 'tower' ? towerCast(place as Tower, sort) : siteCast(place as Site, sort);
}

/** A town with no cult has a gang, or else a household, in its place. */
function cityCast({ gangs, powers, news }: City, sort: ThreadSort): Cast {
  const power = sort === 'heirloom' ? powers[0] : powers.at(-1);
  const cult = gangs.find((gang) => gang.sort === 'cult') ?? gangs[0];
  const [fence] = news.fences;
  const standIn = power ? mention(power) : 'a leading citizen';
  const section = sort === 'cult' ? (cult ?? power)?.id : sort === 'fence' && fence ? 'news' : power?.id;
  return {
    roles: {
      power: standIn,
      cult: cult ? `the ${mention(cult)}` : 'certain households',
      priest: cult ? mention(cult.leader) : standIn,
      fence: fence ? mention(fence) : standIn,
    },
    glosses: {
      power: power?.title,
      priest: cult ? `head of that ${cult.sort}` : power?.title,
      fence: fence ? `a fence in ${mention({ id: fence.street })}` : power?.title,
    },
    section: section ?? WHOLE_PLACE,
  };
}

function siteCast({ groups, hoard, areas = [], prize }: Site, sort: ThreadSort): Cast {
  const [group] = groups;
  const area = areas.find(({ rooms }) => rooms.some(({ id }) => id === prize));
  const vault = area?.rooms.find(({ id }) => id === prize);
  const things = hoard.main.things;
  const best = maxBy(things, ({ count, gp }) => (count === 1 ? gp + 1 : -1 / (gp + 1)));
  const isLiving = sort === 'cult' || sort === 'fence';
  return {
    roles: {
      master: group?.leader ? mention(group.leader) : 'its master',
      band: group ? `the ${mention(group)}` : 'those who hold it',
      vault: vault ? `the ${mention(vault)}` : 'the room of the hoard',
      prize: best ? `the ${best.name.replace(/^the /i, '')}` : 'a sealed casket',
    },
    glosses: {
      master: group?.leader && withArticle(group.leader.creature.name),
      vault: area && vault && `room ${vault.number} of ${mention(area)}`,
      prize: 'in the main hoard',
    },
    section: (isLiving ? group?.id : (vault?.id ?? 'hoard')) ?? WHOLE_PLACE,
  };
}

/** A tower that has lost its seal has no word, and the thread says nothing of one. */
function towerCast({ story, floors, basements }: Tower, sort: ThreadSort): Cast {
  const levels = [...floors, ...basements];
  const sealed = levels.find(({ way }) => way.answer?.sort === 'word');
  const richest = maxBy(levels, ({ uses }) =>
    sum(uses, ({ gp, treasures }) => gp + sum(treasures, (treasure) => treasure.gp)),
  )!;
  const level = sort === 'builder' ? sealed : richest;
  return {
    roles: { builder: mention(story.builder), level: level && placeOf(level.id), word: sealed?.way.answer?.solution },
    glosses: { builder: story.builder.calling },
    section: sort === 'builder' ? floors[0]!.id : richest.id,
  };
}
