// One page that needs nothing else: its maps and its typeface are inside it.
import { byId } from '../../base/lists.ts';
import type { Face } from '../../drawing/drawing.ts';
import { allSections, type Section } from '../../sheet/sheet.ts';
import { linkedChapters, type LinkedChapter } from '../contents.ts';
import { fileStem } from '../file-name.ts';
import { inTurn, type Assets, type ExportOptions, type OutputFile, type Volume } from '../job.ts';
import { finishedMap } from '../pictures.ts';
import { toSvg } from '../svg.ts';
import { headingOf } from '../whole-sheet.ts';
import { blocksHtml, escaped } from './markup.ts';
import { STYLE } from './style.ts';

/** Detail is kept that would show at this width. */
const MAP_PIXELS = 1800;
const FACES: Record<Face, string> = { regular: '', italic: 'font-style:italic;', bold: 'font-weight:700;' };

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const chapters = linkedChapters(volume);
  const articles: string[] = [];
  for await (const chapter of inTurn(chapters, ({ sheet }) => `Writing ${sheet.title}`, options))
    articles.push(`<article>${chapterHtml(chapter, options)}</article>`);
  const page = [
    '<!doctype html>',
    '<html lang="en-GB"><head><meta charset="utf-8"><meta name="generator" content="Fellmark">',
    `<meta name="viewport" content="width=device-width"><title>${escaped(volume.title)}</title>`,
    `<style>${STYLE}</style></head><body class="${options.theme ?? 'parchment'}">`,
    contentsHtml(volume.title, chapters),
    `<main>${articles.join('\n')}</main>`,
    // The typeface comes last, so that the words show before it has been read.
    `<style>${await fontFaces(options.assets)}</style>`,
    '</body></html>\n',
  ];
  yield { name: `${fileStem(volume.title)}.html`, data: page.join('\n') };
}

function chapterHtml({ view, sheet, addressOf }: LinkedChapter, options: ExportOptions): string {
  const sections = byId(allSections(sheet));
  const linkOf = (id: string): { href: string; title: string } | undefined => {
    const section = sections.get(addressOf(id));
    return section && { href: `#${section.id}`, title: headingOf(section) };
  };
  const figure = ({ id, map }: Section): string => {
    const drawing = finishedMap(view, { ...options, map, crop: undefined });
    return `<figure>${toSvg(drawing, { prefix: `${id}.`, width: MAP_PIXELS, linkOf })}</figure>`;
  };
  const sectionHtml = (section: Section, depth: number): string => {
    const { id, mark, title, tagline, entry, map, sections: inner = [] } = section;
    const sort = entry ? 'entry' : map ? (depth > 1 && inner.length === 0 ? 'plan' : 'mapped') : 'plain';
    const name = `${mark ? `<span class="mark">${escaped(mark)}</span> ` : ''}${escaped(title)}`;
    const heading = `h${Math.min(6, depth)}`;
    return [
      `<section id="${id}" class="${sort}">`,
      `<header><${heading}>${name}</${heading}>${tagline ? ` <i>${escaped(tagline)}</i>` : ''}</header>`,
      map ? figure(section) : '',
      `<div class="text">${blocksHtml(section.body())}</div>`,
      inner.length > 0 ? `<div class="${inner.every((each) => each.entry) ? 'entries' : 'parts'}">` : '',
      ...inner.map((each) => sectionHtml(each, depth + 1)),
      inner.length > 0 ? '</div>' : '',
      '</section>\n',
    ].join('');
  };
  return sectionHtml(sheet, 1);
}

function contentsHtml(title: string, chapters: LinkedChapter[]): string {
  const link = (section: Section): string => `<a href="#${section.id}">${escaped(headingOf(section))}</a>`;
  const parts = ({ sections = [] }: Section): string =>
    `<ul>${sections.flatMap((section) => (section.entry ? [] : `<li>${link(section)}</li>`)).join('')}</ul>`;
  const list =
    chapters.length === 1
      ? parts(chapters[0]!.sheet)
      : chapters.map(({ sheet }) => `<details><summary>${link(sheet)}</summary>${parts(sheet)}</details>`).join('\n');
  return `<nav aria-label="Contents"><a class="title" href="#${chapters[0]!.sheet.id}">${escaped(title)}</a>${list}</nav>`;
}

async function fontFaces(assets: Assets): Promise<string> {
  const rules = Object.entries(FACES).map(async ([face, style]) => {
    const font = (await assets.font(face as Face)).toBase64();
    return `@font-face{font-family:'EB Garamond';${style}src:url(data:font/ttf;base64,${font})}`;
  });
  return (await Promise.all(rules)).join('\n');
}
