import { toHtml } from 'hast-util-to-html';
import { toHast } from 'mdast-util-to-hast';
import { FONT_FAMILY } from '../drawing/metrics.ts';
import type { Presentation } from '../place/present.ts';
import type { Section } from '../sheet/sheet.ts';
import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile } from './job.ts';
import { finishedMap } from './pictures.ts';
import { toSvg } from './svg.ts';
import { wholeSheet } from './whole-sheet.ts';

const STYLE = `body{font:1.15rem/1.4 ${FONT_FAMILY};max-width:54rem;margin:2rem auto;padding:0 1rem;color:#2e2620;background:#f8f2e2}
svg{width:100%;height:auto}table{border-collapse:collapse}th,td{text-align:left;vertical-align:top;padding:.15em .8em .15em 0}a{color:inherit}`;

const escaped = (value: string): string => toHtml({ type: 'text', value });

export function write(view: Presentation, options: ExportOptions): OutputFile[] {
  const sectionHtml = (section: Section, depth: number): string => {
    const { id, mark, title, tagline, map, sections = [] } = section;
    return [
      `<section id="${encodeURIComponent(id)}"><h${depth}>${escaped(mark ? `${mark}. ${title}` : title)}</h${depth}>`,
      tagline ? `<p><em>${escaped(tagline)}</em></p>` : '',
      map ? toSvg(finishedMap(view, { ...options, map }), { prefix: `${map}-`, width: 1800 }) : '',
      toHtml(toHast({ type: 'root', children: section.body() })),
      ...sections.map((inner) => sectionHtml(inner, Math.min(6, depth + 1))),
      '</section>',
    ].join('\n');
  };
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escaped(view.data.name)}</title><style>${STYLE}</style>`;
  return [
    {
      name: `${fileStem(view.data.name)}.html`,
      data: `<!doctype html>\n<html lang="en"><head>${head}</head><body>\n${sectionHtml(wholeSheet(view), 1)}\n</body></html>\n`,
    },
  ];
}
