import { toString } from 'mdast-util-to-string';
import { asCampaign, newCampaign, withEntry } from '../../src/campaign/campaign.ts';
import { exportFiles } from '../../src/library/export.ts';
import { rollCity, rollSite, rollTower, viewOf } from '../../src/library/places.ts';
import { thingsIn } from '../../src/place/things.ts';
import { allSections } from '../../src/sheet/sheet.ts';

export const HOSTILE = `<b>Zoë</b> & "Ann" | ]] [[x]] *#1* 50%% @UUID[y] Ωж`;
export const TYPES = Array.from('0123456789A');
export const SHAPES = ['round', 'square', 'octagon', 'triangle', 'weird'];

export const siteOfType = (type) => rollSite({ seed: `type-${type}`, code: `C43${type}553` });
export const lowTower = (pins = {}, seed = 'ash') =>
  rollTower({ seed, pins: { floors: '3', 'has-basements': 'no', ...pins } });
export const village = () => rollCity({ seed: 'ash', population: 400, river: true });

/** The place with hostile words for its own name, for some within it, and for a note. */
export function hostile(place) {
  const copy = structuredClone(place);
  const keyed = new Set(sectionsOf(place).map(({ id }) => id));
  const things = [...thingsIn(copy)].filter(([id]) => keyed.has(id));
  for (const [, thing] of things.slice(0, 4)) thing.name = HOSTILE;
  for (const [, thing] of things.slice(4, 6)) thing.name = 'CON';
  copy.notes.place = `Noted: ${HOSTILE}`;
  return copy;
}

export const campaignOf = (...places) =>
  places.reduce((campaign, place, i) => withEntry(campaign, `place-${i}`, { place }), newCampaign('The Fens'));

/** A tower, and the site that it opens into. */
export function towerOverSite() {
  const tower = lowTower();
  tower.openings = [
    { id: 'below', name: 'The Undercroft', from: 'floor-1', kind: 'site', seed: 'x', options: { code: 'C330553' } },
  ];
  return asCampaign(tower);
}

export const sectionsOf = (place) => allSections(viewOf(place).sheet());
export const bodyText = (section) => toString(section.body());
export const squashed = (text) => text.replace(/[\s•]/g, '');

/** The files of an export, by name. */
export async function exported(saved, format, request = {}) {
  return new Map((await exportFiles(saved, format, request)).map(({ name, data }) => [name, data]));
}

export const endingIn = (files, ending) => [...files].filter(([name]) => name.endsWith(ending));
