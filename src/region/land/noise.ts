import { createNoise2D } from 'simplex-noise';
import type { Stream } from '../../dice/stream.ts';
import type { Point } from '../../geometry/point.ts';

type Noise = (at: Point) => number;

/** Smooth noise, mostly within 1 of 0. Each octave has half the wavelength of the last, and `roughness` of its height. */
export function noiseOf(stream: Stream, wavelength: number, octaves = 1, roughness = 0.5): Noise {
  const simplex = createNoise2D(() => stream.float());
  return (at) => {
    let total = 0;
    for (
      let octave = 1, height = 1, pitch = 1 / wavelength;
      octave <= octaves;
      octave++, height *= roughness, pitch *= 2
    )
      total += height * simplex(at[0] * pitch + octave * 17.3, at[1] * pitch - octave * 9.1);
    return total;
  };
}

/** Moves each point by up to about `amount`, and near points alike. */
export function warpOf(stream: Stream, wavelength: number, amount: number, octaves = 1): (at: Point) => Point {
  const [east, south] = [noiseOf(stream, wavelength, octaves), noiseOf(stream, wavelength, octaves)];
  return (at) => [at[0] + east(at) * amount, at[1] + south(at) * amount];
}
