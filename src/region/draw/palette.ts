import type { Theme, ThemeName } from '../../drawing/theme.ts';

interface RegionColours {
  land: string;
  /** From the open sea in to the shore. */
  depths: [string, string, string, string];
  ripple: string;
  waterInk: string;
  washes: Record<'forest' | 'hills' | 'mountains' | 'marsh' | 'desert', string>;
  /** Each is a lit side and a shaded side. */
  leaf: [string, string];
  needle: [string, string];
  hill: [string, string];
  rock: [string, string];
  snow: string;
  leafInk: string;
  /** Tufts, dunes and other small strokes. */
  scrub: string;
  road: string;
  roof: string;
  wall: string;
}

export type Palette = Theme & RegionColours;

const COLOURS: Record<ThemeName, RegionColours> = {
  parchment: {
    land: '#efe5c8',
    depths: ['#afc5be', '#b6cbc2', '#bfd1c7', '#c9d9cc'],
    ripple: '#6f8f90',
    waterInk: '#2f5560',
    washes: { forest: '#b4bb88', hills: '#dcc99b', mountains: '#d6c4a2', marsh: '#b5c2a2', desert: '#ecd197' },
    leaf: ['#b7bf8b', '#929f6c'],
    needle: ['#9fb08c', '#738a6c'],
    hill: ['#e6d7ae', '#c4ab7c'],
    rock: ['#e8dcbf', '#a8957a'],
    snow: '#fbf8ee',
    leafInk: '#3d452b',
    scrub: '#7b7450',
    road: '#83482a',
    roof: '#b2553a',
    wall: '#fbf6e8',
  },
  print: {
    land: '#ffffff',
    depths: ['#ececec', '#ececec', '#ececec', '#ececec'],
    ripple: '#6a6a6a',
    waterInk: '#000000',
    washes: { forest: '#ffffff', hills: '#ffffff', mountains: '#ffffff', marsh: '#f2f2f2', desert: '#ffffff' },
    leaf: ['#ffffff', '#cfcfcf'],
    needle: ['#ffffff', '#b5b5b5'],
    hill: ['#ffffff', '#dcdcdc'],
    rock: ['#ffffff', '#b8b8b8'],
    snow: '#ffffff',
    leafInk: '#222222',
    scrub: '#555555',
    road: '#000000',
    roof: '#444444',
    wall: '#ffffff',
  },
  dark: {
    land: '#31332f',
    depths: ['#15252f', '#182a36', '#1c313e', '#223b49'],
    ripple: '#47697b',
    waterInk: '#9cc3d4',
    washes: { forest: '#24352a', hills: '#3e3a30', mountains: '#403d38', marsh: '#273a39', desert: '#4b412d' },
    leaf: ['#37503b', '#293c2e'],
    needle: ['#31504a', '#223936'],
    hill: ['#403d32', '#2b2923'],
    rock: ['#4e4b45', '#25252a'],
    snow: '#8f8f8a',
    leafInk: '#7d9672',
    scrub: '#8a8868',
    road: '#d9a66c',
    roof: '#c9734f',
    wall: '#22252b',
  },
};

export const paletteOf = (theme: Theme): Palette => ({ ...theme, ...COLOURS[theme.name] });
