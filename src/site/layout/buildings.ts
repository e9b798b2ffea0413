// The ground floors of temples, palaces, mausoleums and streets, and the floor above.
import type { Stream } from '../../dice/stream.ts';
import { buildOnAxis, lengthOf, type Bay } from './axial.ts';
import { hangDoors } from './doorways.ts';
import { beyond, Draft, has } from './draft.ts';
import { addTurrets } from './turrets.ts';

export type Building = keyof typeof PROGRAMMES;

const porch = (stream: Stream): Bay => ({ long: 3, wide: stream.pick([3, 5]), tags: ['porch'], flanks: 'range' });

function dome(stream: Stream, ...tags: Bay['tags']): Bay {
  const shape = stream.pick(['round', 'octagon', 'round', 'plain'] as const);
  const size = shape === 'round' ? 9 : 7;
  return {
    long: size,
    wide: size,
    shape,
    tags: shape === 'round' ? ['hall', 'round', ...tags] : ['hall', ...tags],
    flanks: 'arm',
  };
}

function court(stream: Stream, ...tags: Bay['tags']): Bay {
  return { long: stream.pick([7, 9]), wide: stream.pick([7, 9, 11]), tags: ['court', ...tags], flanks: 'range' };
}

const maybe = (wanted: boolean, bay: Bay): Bay[] => (wanted ? [bay] : []);

/** Each lists its bays from the east end to the way in. */
const PROGRAMMES = {
  temple(count: number, stream: Stream): Bay[] {
    const domed = stream.chance(0.55);
    const nave = stream.pick(domed ? [7, 9] : [9, 11, 13]);
    return [
      { long: stream.pick([5, 7]), wide: stream.pick([5, 7]), shape: 'apse', tags: ['sanctum'] },
      ...maybe(domed, dome(stream)),
      { long: nave, wide: stream.pick([7, 7, 9]), tags: ['hall', 'landmark', 'columns'], flanks: 'range' },
      ...maybe(count >= (domed ? 14 : 10), court(stream)),
      porch(stream),
    ];
  },
  palace: (count: number, stream: Stream): Bay[] => [
    { long: stream.pick([4, 5]), wide: 5, tags: ['sanctum'], flanks: 'range' },
    { long: stream.pick([7, 9]), wide: 7, tags: ['hall', 'columns', 'dais'], flanks: 'range' },
    ...maybe(count >= 13, { long: 3, wide: 13, tags: ['hall', 'gallery'] }),
    court(stream, 'landmark'),
    porch(stream),
  ],
  mausoleum: (count: number, stream: Stream): Bay[] => [
    { long: 5, wide: 5, shape: stream.pick(['apse', 'cross', 'octagon'] as const), tags: ['sanctum'] },
    dome(stream, 'landmark'),
    { long: count > 10 ? 9 : 7, wide: stream.pick([3, 5]), tags: ['hall', 'gallery'], flanks: 'range' },
    { long: 3, wide: stream.pick([5, 7]), tags: ['porch'] },
  ],
  tombs: (count: number, stream: Stream): Bay[] => [
    { long: 7, wide: 7, shape: stream.pick(['apse', 'round', 'cross'] as const), tags: ['sanctum'] },
    { long: 9, wide: 9, tags: ['street', 'landmark'], flanks: 'tombs' },
    { long: count > 9 ? 16 : 12, wide: 5, tags: ['street'], flanks: 'tombs' },
  ],
  district: (count: number, stream: Stream): Bay[] => [
    { long: stream.pick([7, 9]), wide: 7, shape: stream.pick(['plain', 'apse'] as const), tags: ['hall', 'columns'] },
    { long: 11, wide: stream.pick([9, 11]), tags: ['street', 'landmark'], flanks: 'houses' },
    { long: count > 11 ? 16 : 12, wide: 5, tags: ['street'], flanks: 'houses' },
  ],
};

export function layOutBuilding(sort: Building, count: number, stream: Stream): Draft {
  const draft = new Draft('ground');
  const bays = PROGRAMMES[sort](count, stream);
  const turrets = count >= 11 && (sort === 'palace' || (sort === 'temple' && stream.chance(0.5))) ? 2 : 0;
  buildOnAxis(
    draft,
    bays,
    Math.ceil(lengthOf(bays) / 2),
    count - turrets + (sort === 'tombs' || sort === 'district' ? 2 : 0),
    stream,
  );
  addTurrets(draft, turrets);
  hangDoors(draft, stream);
  return draft;
}

/** The floor above: the roofed rooms round the great hall, which becomes a gallery. */
export function layOutUpperFloor(ground: Draft, stream: Stream): Draft {
  const draft = new Draft('air');
  const reached = new Set([ground.spaces.find((space) => has(space, 'hall'))!]);
  for (const space of reached) {
    const tags = space.tags.filter((tag) => tag === 'hall' || tag === 'round' || tag === 'turret' || tag === 'cell');
    draft.add(space.outline, 'built', has(space, 'columns') ? ['hall', 'gallery', 'landmark'] : tags);
    for (const way of space.ways) {
      const next = beyond(way, space);
      if (next && !has(next, 'court')) reached.add(next);
    }
  }
  hangDoors(draft, stream);
  return draft;
}
