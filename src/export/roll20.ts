// Roll20's importer takes the picture as an upload, and the rest of a Universal VTT file as pasted text.
import { battleMap } from './battle-map.ts';
import type { ExportOptions, OutputFile, Volume } from './job.ts';
import { drawnInTurn, plansOf } from './pictures.ts';
import { toUvtt } from './uvtt.ts';

/** Roll20's own size of square. */
const SQUARE_PIXELS = 70;

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  for await (const plan of drawnInTurn(plansOf(volume, options), options)) {
    const map = await battleMap(plan, { ...options, square: options.square ?? SQUARE_PIXELS });
    const stem = `${plan.stem}-${map.squares.join('x')}`;
    yield { name: `${stem}.png`, data: map.png };
    yield { name: `${stem}.json`, data: `${JSON.stringify(toUvtt(map))}\n` };
  }
}
