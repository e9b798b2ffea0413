import type { VNode } from 'preact';
import { units } from '../settings.ts';
import { services } from '../client.ts';
import { chosen, desk, place, revision } from '../state.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Lazy } from '../ui/Lazy.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { Table } from '../worker/services/play.ts';
import { act, follow, page, pending } from './acting.ts';
import { openPlayersWindow } from './broadcast.ts';
import DiceBox from './DiceBox.tsx';
import { Recent } from './Entries.tsx';
import { PLAY_BY_KIND } from './kinds.ts';
import { Log } from './Log.tsx';
import { Party } from './Party.tsx';
import { RealDice } from './RealDice.tsx';
import { Stage } from './Stage.tsx';
import { Time } from './Time.tsx';
import './play.css';

export default function Play(): VNode | null {
  const table = useAnswer(() => services.play.table(units.value), [revision.value, units.value]);
  if (!table) return null;
  const { standing, clock, night, rain } = table;
  const tab = (id: typeof page.value, icon: IconName, label: string): VNode => (
    <button
      type="button"
      aria-pressed={page.value === id}
      onClick={() => {
        pending.value = undefined;
        page.value = id;
      }}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="play">
      <header class="play-head">
        <h2>{standing?.where ?? 'Play'}</h2>
        <p class="play-clock">{`${clock}${night ? ', night' : ''}${rain ? ', rain' : ''}`}</p>
        {standing && <p class="play-facts">{standing.facts.join(' · ')}</p>}
      </header>
      {/* It stays, unseen, behind the other pages, and with it the party and its routes on the map. */}
      <div class="play-now" hidden={page.value !== 'now' || !!pending.value}>
        <Now table={table} />
      </div>
      {pending.value ? <RealDice {...pending.value} /> : <Page table={table} />}
      <nav class="play-nav" aria-label="Play">
        {tab('now', 'play', 'Now')}
        {tab('time', 'hourglass', 'Time')}
        {tab('party', 'people', 'Party')}
        {tab('log', 'note', 'Log')}
        {tab('dice', 'die', 'Dice')}
        <button type="button" aria-label="Open the players’ window" onClick={openPlayersWindow}>
          <Icon name="screen" />
          Players
        </button>
      </nav>
    </div>
  );
}

function Page({ table }: { table: Table }): VNode | null {
  if (page.value === 'now') return null;
  if (page.value === 'time') return <Time table={table} />;
  if (page.value === 'party') return <Party table={table} />;
  if (page.value === 'log') return <Log table={table} />;
  return (
    <Stage>
      <DiceBox />
    </Stage>
  );
}

function Now({ table }: { table: Table }): VNode {
  const shown = place.value;
  const kind = shown && shown.id === table.at?.place && PLAY_BY_KIND[shown.kind];
  return kind ? <Lazy key={shown.id} from={kind} props={{ table }} /> : <Elsewhere table={table} />;
}

/** The GM is looking at a place where the party is not. */
function Elsewhere({ table: { at, party, recent } }: { table: Table }): VNode {
  const shown = place.value;
  const theirs = desk.value.places.find(({ id }) => id === at?.place);
  const bring = async (): Promise<unknown> => {
    const street = shown!.kind === 'city' ? await services.playCity.streetOf(shown!.id, chosen.peek().id) : undefined;
    return act({ do: 'arrive', place: shown!.id, spot: street?.id });
  };
  return (
    <Stage
      deeds={[
        party.length === 0 && !at && { label: 'Name the party', run: () => (page.value = 'party') },
        shown &&
          shown !== theirs && { label: at ? 'Bring the party here' : 'Start here', detail: shown.name, run: bring },
        theirs && shown !== theirs && { label: 'Back to the party', detail: theirs.name, run: () => follow(at) },
      ]}
    >
      <p class="aside">
        {theirs
          ? `The party is at ${theirs.name}. The players’ window stays with it, whatever you look at.`
          : 'Put the party in this place to walk its streets or explore its rooms. Each step is saved, and can be undone.'}
      </p>
      <Recent entries={recent} />
    </Stage>
  );
}
