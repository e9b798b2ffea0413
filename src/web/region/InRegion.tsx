// The Play panel while the party is abroad in a region. The hex or place that is chosen is where it is bound.
import type { VNode } from 'preact';
import { services } from '../client.ts';
import { useMapOverlay } from '../map/hooks.ts';
import { Recent } from '../play/Entries.tsx';
import { deedOf, Stage } from '../play/Stage.tsx';
import { Token } from '../play/Token.tsx';
import { choose, chosen, placeId, revision } from '../state.ts';
import { useAnswer } from '../ui/use-answer.ts';
import type { Table } from '../worker/services/play.ts';

export default function InRegion({ table }: { table: Table }): VNode | null {
  const [regionId, goal] = [placeId.value, chosen.value.id];
  const outlook = useAnswer(() => services.region.outlook(regionId, goal), [regionId, goal, revision.value]);
  const path = outlook?.path ?? [];
  const points = path.join(' ');
  useMapOverlay(
    (zoom) => [
      <polyline class="route-bed" points={points} stroke-width={8 / zoom} />,
      <polyline class="route" points={points} stroke-width={4 / zoom} />,
      path[0] && <Token at={path[0]} zoom={zoom} />,
    ],
    [points],
  );
  if (!outlook) return null;
  return (
    <Stage turn={`${table.recent[0]?.step} ${goal}`} deeds={outlook.offers.map(deedOf)}>
      <Recent entries={table.recent} />
      <section class="whither stack">
        <select aria-label="Go to" value="" onChange={({ currentTarget }) => void choose(currentTarget.value)}>
          <option value="">Tap the map, or choose where to go</option>
          {outlook.leads.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        {outlook.way && <p>{outlook.way}</p>}
      </section>
    </Stage>
  );
}
