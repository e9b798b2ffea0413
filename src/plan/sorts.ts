// Apart from the schema, so that generators can load these without loading zod.

/** Feet to a square of the grid. */
export const SQUARE = 5;

/** The end of a link that leads off the sheet. */
export const OUTSIDE = 'outside';

export const DOOR_SORTS = ['arch', 'door', 'locked', 'barred', 'portcullis', 'secret', 'sealed'] as const;

/** Where a piece stands unless told otherwise. */
export type Stand = 'wall' | 'centre' | 'rows' | 'scatter';

/** Each sort of furniture: its width and depth in feet, and where it stands. */
export const FURNITURE = {
  altar: [6, 3.5, 'wall'],
  anvil: [3.5, 2, 'scatter'],
  armour: [3, 2.5, 'wall'],
  ballista: [6, 6.5, 'wall'],
  bed: [5.5, 7, 'wall'],
  bedroll: [2.5, 5.5, 'scatter'],
  bench: [6, 1.5, 'wall'],
  bones: [3.5, 3.5, 'scatter'],
  boulder: [4, 4, 'scatter'],
  brazier: [2.6, 2.6, 'scatter'],
  bunk: [3, 6, 'wall'],
  bush: [4.5, 4.5, 'scatter'],
  cage: [5, 5, 'wall'],
  campfire: [4, 4, 'centre'],
  cask: [2.8, 2.8, 'wall'],
  cauldron: [3.5, 3.5, 'scatter'],
  chains: [4, 2, 'wall'],
  chest: [3.5, 2.2, 'wall'],
  circle: [10, 10, 'centre'],
  coffin: [2.8, 6, 'rows'],
  coins: [4, 4, 'scatter'],
  column: [2.6, 2.6, 'rows'],
  crate: [3, 3, 'wall'],
  crystals: [3.5, 3.5, 'scatter'],
  desk: [5, 4.5, 'scatter'],
  fountain: [8, 8, 'centre'],
  grave: [3, 6, 'rows'],
  hearth: [6.5, 3, 'wall'],
  lectern: [2.5, 2, 'scatter'],
  mushrooms: [4, 4, 'scatter'],
  nest: [8, 8, 'centre'],
  pedestal: [3, 3, 'rows'],
  pew: [7, 2, 'rows'],
  portal: [10, 10, 'centre'],
  rack: [3.5, 8, 'centre'],
  'round-table': [6.5, 6.5, 'scatter'],
  rubble: [5, 5, 'scatter'],
  rug: [9, 6, 'centre'],
  sacks: [3.5, 3, 'wall'],
  sarcophagus: [4, 8, 'centre'],
  shelves: [6, 1.8, 'wall'],
  stalagmites: [4, 4, 'scatter'],
  statue: [3.6, 3.6, 'wall'],
  still: [6, 3.5, 'wall'],
  table: [9, 6, 'centre'],
  telescope: [6, 6, 'scatter'],
  tent: [7, 8, 'scatter'],
  throne: [4, 4, 'wall'],
  tree: [10, 10, 'scatter'],
  trophy: [4, 3, 'wall'],
  tun: [4, 5.5, 'wall'],
  urn: [2, 2, 'wall'],
  wardrobe: [4.5, 2.2, 'wall'],
  weapons: [6, 2, 'wall'],
  web: [6, 6, 'wall'],
  well: [5.5, 5.5, 'centre'],
  workbench: [7, 2.8, 'wall'],
} as const satisfies Record<string, readonly [width: number, depth: number, stand: Stand]>;

export type FurnitureSort = keyof typeof FURNITURE;
export const FURNITURE_SORTS = Object.keys(FURNITURE) as [FurnitureSort, ...FurnitureSort[]];
