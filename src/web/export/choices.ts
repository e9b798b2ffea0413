import type { FormatName } from '../../export/formats.ts';
import type { ExportSettings } from '../../export/job.ts';

export type Setting = 'paper' | 'poster' | 'colour' | 'theme' | 'maps' | 'pictures' | 'width' | 'square' | 'foundry';

/** Something that a GM might want made. */
export interface Product {
  id: string;
  title: string;
  about: string;
  format: FormatName;
  settings: Setting[];
  fixed?: ExportSettings;
  /** A `map` is of one place. `plans` are those of towers and sites. */
  needs?: 'map' | 'plans';
}

// prettier-ignore
export const PRODUCTS: Record<string, Product[]> = {
  'For the table': [
    { id: 'pdf', title: 'PDF', format: 'pdf', settings: ['paper', 'colour'], about: 'A booklet to run from, with each map on the same page as its key.' },
    { id: 'poster', title: 'Poster', format: 'pdf', settings: ['paper', 'poster', 'colour'], needs: 'map', about: 'The map on screen, tiled over pages to trim and join.' },
    { id: 'battle', title: 'Battle maps', format: 'pdf', settings: ['paper', 'maps', 'colour'], fixed: { battleMaps: true }, needs: 'plans', about: 'Floor plans at one inch to 5 ft, tiled over pages, with no numbers, traps or secret doors.' },
  ],
  'For a virtual tabletop': [
    { id: 'uvtt', title: 'Universal VTT', format: 'uvtt', settings: ['maps', 'square', 'theme'], needs: 'plans', about: 'Each floor plan with its walls, doors and lights. Secret doors are wall.' },
    { id: 'roll20', title: 'Roll20', format: 'roll20', settings: ['maps', 'theme'], needs: 'plans', about: 'A picture to upload, and the text that the Universal VTT Importer script reads.' },
    { id: 'foundry', title: 'Foundry', format: 'foundry', settings: ['foundry', 'square', 'theme'], about: 'A module of scenes, journal and tables. Unzip it into Data/modules. It has not been tried in a running Foundry.' },
  ],
  'For your notes': [
    { id: 'obsidian', title: 'Obsidian', format: 'obsidian', settings: ['theme'], about: 'Linked notes with maps, and tables that Dice Roller can roll. Unzip them into your vault.' },
    { id: 'html', title: 'Web page', format: 'html', settings: ['theme'], about: 'One file with its maps inside, which opens anywhere, offline.' },
    { id: 'md', title: 'Markdown', format: 'md', settings: [], about: 'The key, without maps.' },
    { id: 'text', title: 'Text', format: 'text', settings: [], about: 'The key as plain text.' },
  ],
  'Pictures and data': [
    { id: 'png', title: 'PNG', format: 'png', settings: ['pictures', 'width', 'theme'], needs: 'map', about: 'A picture of the whole map, coloured as on screen.' },
    { id: 'svg', title: 'SVG', format: 'svg', settings: ['pictures', 'theme'], needs: 'map', about: 'A drawing that stays sharp at any size.' },
    { id: 'geojson', title: 'GeoJSON', format: 'geojson', settings: [], needs: 'map', about: 'Streets and buildings, or rooms, for mapping software.' },
    { id: 'json', title: 'JSON', format: 'json', settings: [], about: "Everything, as data. Fellmark can open the GM's version again." },
  ],
};

type Choices = { label: string; choices: Record<string, string> };

const each = (unit: string, ...values: number[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, `${value}${unit}`]));

const WHICH_MAPS: Choices = { label: 'Maps', choices: { one: 'The one on screen', all: 'All' } };

export const SETTINGS: Record<Setting, Choices> = {
  paper: { label: 'Paper', choices: { a4: 'A4', letter: 'Letter' } },
  poster: { label: 'Pages across', choices: each('', 1, 2, 3, 4, 6, 10) },
  colour: { label: 'Maps in', choices: { print: 'Black and white', parchment: 'Colour' } },
  theme: { label: 'Look', choices: { parchment: 'Parchment', print: 'Black and white', dark: 'Dark' } },
  maps: WHICH_MAPS,
  pictures: WHICH_MAPS,
  width: { label: 'Pixels wide', choices: each('', 1000, 2000, 4000, 8000, 16_000) },
  square: { label: 'Pixels to a square', choices: { ...each('', 50, 70, 100, 140), best: 'To suit' } },
  foundry: { label: 'Foundry version', choices: each('', 12, 13, 14) },
};
