import { BadInput, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { asCampaign } from '../campaign/campaign.ts';
import type { Campaign } from '../campaign/model.ts';
import { packsFor } from '../campaign/packs.ts';
import { distinctFiles } from '../export/file-name.ts';
import { filesOf, FORMAT_NAMES, gathersPlaces, type FormatName } from '../export/formats.ts';
import { installedAssets } from '../export/installed-assets.ts';
import type { ExportOptions, OutputFile } from '../export/job.ts';
import { volumeOf, type Scope } from '../export/volume.ts';
import { bookWith } from '../pack/built-in.ts';
import type { Pack } from '../pack/types.ts';
import type { Place } from '../place/model.ts';

export type { FormatName, OutputFile };

export interface ExportRequest extends Partial<ExportOptions>, Pick<Scope, 'place' | 'player' | 'units'> {
  /** Add the places that it opens into. A region does by default, in formats that hold several places. */
  places?: boolean;
  packs?: readonly Pack[];
}

/** A place or a campaign as the files of one format. In a browser, `assets` must give the fonts and the rasteriser. */
export async function exportFiles(
  saved: Place | Campaign,
  format: FormatName,
  request: ExportRequest = {},
): Promise<OutputFile[]> {
  if (!FORMAT_NAMES.includes(format))
    throw new BadInput(`There is no format ${quoted(String(format))}. Ask for ${listed(FORMAT_NAMES, 'or')}.`);
  const campaign = asCampaign(saved);
  const volume = await volumeOf(campaign, {
    ...request,
    place: saved.kind === 'campaign' ? request.place : saved.kind,
    places: ({ kind }) => request.places ?? gathersPlaces(format, kind),
    bookOf: ({ recipe }) => bookWith([...packsFor(campaign, recipe), ...(request.packs ?? [])]),
  });
  const distinct = distinctFiles();
  const files: OutputFile[] = [];
  for await (const { name, data } of filesOf(volume, format, { assets: installedAssets, allMaps: true, ...request }))
    files.push({ name: distinct(name), data });
  return files;
}

/** The JSON Schema of `place`, `tower`, `site`, `city`, `region`, `campaign` or `pack`. */
export { jsonSchema } from '../export/schemas.ts';
