// A vault in which every section is a note, so that each room and street has its own backlinks.
import type { RootContent } from 'mdast';
import { bullets, emphasis, paragraph, type Inline } from '../../sheet/blocks.ts';
import type { Section } from '../../sheet/sheet.ts';
import { linkedChapters, type LinkedChapter } from '../contents.ts';
import { distinctNames, fileStem, noteName } from '../file-name.ts';
import { inTurn, type ExportOptions, type OutputFile, type Volume } from '../job.ts';
import { finishedMap } from '../pictures.ts';
import { toSvg } from '../svg.ts';
import { headingOf } from '../whole-sheet.ts';
import { noteMarkdown, raw } from './markdown.ts';
import { sealed } from './seal.ts';

/** A note shows this many entries in full. Any more, and it lists them. */
const MOST_EMBEDDED = 40;
const MAP_PIXELS = 1800;

interface Note {
  section: Section;
  chapter: LinkedChapter;
  /** From the top of the vault, without the ending. */
  path: string;
  parent?: Note;
}

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const chapters = linkedChapters(volume);
  const notes = filed(chapters);
  const paths = new Map(notes.map(({ section, path }) => [section.id, path]));
  const pathOf = (address: string): string => paths.get(address)!;
  if (chapters.length > 1) yield contentsNote(volume.title, chapters, pathOf);
  for await (const note of inTurn(notes, ({ chapter }) => `Writing ${chapter.sheet.title}`, options)) {
    const { section, chapter, path } = note;
    const picture = section.map && `${pathOf(chapter.sheet.id).split('/')[0]}/Maps/${fileStem(section.map)}.svg`;
    if (picture) {
      const drawing = finishedMap(chapter.view, { ...options, map: section.map, crop: undefined });
      yield { name: picture, data: toSvg(drawing, { width: MAP_PIXELS }) };
    }
    const blocks = noteBlocks(section, picture, pathOf);
    yield { name: `${path}.md`, data: sealed(frontMatter(propertiesOf(note)) + noteMarkdown(blocks, path, pathOf)) };
  }
}

/** Each place has a folder, and so has each part of it that has parts of its own. */
function filed(chapters: LinkedChapter[]): Note[] {
  const distinct = distinctNames(' ');
  const notes: Note[] = [];
  const file = (section: Section, chapter: LinkedChapter, within: string, parent?: Note): void => {
    // A room is known by its number, but a street's map reference would only hide its name.
    const name = noteName(/^\d/.test(section.mark ?? '') ? headingOf(section) : section.title);
    const folder = !parent || section.sections?.length ? `${distinct(within + name)}/` : within;
    const note = { section, chapter, parent, path: distinct(folder + name) };
    notes.push(note);
    for (const inner of section.sections ?? []) file(inner, chapter, folder, note);
  };
  for (const chapter of chapters) file(chapter.sheet, chapter, '');
  return notes;
}

function noteBlocks(section: Section, picture: string | undefined, pathOf: (address: string) => string): RootContent[] {
  const { tagline, entry, sections = [] } = section;
  const embedded = sections.length <= MOST_EMBEDDED ? sections.filter((inner) => inner.entry) : [];
  const listed = sections.filter((inner) => !embedded.includes(inner));
  return [
    { type: 'heading', depth: entry ? 3 : 1, children: paragraph(headingOf(section)).children },
    ...(tagline ? [paragraph(emphasis(tagline))] : []),
    ...(picture ? [raw(`![[${picture}]]`)] : []),
    ...section.body(),
    ...embedded.map(({ id }) => raw(`![[${pathOf(id)}]]`)),
    ...(listed.length > 0 ? [raw('## Contents'), bullets(listed.map(contentsLine))] : []),
  ];
}

function contentsLine(section: Section): Inline {
  const { id, tagline } = section;
  return [{ type: 'link', url: `#${id}`, children: paragraph(headingOf(section)).children }, tagline && `: ${tagline}`];
}

function propertiesOf({ section, chapter, parent }: Note): Record<string, unknown> {
  const { kind } = chapter.view.data;
  return {
    aliases: [section.title],
    tags: [parent ? `fellmark/${kind}/${section.entry ? 'entry' : 'part'}` : `fellmark/${kind}`],
    within: parent && `[[${parent.path}]]`,
    mark: section.mark,
    about: section.tagline,
  };
}

/** JSON is YAML, and quotes whatever needs it. */
function frontMatter(properties: Record<string, unknown>): string {
  const lines = Object.entries(properties).flatMap(([name, value]) =>
    value ? `${name}: ${JSON.stringify(value)}\n` : [],
  );
  return `${lines.join('')}---\n\n`;
}

function contentsNote(title: string, chapters: LinkedChapter[], pathOf: (address: string) => string): OutputFile {
  const path = `${noteName(title)} contents`;
  const blocks: RootContent[] = [
    { type: 'heading', depth: 1, children: paragraph(title).children },
    bullets(chapters.map(({ sheet }) => contentsLine(sheet))),
  ];
  return { name: `${path}.md`, data: sealed(frontMatter({ tags: ['fellmark'] }) + noteMarkdown(blocks, path, pathOf)) };
}
