// Names the land's features, and sums up each hex.
import { cached, maxBy, sum, times } from '../base/lists.ts';
import { isWater, TERRAINS, type Terrain } from '../pack/region-terms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import { allHexes, hexAt, hexNumber } from './hexes.ts';
import { findFeatures, type Find } from './land/features.ts';
import { groundOf } from './land/ground.ts';
import type { Hex, Land, Region } from './model.ts';
import { cultureAt, rollFreshName } from './names.ts';

type Frame = Pick<Region, 'radius' | 'hexMiles' | 'peoples' | 'form' | 'climate'>;

/** A hex with less land than this is a hex of water. */
const LEAST_LAND = 0.14;
/** Rough country marks a hex more than its area would. */
const PROMINENCE: Partial<Record<Terrain, number>> = { mountains: 2.2, marsh: 1.5, forest: 1.2 };
/** A feature that covers less of a hex than this is not listed in it. */
const LEAST_SHARE = 0.05;

export function surveyLand(roller: Roller, frame: Frame, bare: Land): { land: Land; hexes: Hex[] } {
  const { grid } = groundOf(bare);
  const finds = findFeatures(bare);
  const hexOf = times(grid.size, (cell) => hexAt(frame, grid.pointOf(cell)));
  const cellsOf = Map.groupBy(hexOf.keys(), (cell) => hexOf[cell]);

  const listed = new Map<string, { id: string; share: number }[]>();
  for (const { id, sort, cells } of finds) {
    for (const [hex, inside] of Map.groupBy(cells, (cell) => hexOf[cell])) {
      const share = sort === 'river' ? LEAST_SHARE : inside.length / cellsOf.get(hex)!.length;
      if (hex && share >= LEAST_SHARE) cached(listed, hex, () => []).push({ id, share });
    }
  }
  const used = new Set<Row>();
  const hexes = allHexes(frame).map((id): Hex => {
    const terrain = chiefTerrain(bare, cellsOf.get(id) ?? []);
    const features = (listed.get(id) ?? []).sort((a, b) => b.share - a.share).map((feature) => feature.id);
    const tags = [terrain, isWater(terrain) ? 'water' : 'land', frame.climate];
    return {
      id,
      terrain,
      features,
      sight: roller.at('hexes', hexNumber(id)).text('sight', 'region.sight', { tags, used }),
    };
  });
  return { land: named(roller, frame, bare, finds), hexes };
}

function chiefTerrain(land: Land, cells: number[]): Terrain {
  const ground = groundOf(land);
  const covered = Map.groupBy(cells, (cell) => ground.terrainOf(cell));
  const count = (terrain: Terrain): number => covered.get(terrain)?.length ?? 0;
  const afloat = sum(TERRAINS.filter(isWater), count) > cells.length * (1 - LEAST_LAND);
  return maxBy(
    TERRAINS.filter((terrain) => isWater(terrain) === afloat),
    (terrain) => count(terrain) * (PROMINENCE[terrain] ?? 1),
  )!;
}

function named(roller: Roller, frame: Frame, land: Land, finds: Find[]): Land {
  const taken = new Set<string>();
  const rivers = new Map(finds.map(({ course, id }) => [course, id]));
  const features = finds.map(({ id, sort, size, hearts }) => {
    const tags = [sort, `in-${frame.form}`, frame.climate, cultureAt(frame, hearts[0]!)];
    return {
      id,
      name: rollFreshName(roller.at('features', id), 'region.feature-name', taken, { tags }),
      sort,
      size,
      hearts,
    };
  });
  const streams = land.streams.map((course) =>
    rivers.has(course) ? { ...course, river: rivers.get(course) } : course,
  );
  return { ...land, features, streams };
}
