export {
  rollCity,
  rollRecipe,
  rollRegion,
  rollSite,
  rollTower,
  viewOf,
  type RollSettings,
  type ViewSettings,
} from './library/places.ts';
export { odds, roll, rollerFor, rollTable } from './library/dice.ts';
export { partsOf, pick, rename, reroll } from './library/edits.ts';
export { exportFiles, jsonSchema, type ExportRequest, type FormatName, type OutputFile } from './library/export.ts';
export { rollOpening } from './campaign/openings.ts';
export * from './library/play.ts';
export { withNote } from './campaign/edits.ts';
export { placeInStreet, removePlaced, setStreet } from './city/edits.ts';
export { asCampaign, newCampaign, withEntry } from './campaign/campaign.ts';
export { beyondOf } from './campaign/region/beyond.ts';
export { addToRegion, moveInRegion, putInRegion, removeFromRegion } from './campaign/region/edits.ts';
export { bookWith as rulebook } from './pack/built-in.ts';
export { tablesAsPack } from './house-rules/table-pack.ts';
export { compileDice, type Dice } from './dice/compile.ts';
export { Stream } from './dice/stream.ts';
export { compilePack, readPack } from './house-rules/read-pack.ts';
export { readTables, type ReadTable } from './tables/read.ts';
export { readSaved } from './campaign/read.ts';
export { BadInput } from './base/errors.ts';
export { VERSION } from './pack/built/version.ts';

export type { Campaign } from './campaign/model.ts';
export type { City } from './city/model.ts';
export type { Drawing } from './drawing/drawing.ts';
export type { RollRecord } from './pack/ledger.ts';
export type { Pack } from './pack/types.ts';
export type { Opening, Place, Recipe } from './place/model.ts';
export type { Presentation } from './place/present.ts';
export type { Region } from './region/model.ts';
export type { Odds } from './search/odds.ts';
export type { Section, Sheet } from './sheet/sheet.ts';
export type { Site } from './site/model.ts';
export type { Tower } from './tower/model.ts';
