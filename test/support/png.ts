import { inflateSync } from 'node:zlib';

export const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));

/** Reads the red of any pixel of an RGBA picture. */
export function redsOf(png) {
  const [width, height] = sizeOf(png);
  const packed = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      packed.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  const rows = inflateSync(Buffer.concat(packed));
  const reds = new Uint8Array(width * height);
  const red = (x, y) => (x < 0 || y < 0 ? 0 : reds[y * width + x]);
  for (let y = 0; y < height; y++) {
    const start = y * (4 * width + 1);
    for (let x = 0; x < width; x++) {
      const [a, b, c] = [red(x - 1, y), red(x, y - 1), red(x - 1, y - 1)];
      const [da, db, dc] = [Math.abs(b - c), Math.abs(a - c), Math.abs(a + b - 2 * c)];
      const guess = [0, a, b, (a + b) >> 1, da <= db && da <= dc ? a : db <= dc ? b : c][rows[start]];
      reds[y * width + x] = rows[start + 1 + 4 * x] + guess;
    }
  }
  return red;
}
