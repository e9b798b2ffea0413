import type { Pack, PackSection } from '../pack/types.ts';
import type { KindName } from '../place/model.ts';

type Loading = Promise<{ section: PackSection }>;

const everyKind = (): Loading[] => [
  import('../pack/built/sections/creatures.ts'),
  import('../pack/built/sections/people.ts'),
];

/** Reading the whole pack takes longer than rolling a tower, and would hold up the app's first map. */
const ENOUGH: Partial<Record<KindName, () => Loading[]>> = {
  city: () => [...everyKind(), import('../pack/built/sections/city.ts')],
  tower: () => [
    ...everyKind(),
    import('../pack/built/sections/tower.ts'),
    import('../pack/built/sections/traps.ts'),
    import('../pack/built/sections/treasure.ts'),
  ],
};

/** The built-in rules that lie under `packs`: all, or enough to roll and show one `kind`. A GM's rows may call any table. */
export async function loadSections(packs: readonly Pack[], kind?: KindName): Promise<PackSection[]> {
  const loading = kind && packs.length === 0 ? ENOUGH[kind]?.() : undefined;
  if (!loading) return (await import('../pack/built/sections.ts')).sections;
  return (await Promise.all(loading)).map(({ section }) => section);
}
