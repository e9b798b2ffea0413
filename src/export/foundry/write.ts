// A Foundry module: pictures, one JSON file for each document, and a script that imports them all.
import { VERSION } from '../../pack/built/version.ts';
import type { MapEntry } from '../../place/kind.ts';
import { battleMap } from '../battle-map.ts';
import { linkedChapters, type LinkedChapter } from '../contents.ts';
import { distinctNames, fileStem } from '../file-name.ts';
import { inTurn, type ExportOptions, type OutputFile, type Volume } from '../job.ts';
import { toJson } from '../json.ts';
import { finishedMap, pictureOf } from '../pictures.ts';
import { pixelsAcross, toPng } from '../png.ts';
import { toSvg } from '../svg.ts';
import { targetFor, type FoundryDocument } from './documents.ts';
import { IMPORTER, readMe } from './importer.ts';
import { journalOf, pagesOf } from './journal.ts';
import { sceneOf, type SceneInput } from './scene.ts';

const FOLDERS = { Scene: 'scenes', JournalEntry: 'journal', RollTable: 'tables' };
const USUAL_VERSION = 13;
const OVERVIEW_PIXELS = 3000;
const KEY_MAP_PIXELS = 1800;

export async function* write(volume: Volume, options: ExportOptions): AsyncGenerator<OutputFile> {
  const chapters = linkedChapters(volume);
  const players = 'player' in chapters[0]!.view.data;
  const { title, tagline } = chapters[0]!.sheet;
  const target = targetFor(options.foundry ?? USUAL_VERSION, [volume.title, title, tagline, players].join());
  const module = ['fellmark', asciiStem(volume.title), target.idOf('module').slice(0, 4).toLowerCase()].join('-');
  const pages = pagesOf(
    chapters.map(({ sheet }) => sheet),
    target,
  );
  const distinct = distinctNames();
  const contents: object[] = [];
  const file = (path: string, data: OutputFile['data']): OutputFile => ({ name: `${module}/${path}`, data });
  const listed = (type: keyof typeof FOLDERS, document: FoundryDocument, folder: string): OutputFile => {
    const path = `${distinct(`${FOLDERS[type]}/${asciiStem(document.name)}`)}.json`;
    contents.push({ type, id: document._id, file: path, folder });
    return file(path, toJson(document, true));
  };

  for (const [index, chapter] of chapters.entries()) {
    const { view, sheet, addressOf } = chapter;
    const pictures = distinct(`maps/${asciiStem(sheet.title)}`);
    const keyMap = (map: string): string => `${pictures}/${asciiStem(map)}-key.svg`;
    const progress: ExportOptions['progress'] = (stage, done) =>
      options.progress?.(stage, (index + done) / chapters.length);
    for await (const map of inTurn(view.maps, (next) => `Drawing ${pictureOf(view, next).title}`, { progress })) {
      yield file(keyMap(map.id), toSvg(finishedMap(view, { ...options, map: map.id }), { width: KEY_MAP_PIXELS }));
      if (!map.battle && map !== view.maps[0]) continue;
      const { png, ...picture } = await backgroundOf(chapter, map, options);
      const path = `${pictures}/${asciiStem(map.id)}.png`;
      const scene: SceneInput = {
        ...picture,
        id: target.idOf('scene', addressOf(map.id)),
        name: pictureOf(view, map).title,
        src: `modules/${module}/${path}`,
        units: view.units,
        pageOf: (id) => pages.get(addressOf(id)),
      };
      yield file(path, png);
      yield listed('Scene', sceneOf(scene, target), sheet.title);
    }
    const { entries, tables } = journalOf(sheet, pages, target, (map) => `modules/${module}/${keyMap(map)}`);
    for (const entry of entries) yield listed('JournalEntry', entry, sheet.title);
    for (const table of tables) yield listed('RollTable', table, sheet.title);
  }

  yield file('contents.json', toJson({ fellmark: VERSION, title: volume.title, documents: contents }, true));
  yield file('module.json', toJson(manifestOf(module, volume.title, target.version), true));
  yield file('import.mjs', IMPORTER);
  yield file('README.txt', readMe(module, target.version));
}

/** A module's id, and any address within it, is safest in plain letters. */
const asciiStem = (name: string): string => fileStem(name.normalize('NFD').replace(/[^ -~]/g, '')).replace(/-$/, '');

async function backgroundOf(
  { view }: LinkedChapter,
  map: MapEntry,
  options: ExportOptions,
): Promise<Pick<SceneInput, 'drawing' | 'width'> & { png: Uint8Array }> {
  if (map.battle) {
    const { drawing, squares, square, png } = await battleMap(pictureOf(view, map), options);
    return { drawing, width: squares[0] * square, png };
  }
  const drawing = finishedMap(view, { ...options, map: map.id });
  const width = pixelsAcross(drawing, options.width ?? OVERVIEW_PIXELS);
  return { drawing, width, png: await toPng(drawing, options, width) };
}

function manifestOf(id: string, title: string, version: number): object {
  return {
    id,
    title,
    description: 'Scenes, a journal and tables, made by Fellmark.',
    version: VERSION,
    compatibility: { minimum: String(version) },
    esmodules: ['import.mjs'],
  };
}
