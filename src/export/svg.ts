import { clamp } from '../base/lists.ts';
import type { Drawing, Label, Layer } from '../drawing/drawing.ts';
import { BASELINE_DROP, FONT_FAMILY, HALO, LEAST_TYPE_PIXELS } from '../drawing/metrics.ts';
import { boxSize } from '../geometry/box.ts';
import { movedAside } from '../geometry/path.ts';
import { pathData } from './path-data.ts';

export interface SvgOptions {
  /** The width in pixels at which it will be seen. What would be too small there is left out; by default nothing is. */
  width?: number;
  /** Starts every id, for when several maps share a page. */
  prefix?: string;
  /** Where a click on one of the drawing's targets leads, if anywhere. */
  linkOf?: (id: string) => { href: string; title: string } | undefined;
}

/** Painters slow down, and XML readers give up, on one huge path. */
const SHAPES_A_PATH = 1000;
const FACES = { regular: '', italic: ' font-style="italic"', bold: ' font-weight="bold"' };

export function toSvg(drawing: Drawing, { width, prefix = '', linkOf }: SvgOptions = {}): string {
  const [across, down] = boxSize(drawing.bounds);
  // Whole numbers are the shortest to write, so lengths are counted in small steps.
  const steps = clamp(Math.round(8000 / Math.max(across, down)), 4, 200);
  const zoom = width === undefined ? Infinity : width / across;
  const shown = width ?? 1200;
  const [left, top] = drawing.bounds.map((edge) => short(edge * steps));
  const size = `width="${short(across * steps)}" height="${short(down * steps)}"`;
  const layers = drawing.layers.filter((layer) => layer.shapes.length > 0 && zoom >= (layer.minZoom ?? 0));
  const labels = drawing.labels.filter((label) => label.size * zoom >= LEAST_TYPE_PIXELS);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="${shown}" height="${Math.round((shown * down) / across)}" viewBox="${left} ${top} ${short(across * steps)} ${short(down * steps)}" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${xmlText(drawing.title)}</title>`,
    `<rect x="${left}" y="${top}" ${size} fill="${drawing.theme.paper}"/>`,
    ...layersSvg(layers, prefix, steps),
    `<g font-family="${FONT_FAMILY}" text-anchor="middle" fill="${drawing.theme.ink}">`,
    ...labels.map((label, index) => labelSvg(label, `${prefix}t${index}`, steps)),
    '</g>',
    ...(linkOf ? linksSvg(drawing, linkOf, steps) : []),
    '</svg>\n',
  ].join('\n');
}

function linksSvg({ targets }: Drawing, linkOf: NonNullable<SvgOptions['linkOf']>, steps: number): string[] {
  return targets.flatMap(({ id, points, width }) => {
    const link = linkOf(id);
    if (!link) return [];
    const reach = width
      ? `fill="none" stroke="transparent" stroke-width="${short(width * steps)}"`
      : 'fill="transparent"';
    const path = `<path ${reach} d="${pathData([points], steps, width !== undefined)}"/>`;
    return `<a href="${link.href}" tabindex="-1"><title>${xmlText(link.title)}</title>${path}</a>`;
  });
}

/** Layers in a row that have one clip share a group, since each group costs a painter a picture of its own. */
function layersSvg(layers: Layer[], prefix: string, steps: number): string[] {
  return layers.map((layer, index) => {
    const { clip } = layer;
    const id = `${prefix}l${index}`;
    const start =
      clip && clip !== layers[index - 1]?.clip
        ? `<clipPath id="${id}c"><path clip-rule="evenodd" d="${pathData(clip, steps)}"/></clipPath><g clip-path="url(#${id}c)">`
        : '';
    return start + layerSvg(layer, id, steps) + (clip && clip !== layers[index + 1]?.clip ? '</g>' : '');
  });
}

function layerSvg(layer: Layer, id: string, steps: number): string {
  const { shapes, shadow, open, holes } = layer;
  const each = holes ? shapes.length : SHAPES_A_PATH;
  let paths = '';
  for (let from = 0; from < shapes.length; from += each)
    paths += `<path d="${pathData(shapes.slice(from, from + each), steps, open)}"/>`;
  let svg = `<g${paint(layer, steps)}>${shadow ? `<g id="${id}">${paths}</g>` : paths}</g>`;
  if (shadow) {
    const shade = {
      ...layer,
      fill: layer.fill && shadow.color,
      stroke: layer.fill ? undefined : shadow.color,
      opacity: shadow.opacity,
    };
    svg = `<use xlink:href="#${id}" x="${short(shadow.by[0] * steps)}" y="${short(shadow.by[1] * steps)}"${paint(shade, steps)}/>${svg}`;
  }
  return svg;
}

/** Opacity goes on the fill and the stroke: on a group it would cost a whole picture's memory each time. */
function paint({ fill, stroke, width = 1, dash, opacity, sharp, holes }: Layer, steps: number): string {
  return attributes({
    fill: fill ?? 'none',
    'fill-rule': holes && 'evenodd',
    'fill-opacity': fill && opacity,
    stroke,
    'stroke-width': stroke && short(width * steps),
    'stroke-opacity': stroke && opacity,
    'stroke-dasharray': dash?.map((length) => short(length * steps)).join(' '),
    'stroke-linecap': sharp && 'butt',
    'stroke-linejoin': sharp && 'miter',
  });
}

function labelSvg(label: Label, id: string, steps: number): string {
  const { at, along, size, halo, spacing } = label;
  const style =
    attributes({
      'font-size': short(size * steps),
      'text-anchor': label.anchor,
      'letter-spacing': spacing && short(spacing * size * steps),
    }) + FACES[label.face ?? 'regular'];
  const drop = size * BASELINE_DROP;
  const content = along
    ? `><textPath xlink:href="#${id}" startOffset="50%">${xmlText(label.text)}</textPath>`
    : ` x="${Math.round(at[0] * steps)}" y="${Math.round((at[1] + drop) * steps)}">${xmlText(label.text)}`;
  const text = (colours: string): string => `<text${style}${colours}${content}</text>`;
  // The halo is text of its own, since PDF writers ignore paint-order.
  return (
    (along ? `<path id="${id}" fill="none" d="${pathData([movedAside(along, drop)], steps, true)}"/>` : '') +
    (halo ? text(` fill="${halo}" stroke="${halo}" stroke-width="${short(size * steps * HALO)}"`) : '') +
    text(attributes({ fill: label.color }))
  );
}

function attributes(values: Record<string, string | number | false | undefined>): string {
  let text = '';
  for (const name in values)
    if (values[name] !== undefined && values[name] !== false) text += ` ${name}="${values[name]}"`;
  return text;
}

const short = (value: number): number => Math.round(value * 100) / 100;

/** XML has no way to write a control character, so each becomes a space. */
function xmlText(text: string): string {
  return text.replace(/[&<>\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (found) =>
    '&<>'.includes(found) ? `&#${found.charCodeAt(0)};` : ' ',
  );
}
