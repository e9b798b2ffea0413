import { paragraph, table } from '../../sheet/blocks.ts';
import { linkedChapters, type LinkedChapter } from '../contents.ts';
import { fileStem } from '../file-name.ts';
import type { ExportOptions, OutputFile, Volume } from '../job.ts';
import { setChapter } from './chapter.ts';
import { Pages } from './pages.ts';
import { Pen } from './pen.ts';
import { bodySlabs, titleSlabs } from './text.ts';
import { setBattleMaps, setPosters } from './tiles.ts';

export async function* write(volume: Volume, asked: ExportOptions): AsyncGenerator<OutputFile> {
  // Paper is always dark on white, though its maps may be in colour.
  const options: ExportOptions = { ...asked, theme: asked.theme === 'parchment' ? 'parchment' : 'print' };
  const pen = await Pen.open(volume.title, options);
  if (options.poster) await setPosters(pen, volume, options);
  if (options.battleMaps) await setBattleMaps(pen, volume, options);
  const sort = options.poster ? '-poster' : options.battleMaps ? '-battle-maps' : '';
  if (!sort) await setBook(new Pages(pen), volume, options);
  pen.glyphs.report(options.warn);
  yield { name: `${fileStem(volume.title)}${sort}.pdf`, data: await pen.finish() };
}

async function setBook(pages: Pages, volume: Volume, options: ExportOptions): Promise<void> {
  const chapters = linkedChapters(volume);
  const starts: number[] = [];
  for (const [index, chapter] of chapters.entries()) {
    const progress: ExportOptions['progress'] = (stage, done) =>
      options.progress?.(stage, (index + done) / chapters.length);
    starts.push(pages.pen.pages + 1);
    await setChapter(pages, chapter, { ...options, progress });
  }
  if (chapters.length > 1) setContents(pages, volume.title, chapters, starts);
}

function setContents(pages: Pages, title: string, chapters: LinkedChapter[], starts: number[]): void {
  const before = pages.pen.pages;
  const rows = chapters.map(({ sheet, depth }, index) => {
    const name = paragraph(sheet.title).children;
    const link = {
      type: 'link',
      url: `#${sheet.id}`,
      children: depth === 0 ? [{ type: 'strong' as const, children: name }] : name,
    } as const;
    return [link, sheet.tagline, String(starts[index])];
  });
  pages.turn('', false);
  pages.y += 50;
  pages.flow(titleSlabs(pages.measure(1), title, 'Contents', 38), 1, false);
  pages.skip(18);
  pages.flow(bodySlabs(pages.measure(1, 12), [table(['Place', 'What it is', 'Page'], rows)]), 1, false);
  pages.pen.moveToFront(pages.pen.pages - before);
}
