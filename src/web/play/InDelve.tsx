import type { VNode } from 'preact';
import { centreOf } from '../../geometry/polygon.ts';
import { services } from '../client.ts';
import { shownMap, useMapOverlay } from '../map/hooks.ts';
import { leavingDeeds } from '../region/deeds.ts';
import { units } from '../settings.ts';
import { choose, chosen, revision } from '../state.ts';
import { Blocks } from '../ui/Blocks.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { RoomState } from '../worker/services/play-delve.ts';
import type { Table } from '../worker/services/play.ts';
import { Recent } from './Entries.tsx';
import { openingDeed } from './openings.ts';
import { deedOf, Stage } from './Stage.tsx';
import { Token } from './Token.tsx';

export default function InDelve({ table }: { table: Table }): VNode | null {
  const picked = chosen.value.id;
  const here = useAnswer(() => services.playDelve.here(picked, units.value), [picked, revision.value, units.value]);
  const map = shownMap.value;
  useMapOverlay(
    (zoom) => here?.rooms.filter((room) => room.map === map).map((room) => roomMarks(room, zoom)),
    [here, map],
  );
  if (!here) return null;
  const { offers, foes, key, note, openings } = here;
  // The key has the words to read aloud already, and the panel's head has the room's name.
  const recent = table.recent
    .map((entry) =>
      key.length > 0 ? { ...entry, blocks: entry.blocks.filter(({ type }) => type !== 'blockquote') } : entry,
    )
    .filter(({ title, blocks }) => blocks.length > 0 || title !== table.standing?.where);
  return (
    <Stage
      turn={table.recent[0]?.step}
      deeds={[...offers.map(deedOf), ...openings.map(openingDeed), ...leavingDeeds()]}
    >
      <Recent entries={recent} />
      {foes.length > 0 && <Blocks blocks={foes} />}
      {key.length > 0 && (
        <section class="play-key">
          <h3 class="caption">Key</h3>
          <Blocks blocks={key} onLink={choose} />
          {note && <p class="note">{note}</p>}
        </section>
      )}
    </Stage>
  );
}

/** What the players have not seen is veiled, and a room with nobody and nothing left in it is ticked. */
function roomMarks({ outline, state, here }: RoomState, zoom: number): VNode | false {
  const [x, y] = centreOf(outline);
  if (here) return <Token at={[x, y - 2]} zoom={zoom} />;
  if (state === 'unseen') return <polygon class="veil" points={outline.join(' ')} />;
  return (
    state === 'done' && (
      <path class="tick" transform={`translate(${x + 2.5} ${y}) scale(${1 / zoom})`} d="M0 0l4 5 8-11" />
    )
  );
}
