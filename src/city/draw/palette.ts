import { blend, type Theme, type ThemeName } from '../../drawing/theme.ts';
import type { Wealth } from '../../pack/city-terms.ts';

interface CityColours {
  /** The ground between houses. */
  yard: string;
  paving: string;
  /** In place of the theme's. */
  floor?: string;
  roofLine: string;
  /** From the tiles of the rich to the thatch of the destitute. */
  roofs: string[];
  /** The roofs of landmarks. */
  slate: string;
  stone: string;
  leaves: string[];
  leafEdge: string;
  crops: string[];
  shadow: string;
  /** From T-1 up. Each is further from the paper's lightness than the last, so the order survives any eye or printer. */
  tension: string[];
  wealth: Record<Wealth, string>;
  quarters: string[];
}

export type Palette = Theme & CityColours;

const COLOURS: Record<ThemeName, CityColours> = {
  parchment: {
    yard: '#d5cfac',
    paving: '#efe5cc',
    roofLine: '#2e2620',
    roofs: ['#bd7c68', '#c78d70', '#d09e7b', '#d6ad88', '#d2b592', '#c4b094'],
    slate: '#93a0a8',
    stone: '#b9b1a0',
    leaves: ['#a7b083', '#b4bb8f'],
    leafEdge: '#5f6a48',
    crops: ['#e3d5a8', '#d8d6aa', '#dfcfae'],
    shadow: '#2e2620',
    tension: ['#ffffff', '#f3ecbc', '#f8cd72', '#f2984a', '#dc5f43', '#b23355', '#7c2163', '#471659', '#170b2e'],
    wealth: { rich: '#3d5f94', mercantile: '#6fa9b0', poor: '#dcc182', destitute: '#f6eedb' },
    quarters: ['#d99a78', '#8fb0c4', '#dcc36f', '#9db784', '#b596bd', '#b8a48d', '#e7bfc0'],
  },
  print: {
    yard: '#f0f0f0',
    paving: '#ffffff',
    roofLine: '#000000',
    roofs: ['#c4c4c4', '#cecece', '#d8d8d8', '#dedede', '#e4e4e4', '#eaeaea'],
    slate: '#9c9c9c',
    stone: '#c8c8c8',
    leaves: ['#ffffff'],
    leafEdge: '#555555',
    crops: ['#ffffff'],
    shadow: '#000000',
    tension: ['#ffffff', '#dadada', '#b2b2b2', '#8c8c8c', '#6a6a6a', '#4c4c4c', '#323232', '#1a1a1a', '#000000'],
    wealth: { rich: '#484848', mercantile: '#929292', poor: '#d2d2d2', destitute: '#ffffff' },
    quarters: ['#ffffff', '#8c8c8c', '#d4d4d4', '#666666', '#b0b0b0', '#ececec', '#4a4a4a'],
  },
  dark: {
    yard: '#1f2625',
    floor: '#3f4552',
    paving: '#3f4552',
    roofLine: '#121418',
    roofs: ['#96604f', '#906650', '#896a52', '#826c54', '#776a57', '#6b6455'],
    slate: '#55687a',
    stone: '#6a6a66',
    leaves: ['#2f4234', '#364a39'],
    leafEdge: '#55694f',
    crops: ['#26282a', '#222a27', '#2a2926'],
    shadow: '#000000',
    tension: ['#2b2f48', '#443a78', '#71408f', '#a4478c', '#d35a72', '#f0825a', '#fbaf55', '#fbdb7a', '#fffbd6'],
    wealth: { rich: '#ecd58a', mercantile: '#6fa5a3', poor: '#4d6088', destitute: '#33303c' },
    quarters: ['#94593f', '#446b85', '#8f7c35', '#52743f', '#74527e', '#6e6254', '#a06f78'],
  },
};

/** Under a layer's own colours, the land is `muted` so as not to compete. */
export function paletteOf(theme: Theme, muted: boolean): Palette {
  const colours = COLOURS[theme.name];
  if (!muted) return { ...theme, ...colours };
  const faded = (colour: string): string => blend(colour, theme.paper, 0.6);
  const yard = blend(theme.paper, theme.ink, 0.06);
  return {
    ...theme,
    ...colours,
    yard,
    green: blend(theme.green, yard, 0.7),
    leaves: colours.leaves.map(faded),
    leafEdge: faded(colours.leafEdge),
    crops: colours.crops.map(faded),
  };
}

/** Black or white, whichever shows on a colour. */
export function inkOn(colour: string): string {
  return parseInt(colour.slice(3, 5), 16) > 0x88 ? '#000000' : '#ffffff';
}
