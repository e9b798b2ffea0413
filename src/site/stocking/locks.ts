// Locks with answers, and secrets with tells.
import { byId } from '../../base/lists.ts';
import { narrowed } from '../../pack/rulebook.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import type { Door } from '../../plan/model.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import type { SiteLayout, SiteLink } from '../layout/model.ts';
import type { Lock, Secret } from '../model.ts';
import type { Setting } from '../setting.ts';
import { neighbours, stepsFrom } from '../ways.ts';
import { pageShare } from './page.ts';
import type { Spot } from './spots.ts';

/** The doors on a link, or none where it is a stair. */
export function doorsOf(link: SiteLink, { area }: Spot): Door[] {
  return (link.by === 'link' && area.plan.links.find(({ id }) => id === link.id)?.doors) || [];
}

const plainDoor = (link: SiteLink, spot: Spot): Door | undefined =>
  doorsOf(link, spot).find(({ sort }) => sort === 'door');

/** Walks in from outside, and at each lock that it meets leaves the answer somewhere already reached. Shuts the plans' doors. */
export function rollLocks(roller: Roller, setting: Setting, layout: SiteLayout, spots: readonly Spot[]): Lock[] {
  const spotOf = byId(spots);
  const shut = new Set(chooseLinks(roller, setting, layout, spotOf));
  const stream = roller.stream('answers');
  const used = new Set<Row>();
  const locks: Lock[] = [];
  while (shut.size > 0) {
    const { link, reached } = nextLock(layout.links, shut);
    shut.delete(link);
    const [near, far] = reached.has(link.from) ? [link.from, link.to] : [link.to, link.from];
    const spot = spotOf.get(near)!;
    const before = spots.filter(
      ({ id, area }) => area === spot.area && reached.has(id) && ![near, far, layout.prize].includes(id),
    );
    // A door with nowhere on its own sheet to keep the answer stays unlocked.
    if (before.length === 0) continue;
    const rooms = narrowed(
      before,
      ({ id, tags }) => !tags.includes('entrance') && locks.every(({ answerRoom }) => answerRoom !== id),
    );

    const part = roller.at(locks.length + 1);
    const options = { used, values: setting.values };
    const { text, door, answer } = part.pick('sort', 'site.lock', options);
    plainDoor(link, spot)!.sort = door;
    locks.push({
      link: link.id,
      room: near,
      to: far,
      text: part.fill('sort', text, options),
      answer: part.fill('answer', answer, options),
      answerRoom: stream.pick(rooms).id,
    });
  }
  return locks;
}

/** On each sheet, the way to the hoard first and then any with a door. */
function chooseLinks(roller: Roller, { profile }: Setting, layout: SiteLayout, spotOf: Map<string, Spot>): SiteLink[] {
  const percent = roller.roll('percent', 'site.locks.percent', { protection: profile.protection });
  const lockable = layout.links.filter(
    (link) => link.from !== OUTSIDE && !link.secret && plainDoor(link, spotOf.get(link.to)!),
  );
  const toPrize = ({ from, to }: SiteLink): number => Number(from === layout.prize || to === layout.prize);
  return [...Map.groupBy(lockable, ({ to }) => spotOf.get(to)!.area)].flatMap(([area, links]) =>
    roller
      .stream(`doors-${area.id}`)
      .shuffled(links)
      .sort((a, b) => toPrize(b) - toPrize(a))
      .slice(0, pageShare(roller.book, area, percent)),
  );
}

/** A lock that can be walked to now, without using a secret way if that can be done. */
function nextLock(links: readonly SiteLink[], shut: Set<SiteLink>): { link: SiteLink; reached: Map<string, number> } {
  const meet = (secrets: boolean): ReturnType<typeof nextLock> | undefined => {
    const reached = stepsFrom(
      OUTSIDE,
      neighbours(links.filter((link) => !shut.has(link) && (secrets || !link.secret))),
    );
    const link = shut.values().find(({ from, to }) => reached.has(from) || reached.has(to));
    return link && { link, reached };
  };
  return meet(false) ?? meet(true)!;
}

/** Each secret way has its tell on the side that is reached first. */
export function rollSecrets(
  roller: Roller,
  { values }: Setting,
  { links }: SiteLayout,
  spots: readonly Spot[],
): Secret[] {
  const spotOf = byId(spots);
  const used = new Set<Row>();
  const rank = ({ tags, depth }: Spot): number => depth + (tags.includes('secret') ? spots.length : 0);
  return links
    .filter(({ secret }) => secret)
    .map((link, index): Secret => {
      const ends = [link.from, link.to].flatMap((id) => spotOf.get(id) ?? []);
      const [near, far] = ends.sort((a, b) => rank(a) - rank(b)) as [Spot, Spot | undefined];
      const part = roller.at(index + 1);
      const options = { tags: [near.fabric, link.by], used, values };
      const { text, opens } = part.pick('tell', 'site.secret', options);
      const stairs = ends
        .flatMap(({ room }) => room.stairs ?? [])
        .filter(({ to }) => to === link.from || to === link.to);
      const hidden = link.by === 'stair' ? stairs : doorsOf(link, near).filter(({ sort }) => sort === 'secret');
      return {
        link: link.id,
        room: near.id,
        to: far?.id ?? OUTSIDE,
        reveals: hidden.map(({ id }) => id),
        tell: part.fill('tell', text, options),
        opens: part.fill('opens', opens, options),
      };
    });
}
