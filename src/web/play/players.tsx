// The players' window. It opens no campaign, and knows only what its channel brings.
import { signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Moment } from '../../campaign/play/screen.ts';
import { boxAround } from '../../geometry/box.ts';
import { centreOf } from '../../geometry/polygon.ts';
import { services } from '../client.ts';
import { Camera } from '../map/camera.ts';
import { ScaleAndNorth } from '../map/Furniture.tsx';
import { MapView, Outline } from '../map/MapView.tsx';
import { theme, units } from '../settings.ts';
import { Button } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { Sight } from '../worker/services/screen.ts';
import { ANYONE, channelOf, HELLO, type Bulletin } from './channel.ts';
import { Token } from './Token.tsx';
import '../style/base.css';
import '../style/controls.css';
import './play.css';

/** In feet: how much of a city is kept in view around the party. */
const SURROUNDINGS = 250;

const camera = new Camera();
const now = signal<Moment | undefined>(undefined);
const channel = channelOf(decodeURIComponent(location.hash.slice(1)));
let reading = Promise.resolve();

async function read({ moment, view }: Bulletin): Promise<void> {
  if (view) await services.screen.hold(view);
  now.value = moment;
}

channel.addEventListener('message', ({ data }: MessageEvent<Bulletin | string>) => {
  if (data === ANYONE) channel.postMessage(HELLO);
  else if (typeof data !== 'string') reading = reading.then(() => read(data)).catch(console.error);
});
channel.postMessage(HELLO);

function Players(): VNode {
  const [layer, setLayer] = useState<string>();
  const moment = now.value;
  const sight = useAnswer(
    () => moment && services.screen.sight({ spot: moment.spot, layer, theme: theme.value }),
    [moment, layer, theme.value],
  );
  const layers = sight?.map?.layers ?? [];
  return (
    <main class="players">
      <div class="plate">
        {sight?.map ? (
          <PartyMap map={sight.map} name={sight.name} />
        ) : (
          <p class="curtain">{moment ? (sight?.name ?? 'On the road') : 'Waiting for the GM to open Play'}</p>
        )}
      </div>
      <footer>
        <h1>
          {sight?.where ?? sight?.name ?? 'Fellmark'} {sight?.where && <span class="tagline">{sight.name}</span>}
        </h1>
        {layers.length > 1 && (
          <select
            aria-label="Layer"
            value={layer ?? layers[0]!.id}
            onChange={({ currentTarget }) => setLayer(currentTarget.value)}
          >
            {layers.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </select>
        )}
        {document.fullscreenEnabled && (
          <Button
            look="icon"
            icon="fit"
            label="Full screen"
            onClick={() => document.documentElement.requestFullscreen()}
          />
        )}
        {moment && <p>{`${moment.clock}${moment.night ? ', night' : ''}${moment.rain ? ', rain' : ''}`}</p>}
      </footer>
    </main>
  );
}

function PartyMap({ map: { id, info, party, isCity }, name }: { map: NonNullable<Sight['map']>; name: string }): VNode {
  const [here] = party;
  useEffect(() => {
    if (here && isCity) camera.visit(boxAround(here.points, SURROUNDINGS));
  }, [here?.id, name]);
  const middle = here && (here.width === undefined ? centreOf(here.points) : here.points[here.points.length >> 1]!);
  return (
    <>
      <MapView
        map={info}
        ground={`${name} ${id}`}
        camera={camera}
        framing={isCity ? 'bleed' : 'tight'}
        overlay={(zoom) => [
          isCity && party.map((target) => <Outline target={target} zoom={zoom} />),
          middle && <Token at={middle} zoom={zoom / 1.4} />,
        ]}
      />
      <ScaleAndNorth map={info} camera={camera} units={units.value} />
    </>
  );
}

render(<Players />, document.getElementById('app')!);
