export const THEME_NAMES = ['parchment', 'print', 'dark'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** The colours that all maps share. A kind of map adds its own by `name`. */
export interface Theme {
  name: ThemeName;
  paper: string;
  /** Floors and streets: a little brighter than the paper. */
  floor: string;
  ink: string;
  /** Hatching, grids and other quiet lines. */
  faint: string;
  /** Roofs, rock and furniture. */
  shade: string;
  water: string;
  green: string;
  /** Traps, secrets and whatever else the GM must not miss. */
  accent: string;
}

export const THEMES: Record<ThemeName, Theme> = {
  parchment: {
    name: 'parchment',
    paper: '#e9dfc6',
    floor: '#f8f2e2',
    ink: '#2e2620',
    faint: '#a3957b',
    shade: '#c4ab8b',
    water: '#a5bdbb',
    green: '#b7bd93',
    accent: '#962f22',
  },
  print: {
    name: 'print',
    paper: '#ffffff',
    floor: '#ffffff',
    ink: '#000000',
    faint: '#9a9a9a',
    shade: '#d6d6d6',
    water: '#dedede',
    green: '#ececec',
    accent: '#000000',
  },
  dark: {
    name: 'dark',
    paper: '#1b1e24',
    floor: '#343944',
    ink: '#ddd3bc',
    faint: '#676b72',
    shade: '#575349',
    water: '#213c4c',
    green: '#2b392f',
    accent: '#f0936b',
  },
};

/** The colour `share` of the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
