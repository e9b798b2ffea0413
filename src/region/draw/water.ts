import type { Layer } from '../../drawing/drawing.ts';
import { boxCorners, grown } from '../../geometry/box.ts';
import type { Land } from '../model.ts';
import type { Palette } from './palette.ts';
import { ribbon } from './pen.ts';

/** How far out each ripple lies, in grains, from the outermost in. */
const RIPPLES = [0.2, 0.118, 0.062, 0.026];

/** The sea and the lakes, laid over the land's colours. A ripple is a wide stroke along the shore, all but hidden by the next. */
export function waterLayers({ shores, bounds, grain }: Land, palette: Palette): Layer[] {
  const water = [boxCorners(grown(bounds, grain)), ...shores];
  const ripples = RIPPLES.flatMap((reach, index): Layer[] => [
    {
      shapes: shores,
      stroke: palette.ripple,
      width: (reach + 0.0055) * 2 * grain,
      opacity: 0.35 + index * 0.2,
      clip: water,
    },
    { shapes: shores, stroke: palette.depths[index], width: reach * 2 * grain, clip: water },
  ]);
  return [{ shapes: water, holes: true, fill: palette.depths[0] }, ...ripples];
}

/** The shore and the river banks are inked on the land's side only, so that each river opens cleanly into the sea. */
export function shoreAndRiverLayers({ shores, streams, grain }: Land, palette: Palette): Layer[] {
  const banks = streams.map(({ path, widths }) =>
    ribbon(path, (index) => widths[index]! + grain * Math.min(0.011, 0.002 + index * 0.0007)),
  );
  const beds = streams.map(({ path, widths }) => ribbon(path, (index) => widths[index]!));
  return [
    { shapes: banks, fill: palette.waterInk, clip: shores },
    { shapes: shores, stroke: palette.ink, width: grain * 0.021, clip: shores },
    { shapes: beds, fill: palette.depths[2], clip: shores },
  ];
}
