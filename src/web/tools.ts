// Everything that opens on request. Each module's default export is its component, loaded on first use.
import type { ComponentType } from 'preact';
import type { KindName } from '../place/model.ts';
import type { IconName } from './ui/Icon.tsx';
import type { KeyPage } from './worker/services/key.ts';

interface Loadable<Props> {
  id: string;
  title: string;
  icon: IconName;
  load(): Promise<{ default: ComponentType<Props> }>;
}

export interface Tool extends Loadable<object> {
  /** A dialog over everything, or a tab of the side panel beside the key. */
  opens: 'dialog' | 'wide-dialog' | 'panel';
  /** Where a dialog is offered: in the menu, or also in the top bar when that has room. */
  listed?: 'bar' | 'menu';
}

// prettier-ignore
export const TOOLS: Tool[] = [
  { id: 'new', title: 'New place', icon: 'sliders', opens: 'dialog', load: () => import('./tools/NewPlace.tsx') },
  { id: 'campaign', title: 'Campaign', icon: 'book', opens: 'dialog', load: () => import('./tools/Campaign.tsx') },
  { id: 'new-campaign', title: 'New campaign', icon: 'region', opens: 'dialog', listed: 'menu', load: () => import('./region/NewCampaign.tsx') },
  { id: 'play', title: 'Play', icon: 'play', opens: 'panel', load: () => import('./play/Play.tsx') },
  { id: 'dice', title: 'Dice', icon: 'die', opens: 'dialog', listed: 'bar', load: () => import('./play/DiceBox.tsx') },
  { id: 'find', title: 'Find a place', icon: 'search', opens: 'dialog', listed: 'bar', load: () => import('./rules/Find.tsx') },
  { id: 'house-rules', title: 'House rules', icon: 'quill', opens: 'wide-dialog', listed: 'bar', load: () => import('./rules/HouseRules.tsx') },
  { id: 'odds', title: 'Odds', icon: 'scales', opens: 'wide-dialog', listed: 'bar', load: () => import('./rules/Odds.tsx') },
  { id: 'export', title: 'Export', icon: 'download', opens: 'wide-dialog', listed: 'bar', load: () => import('./export/Export.tsx') },
  { id: 'help', title: 'Help', icon: 'help', opens: 'dialog', listed: 'menu', load: () => import('./tools/Help.tsx') },
];

/** A drawer under the title of a page of the key. */
export interface Drawer extends Loadable<{ page: KeyPage }> {
  /** By default it is offered on every page. */
  suits?(kind: KindName, page: KeyPage): boolean;
}

// prettier-ignore
export const DRAWERS: Drawer[] = [
  { id: 'reroll', title: 'Reroll', icon: 'die', suits: (_, page) => page.rolled, load: () => import('./key/Reroll.tsx') },
  { id: 'why', title: 'Why?', icon: 'help', suits: (_, page) => page.rolled, load: () => import('./key/Why.tsx') },
  { id: 'rename', title: 'Rename', icon: 'quill', load: () => import('./key/Rename.tsx') },
  { id: 'note', title: 'Note', icon: 'note', load: () => import('./key/Note.tsx') },
  { id: 'places', title: 'Edit', icon: 'region', suits: (kind) => kind === 'region', load: () => import('./region/EditMap.tsx') },
  { id: 'street', title: 'Edit', icon: 'sliders', suits: (_, page) => page.street, load: () => import('./key/Street.tsx') },
];
