import type { Command } from 'commander';
import { blocks, field, mention } from '../../sheet/blocks.ts';
import type { Section } from '../../sheet/sheet.ts';
import { addRollFlags, withExamples, type RollFlags } from '../flags.ts';
import { addOutingFlags, outingOf, type OutingFlags } from '../outing.ts';
import { addResultFlags, rolledResults, writeResults, type ResultFlags } from '../results.ts';

type WalkFlags = RollFlags & ResultFlags & OutingFlags & { safest?: boolean; cart?: boolean; place?: string };

export function register(program: Command): void {
  const command = program
    .command('walk')
    .description('cross a saved city: the shortest and safest routes, and what happens on the way')
    .argument('<file>', 'a saved city, or a campaign with one')
    .argument('<from>', 'the name or id of a street, gate, landmark or inn')
    .argument('<to>', 'likewise')
    .option('--safest', 'walk the safest route, not the shortest')
    .option('--cart', 'with a cart, which keeps out of alleys')
    .option('--place <name>', 'which city of a campaign');
  withExamples(
    addResultFlags(addRollFlags(addOutingFlags(command))),
    'walk city.json gate-1 court-3',
    'walk city.json plaza-1 lane-9 --night --safest --class assassin --level 7',
  ).action(walk);
}

async function walk(file: string, from: string, to: string, flags: WalkFlags): Promise<void> {
  const [{ readCity }, { findRoutes, walkRoute }, { routeLine, stayBlocks, stayTagline }] = await Promise.all([
    import('../saved-city.ts'),
    import('../../play/city/routes.ts'),
    import('../../play/city/describe.ts'),
  ]);
  const { city, book, named } = await readCity(file, flags);
  const knownIn = flags.known ? city.streets.map(({ id }) => id) : [];
  const journey = { ...outingOf(flags), from, to, sewer: flags.sewer, cart: flags.cart, knownIn };
  const routes = findRoutes(city, journey, book);
  const taken = flags.safest ? 'safest' : 'shortest';
  const { legs } = routes[taken];
  const [shortest, safest] = [routeLine(routes.shortest), routeLine(routes.safest)];
  const streetAt = (index: number): string => mention({ id: legs.at(index)!.street });

  const results = rolledResults(flags, book, (roller) => {
    const stays = walkRoute(roller, city, routes[taken], journey);
    const describe = (): Section => ({
      id: 'walk',
      title: `${streetAt(0)} to ${streetAt(-1)}`,
      tagline: `the ${taken} way, by ${flags.night ? 'night' : 'day'}`,
      body: () =>
        shortest === safest
          ? [field('Shortest and safest', shortest)]
          : blocks(field('Shortest', shortest), field('Safest', safest)),
      sections: stays.map((stay, index) => ({
        id: `leg-${index + 1}`,
        title: streetAt(index),
        tagline: stayTagline(stay),
        entry: true,
        body: () => stayBlocks(stay),
      })),
    });
    return named({ data: { ...routes, taken, stays }, describe });
  });
  await writeResults(results, flags);
}
