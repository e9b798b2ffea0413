import type { Command } from 'commander';
import { nthSeed } from '../../base/readable-seed.ts';
import { KIND_OPTIONS, loadKind } from '../../catalog/kinds.ts';
import type { KindName } from '../../place/model.ts';
import { present, type Presentation } from '../../place/present.ts';
import { rollPlace } from '../../place/roll.ts';
import { addOptionFlags, addRollFlags, pinsOf, seedOf, withExamples, type RollFlags } from '../flags.ts';
import { addOutputFlags, writePlaces, type OutputFlags } from '../output.ts';
import { bookFor } from '../packs.ts';

type PlaceFlags = RollFlags & OutputFlags & Record<string, unknown>;

const HELP: Record<KindName, [about: string, ...examples: string[]]> = {
  tower: [
    'roll an abandoned tower',
    'tower --seed ash --level 5',
    'tower --pin shape=round --out tower.pdf',
    'tower --format png --out maps/',
  ],
  site: [
    'roll an adventure site, from a profile code if one is given',
    'site',
    'site C564753-6-5',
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

export function register(program: Command): void {
  for (const [name, [about, ...examples]] of Object.entries(HELP) as [KindName, string[]][]) {
    const { code, ...specs } = KIND_OPTIONS[name];
    const command = program.command(name).description(about!);
    if (code) command.argument('[code...]', code.about);
    addOptionFlags(addOutputFlags(addRollFlags(command)), specs);
    withExamples(command, ...examples).action(() =>
      rollPlaces(name, { ...command.opts<PlaceFlags>(), code: command.args.join('') }),
    );
  }
}

async function rollPlaces(name: KindName, flags: PlaceFlags): Promise<void> {
  const [kind, book] = await Promise.all([loadKind(name), bookFor(flags)]);
  const given: Record<string, unknown> = { ...flags, map: flags.map === false ? false : undefined };
  const options = Object.fromEntries(Object.keys(kind.options).map((option) => [option, given[option]]));
  const request = { options, pins: pinsOf(flags), explain: flags.explain };
  const first = seedOf(flags);
  function* views(): Generator<Presentation> {
    for (let index = 0; index < (flags.count ?? 1); index++) {
      const place = rollPlace(kind, { ...request, seed: nthSeed(first, index), lenient: index > 0 }, book);
      yield present(kind, place, { book, units: flags.units, players: flags.player ? {} : undefined });
    }
  }
  await writePlaces(views(), flags);
  if (flags.seed === undefined && (flags.out !== undefined || flags.player || !process.stdout.isTTY))
    console.error(`Seed: ${first}`);
}
