import { Option, type Command } from 'commander';
import { nthSeed } from '../../base/readable-seed.ts';
import { KIND_OPTIONS, loadKind } from '../../catalog/kinds.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Kind } from '../../place/kind.ts';
import type { KindName, Place } from '../../place/model.ts';
import { rollPlace, type Request } from '../../place/roll.ts';
import { SITE_THEMES } from '../../site/options.ts';
import {
  addOptionFlags,
  addRollFlags,
  flag,
  pinsOf,
  repeated,
  seedOf,
  withExamples,
  type RollFlags,
} from '../flags.ts';
import { addOutputFlags, writePlaces, type OutputFlags } from '../output.ts';
import { bookFor } from '../packs.ts';

type PlaceFlags = RollFlags & OutputFlags & { where?: string[]; tries?: number } & Record<string, unknown>;

const HELP: Record<KindName, [about: string, ...examples: string[]]> = {
  tower: [
    'roll an abandoned tower',
    'tower --seed ash --level 5',
    'tower --pin shape=round --out tower.pdf',
    'tower --format png --out maps/',
  ],
  site: [
    'roll a dungeon, cave, tomb or other adventure site, from a profile code if one is given',
    'site',
    'site C564753-6-5',
    'site tomb',
    'site "A??5???" --out tomb.html',
    'site --where "profile.hoard>=12"',
  ],
  city: [
    'roll a city',
    'city --population 12000 --harbor --out port.png',
    'city --seed ash --layer night --out night.svg',
    'city --player --out handout.pdf',
  ],
  region: [
    'roll a region of cities, sites and towers',
    'region --radius 4 --out region.png',
    'region --out gazetteer.pdf',
  ],
};

export function registerPlace(name: KindName): (program: Command) => void {
  return (program) => {
    const [about, ...examples] = HELP[name];
    const { code, ...specs } = KIND_OPTIONS[name];
    const command = program.command(name).description(about);
    if (code) command.argument('[code...]', `${code.about}; or a sort, such as tomb`);
    if (specs.harbor) command.addOption(new Option('--harbour').hideHelp().implies({ harbor: true }));
    addOptionFlags(command, specs);
    addOutputFlags(addRollFlags(command))
      .option('--where <test>', 'only results that pass, such as "profile.hoard>=12"; repeatable', repeated)
      .addOption(
        flag('--tries <n>', { type: 'integer', min: 1, max: 1e12, about: 'seeds to try for each result of --where' }),
      );
    withExamples(command, ...examples).action(() =>
      rollPlaces(name, { ...command.opts<PlaceFlags>(), ...codeOrSort(command.args.join('')) }),
    );
  };
}

function codeOrSort(typed: string): { code: string } | { sort: string } {
  return SITE_THEMES.some((sort) => sort === typed.toLowerCase()) ? { sort: typed } : { code: typed };
}

async function rollPlaces(name: KindName, flags: PlaceFlags): Promise<void> {
  const standsAlone = flags.open === undefined && !flags.places && !flags.where;
  const [kind, book] = await Promise.all([loadKind(name), bookFor(flags, [], standsAlone ? name : undefined)]);
  const { count = 1, where, tries, explain } = flags;
  const given: Record<string, unknown> = { ...flags, map: flags.map === false ? false : undefined };
  const options = Object.fromEntries(Object.keys(kind.options).map((option) => [option, given[option]]));
  const request = { seed: seedOf(flags), options, pins: pinsOf(flags), explain };
  const isText = (flags.format ?? (flags.out === undefined && 'text')) === 'text';
  const roll = kind.keyNeedsNoMap && isText && options.map !== false && !explain ? rollWithoutPlans : rollPlace;
  function* rolled(): Generator<Place> {
    for (let index = 0; index < count; index++)
      yield roll(kind, { ...request, seed: nthSeed(request.seed, index), lenient: index > 0 }, book);
  }
  const places = where
    ? (await import('../searching.ts')).foundPlaces(kind, { ...request, where, tries }, book, count)
    : rolled();
  await writePlaces(places, book, flags);
  const seedShown = flags.out === undefined && !flags.player && flags.format !== 'svg' && flags.format !== 'png';
  if (flags.seed === undefined && !seedShown) console.error(`Seed: ${request.seed}`);
}

/** Plans take longer than all the rest, and text does not show them. */
function rollWithoutPlans(kind: Kind, request: Request, book: Rulebook): Place {
  const place = rollPlace(kind, { ...request, options: { ...request.options, map: false } }, book);
  delete place.recipe.options.map;
  return place;
}
