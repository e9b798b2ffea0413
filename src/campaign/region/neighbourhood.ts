// A thing of another place is mentioned as {@spot/thing}, and that place itself as {@spot/place}.
import type { Nodes } from 'mdast';
import { cached } from '../../base/lists.ts';
import { isSettlement } from '../../pack/region-terms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Place } from '../../place/model.ts';
import { thingsIn, type Thing } from '../../place/things.ts';
import { castOf, type Cast } from '../../region/cast.ts';
import { rumourBlocks } from '../../region/describe.ts';
import { hexNumber } from '../../region/hexes.ts';
import type { Spot, Thread } from '../../region/model.ts';
import { spotIn } from '../../region/places/look-up.ts';
import { liveThreads, ROLES, told, type Role } from '../../region/threads.ts';
import { blocks, field, mention } from '../../sheet/blocks.ts';
import { WHOLE_PLACE, type Block } from '../../sheet/sheet.ts';
import type { Campaign } from '../model.ts';
import type { Home } from './home.ts';
import { placeAt } from './places.ts';

/** The section of a city's key that takes its rumours, and the id under which the region's own name is mentioned. */
const NEWS = 'news';
const REGION = 'region/place';
const things = new WeakMap<Place, Map<string, Thing>>();

const reworded = (text: string, idOf: (id: string) => string): string =>
  text.replace(/\{@([^{}]+)\}/g, (_, id: string) => mention({ id: idOf(id) }));

/** A region and its places, as seen from the key of one of them. */
export class Neighbourhood {
  readonly #campaign: Campaign;
  readonly #home: Home;
  readonly #book: Rulebook;
  readonly #linkTo: ((spot: string) => string) | undefined;

  constructor(campaign: Campaign, home: Home, book: Rulebook, linkTo?: (spot: string) => string) {
    this.#campaign = campaign;
    this.#home = home;
    this.#book = book;
    this.#linkTo = linkTo;
  }

  nameOf(id: string): string | undefined {
    const { region } = this.#home;
    if (id === REGION) return region.name;
    const [spot, thing] = id.split('/');
    const opening = region.openings.find((other) => other.id === spot);
    if (!opening || thing === undefined) return undefined;
    return thing === WHOLE_PLACE ? opening.name : cached(things, this.#placeAt(opening.id), thingsIn).get(thing)?.name;
  }

  asides(id: string): Block[] {
    const { region, spot } = this.#home;
    if (spot !== undefined)
      return this.#placeAsides(spotIn(region, spot), id).flatMap((block) => this.#linked(block) as Block[]);
    const thread = id.startsWith('thread-') && liveThreads(region).find((other) => other.id === id);
    return thread ? this.#wholeThread(thread) : [];
  }

  #wholeThread(thread: Thread): Block[] {
    const cast = this.#cast(thread);
    const text = [thread.story, ...thread.clues].join(' ');
    const glosses = ROLES.flatMap((role) =>
      text.includes(`[${role}]`) && cast.glosses[role] ? `[${role}]: ${cast.glosses[role]}.` : [],
    );
    return blocks(
      field('The story', told(thread.story, cast.roles)),
      thread.clues.map((clue, end) =>
        field(told(end === 0 ? 'In [first]' : 'In [second]', cast.roles), told(clue, cast.roles)),
      ),
      glosses.length > 0 && field('Who and where', told(glosses.join(' '), cast.roles)),
    );
  }

  #placeAsides(spot: Spot, id: string): Block[] {
    const { region } = this.#home;
    const isTown = isSettlement(spot.sort);
    const threads = liveThreads(region).filter(({ ends }) => ends.includes(spot.id));
    const clued = threads.filter(({ sort }) => castOf(this.#placeAt(spot.id), sort).section === id);
    const clueOf = (thread: Thread): string =>
      told(thread.clues[thread.ends.indexOf(spot.id)]!, this.#cast(thread).roles);
    return blocks(
      id === WHOLE_PLACE && [
        field(
          'In the region',
          `Hex ${hexNumber(spot.hex)} of ${mention({ id: REGION })}.`,
          isTown && [
            ' Its people tell ',
            { type: 'link', url: `#${NEWS}`, children: [{ type: 'text', value: 'rumours of the country round' }] },
            '.',
          ],
        ),
        ...threads.map((thread) => field(thread.name, told(thread.story, this.#cast(thread).roles))),
      ],
      clued.map((thread) => field(`${thread.name}, a clue`, clueOf(thread))),
      id === NEWS &&
        isTown &&
        rumourBlocks(region, spot, this.#book, (text) => reworded(text, (place) => `${place}/${WHOLE_PLACE}`)),
    );
  }

  /** Both ends' roles, each mentioned as the reader's key needs. */
  #cast({ ends, sort }: Thread): Pick<Cast, 'roles' | 'glosses'> {
    const whole: Pick<Cast, 'roles' | 'glosses'> = { roles: {}, glosses: {} };
    ends.forEach((spot, end) => {
      const { roles, glosses } = castOf(this.#placeAt(spot), sort);
      const own = { roles: { ...roles, [end === 0 ? 'first' : 'second']: mention({ id: WHOLE_PLACE }) }, glosses };
      const idOf = (id: string): string =>
        spot === this.#home.spot ? id : this.#home.spot === undefined && id === WHOLE_PLACE ? spot : `${spot}/${id}`;
      for (const part of ['roles', 'glosses'] as const) {
        for (const [role, text] of Object.entries<string | undefined>(own[part]))
          if (text) whole[part][role as Role] = reworded(text, idOf);
      }
    });
    return whole;
  }

  #placeAt(spot: string): Place {
    return placeAt(this.#campaign, this.#home, spot, this.#book);
  }

  /** Makes a link of each mention of another place. */
  #linked(node: Nodes): Nodes[] {
    const linkTo = this.#linkTo;
    if (!linkTo) return [node];
    if ('children' in node)
      return [{ ...node, children: node.children.flatMap((child) => this.#linked(child)) } as Nodes];
    if (node.type !== 'text') return [node];
    return node.value.split(/\{@(?!region\/)([\w-]+)\/place\}/).map((piece, index): Nodes =>
      index % 2 === 0
        ? { type: 'text', value: piece }
        : {
            type: 'link',
            url: linkTo(piece),
            children: [{ type: 'text', value: mention({ id: `${piece}/${WHOLE_PLACE}` }) }],
          },
    );
  }
}
