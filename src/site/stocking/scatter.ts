// Spreads the scattered treasure (S14) over rooms, to the last coin, with the best of it farthest in.
import { cached, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Roller } from '../../pack/roller.ts';
import { coinCount, type Find } from '../hoard.ts';
import type { Cache, Coins, Pile } from '../model.ts';
import { shareOut } from '../shares.ts';
import type { Spot } from './spots.ts';

export function scatter(
  roller: Roller,
  { coins, things }: Cache,
  spots: readonly Spot[],
  prize: string,
): Map<string, Find> {
  const { book } = roller;
  const least = book.number('site.stash.least-coins');
  const slots = chooseRooms(roller, spots, prize);
  const finds = new Map<string, Find>();
  const findAt = ({ id }: Spot): Find => cached(finds, id, () => ({ coins: [], things: [] }));
  const stream = roller.stream('shares');

  const shares = coins.flatMap((pile) =>
    split(pile, Math.min(Math.ceil(slots.length / coins.length), Math.floor(coinCount(book, pile) / least)), stream),
  );
  shares.forEach((share, index) => {
    const purse = findAt(slots[Math.ceil(((index + 1) * slots.length) / shares.length) - 1]!).coins;
    const alike = purse.find(({ metal, talents }) => metal === share.metal && talents === share.talents);
    if (alike) alike.amount += share.amount;
    else purse.push(share);
  });
  // From the far end, so that secret rooms are worth finding.
  things.toReversed().forEach((lot, index) => {
    const step = Math.floor((index * slots.length) / things.length);
    findAt(slots[slots.length - 1 - step]!).things.push(lot);
  });
  return finds;
}

/** Nearest the door first, and every secret room last. */
function chooseRooms(roller: Roller, spots: readonly Spot[], prize: string): Spot[] {
  const rooms = spots.length > 1 ? spots.filter(({ id }) => id !== prize) : spots;
  const secret = rooms.filter(({ tags }) => tags.includes('secret'));
  const open = roller.stream('rooms').shuffled(rooms.filter(({ tags }) => !tags.includes('secret')));
  const wanted = Math.max(2, Math.round(rooms.length * roller.book.number('site.stash.room-share')) - secret.length);
  return [...open.slice(0, wanted).sort((a, b) => a.depth - b.depth), ...secret];
}

function split({ metal, talents, amount }: Pile, wanted: number, stream: Stream): Coins[] {
  const weights = times(Math.max(1, wanted), () => stream.int(2, 9));
  return shareOut(amount, weights)
    .filter((share) => share > 0)
    .map((share) => ({ metal, talents, amount: share }));
}
