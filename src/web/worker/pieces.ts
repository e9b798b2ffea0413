// A campaign cut into pieces for storage, so that saving a change writes little more than the change.
import type { Campaign } from '../../campaign/model.ts';

type Fields = Record<string, unknown>;

/** The fields that lead to a piece. A last number is where a run of items starts in a long list. */
export type Path = (string | number)[];

export interface Piece {
  path: Path;
  value: unknown;
  /** While these stay the same objects, the piece is unchanged. */
  sources: unknown[];
}

const ITEMS_A_RUN = 200;

/** By path, as JSON. Where a piece was cut out, a null keeps the order of the fields. */
export function piecesOf(campaign: Campaign): Map<string, Piece> {
  const pieces = new Map<string, Piece>();

  function cut(path: Path, value: unknown, sources = [value]): null {
    pieces.set(JSON.stringify(path), { path, value, sources });
    return null;
  }

  /** Such as a city's streets and houses, or the log. */
  function withoutLongLists(path: Path, holder: object): Fields {
    const rest: Fields = { ...holder };
    for (const [field, list] of Object.entries(rest)) {
      if (!Array.isArray(list) || list.length <= ITEMS_A_RUN) continue;
      rest[field] = [];
      for (let from = 0; from < list.length; from += ITEMS_A_RUN) {
        const run = list.slice(from, from + ITEMS_A_RUN);
        cut([...path, field, from], run, run);
      }
    }
    return rest;
  }

  const { places, packs, formerPacks, play } = campaign;
  const emptied = Object.entries(places).map(([id, entry]) => {
    const place = withoutLongLists(['places', id, 'place'], entry.place);
    return [id, cut(['places', id], { ...entry, place }, [entry])];
  });
  cut([], {
    ...campaign,
    places: Object.fromEntries(emptied),
    packs: cut(['packs'], packs),
    formerPacks: formerPacks && cut(['formerPacks'], formerPacks),
    play: play && cut(['play'], withoutLongLists(['play'], play), [play]),
  });
  return pieces;
}

export function isUnchanged({ sources }: Piece, earlier: Piece | undefined): boolean {
  return earlier?.sources.length === sources.length && sources.every((one, index) => one === earlier.sources[index]);
}

/** `pieces` are in the order of their paths, as IndexedDB gives them, and are used up. */
export function joined([whole, ...pieces]: Pick<Piece, 'path' | 'value'>[]): Campaign {
  for (const { path, value } of pieces) {
    const holder = path.slice(0, -1).reduce((outer, field) => (outer as Fields)[field], whole!.value);
    if (Array.isArray(holder)) holder.push(...(value as unknown[]));
    else (holder as Fields)[path.at(-1)!] = value;
  }
  return whole!.value as Campaign;
}
