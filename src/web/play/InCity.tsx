import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Going } from '../../campaign/play/actions.ts';
import { boxAround } from '../../geometry/box.ts';
import { HOUR } from '../../play/clock.ts';
import { services } from '../client.ts';
import { mainCamera, useMapOverlay, useMapPick } from '../map/hooks.ts';
import { leavingDeeds } from '../region/deeds.ts';
import { units } from '../settings.ts';
import { choose, chosen, panel, placeId, revision } from '../state.ts';
import { Blocks } from '../ui/Blocks.tsx';
import { Button, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { report } from '../work.ts';
import type { CityTable, Way } from '../worker/services/play-city.ts';
import type { Table } from '../worker/services/play.ts';
import { page } from './acting.ts';
import { Ask } from './Ask.tsx';
import { Recent } from './Entries.tsx';
import { openingDeed } from './openings.ts';
import { deedOf, Deeds, Stage, type Deed } from './Stage.tsx';
import { Token } from './Token.tsx';

/** `step` is the log's last when it was chosen: until another is taken, the routes are what the GM is reading. */
const destination = signal<{ place: string; id: string; name: string; step?: number } | undefined>(undefined);
const manner = signal<Pick<Going, 'sewer' | 'cart' | 'alone'>>({});
/** A street chosen in the key becomes the destination, once. */
let heeded: unknown;

export default function InCity({ table }: { table: Table }): VNode | null {
  const [asking, setAsking] = useState(false);
  const [listing, setListing] = useState(false);
  const step = table.recent[0]?.step;
  const here = useAnswer(() => services.playCity.here(units.value), [revision.value, units.value]);
  const goal =
    destination.value?.place === placeId.value && destination.value.id !== table.at?.spot && destination.value;
  const going = goal ? { ...manner.value, sewer: manner.value.sewer && here?.hasSewers, to: goal.id } : undefined;
  const found = useAnswer(
    async () => going && services.playCity.ways(going, units.value),
    [JSON.stringify(going), revision.value, units.value],
  );
  const ways = (going && found?.ways) || [];

  const aim = async (id: string): Promise<void> => {
    const street = await services.playCity.streetOf(placeId.peek(), id).catch(report);
    if (!street || street.id === table.at?.spot) return;
    page.value = 'now';
    destination.value = { place: placeId.peek(), ...street, step };
    setAsking(false);
    setListing(false);
  };
  useEffect(() => {
    if (heeded !== chosen.value) void aim((heeded = chosen.value).id);
  }, [chosen.value]);
  useEffect(() => {
    if (destination.peek()?.id === table.at?.spot) destination.value = undefined;
  }, [table.at?.spot]);
  useEffect(() => setAsking(false), [step]);
  useMapPick((id) => {
    if (id !== undefined) void aim(id);
    return true;
  });
  useRoutesOnMap(here, ways);
  if (!here) return null;
  if (asking && here.informant) return <Ask table={table} informant={here.informant} onDone={() => setAsking(false)} />;
  if (listing) {
    return (
      <Stage turn="list" deeds={[{ label: 'Back', plain: true, run: () => setListing(false) }]}>
        <p class="aside">Tap any street or house on the map, find one in the key, or choose one of these.</p>
        <Deeds deeds={here.haunts.map(({ id, name }) => ({ label: name, run: () => aim(id) }))} />
      </Stage>
    );
  }

  const planning = goal && goal.step === step;
  const walks = ways.map(({ label, detail, safest }) =>
    deedOf({
      label: planning || ways.length > 1 ? label : 'Walk on',
      detail,
      action: { do: 'walk', ...going!, safest },
    }),
  );
  return (
    <Stage
      turn={`${step} ${goal && goal.id}`}
      deeds={[
        ...walks,
        here.informant ? { label: 'Ask', detail: here.informant, run: () => setAsking(true) } : undefined,
        !goal && { label: 'Go to…', detail: 'or tap the map', run: () => setListing(true) },
        ...stayDeeds(table, here, aim),
        ...here.openings.map(openingDeed),
        ...leavingDeeds(),
        goal &&
          deedOf({
            label: 'Skip the walk',
            detail: goal.name,
            action: { do: 'arrive', place: goal.place, spot: goal.id },
          }),
      ]}
    >
      {!planning && <Recent entries={table.recent} />}
      {!planning &&
        here.notes.map(({ id, about, text }) => (
          <p key={id} class="note">
            <strong>{about}.</strong> {text}
          </p>
        ))}
      {goal && <Whither goal={goal.name} ways={ways} hasSewers={here.hasSewers} />}
      <Refusal text={going && found?.refusal} />
    </Stage>
  );
}

function stayDeeds(
  { at, night, minutesOfLight }: Table,
  here: CityTable,
  aim: (id: string) => unknown,
): (Deed | false | undefined)[] {
  const { known, exposed, nearestInformant: nearest } = here;
  const linger = (detail: string, minutes: number): Deed =>
    deedOf({
      label: manner.value.alone ? 'Linger alone' : 'Linger',
      detail,
      action: { do: 'linger', minutes, alone: manner.value.alone },
    });
  const readKey = (): Promise<void> => {
    panel.value = 'key';
    return choose(at!.spot!, true);
  };
  return [
    linger('an hour', HOUR),
    nearest && {
      label: here.informant ? 'Next informant' : 'Find an informant',
      detail: nearest.name,
      run: () => aim(nearest.id),
    },
    { label: 'Read the key', detail: 'of this street', run: readKey },
    linger('ten minutes', 10),
    linger(night ? 'until dawn' : 'until dusk', minutesOfLight),
    known !== undefined &&
      deedOf({
        label: known ? 'Strangers again' : 'Known here',
        detail: 'to the gang',
        action: { do: 'mark', mark: 'known', off: known },
      }),
    exposed !== undefined &&
      deedOf({
        label: exposed ? 'Restore the front' : 'Expose the front',
        detail: 'for the players',
        action: { do: 'mark', mark: 'exposed', off: exposed },
      }),
  ];
}

function Whither({ goal, ways, hasSewers }: { goal: string; ways: Way[]; hasSewers: boolean }): VNode {
  const toggle = (name: keyof typeof manner.value, label: string, rulesOut?: string): VNode => (
    <Button
      label={label}
      pressed={manner.value[name] === true}
      onClick={() =>
        (manner.value = { ...manner.value, ...(rulesOut && { [rulesOut]: false }), [name]: !manner.value[name] })
      }
    />
  );
  return (
    <section class="whither stack">
      <div class="line spread">
        <h3>{`To ${goal}`}</h3>
        <Button look="icon" icon="close" label="Stay here" onClick={() => (destination.value = undefined)} />
      </div>
      <div class="line">
        {hasSewers && toggle('sewer', 'By the sewers', 'cart')}
        {toggle('cart', 'With a cart', 'sewer')}
        {toggle('alone', 'Alone')}
      </div>
      {ways.map(({ label, blocks }, index) => (
        <div class={index === 0 ? 'way' : 'way other'}>
          <span class="caption">{ways.length > 1 ? label : 'Shortest and safest'}</span>
          <Blocks blocks={blocks} />
        </div>
      ))}
    </section>
  );
}

function useRoutesOnMap(here: CityTable | undefined, ways: Way[]): void {
  const lines = ways.map(({ line }) => line.join(' '));
  useMapOverlay(
    (zoom) => [
      lines.map((points) => <polyline class="route-bed" points={points} stroke-width={10 / zoom} />),
      lines.map((points, index) => (
        <polyline
          class={index === 0 ? 'route' : 'route other'}
          points={points}
          stroke-width={5 / zoom}
          stroke-dasharray={index === 0 ? undefined : `${1 / zoom} ${8 / zoom}`}
        />
      )),
      here && <Token at={here.token} zoom={zoom} />,
    ],
    [here, lines.join()],
  );
  useEffect(() => {
    const points = [...(here ? [here.token] : []), ...ways.flatMap(({ line }) => line)];
    const [width, height] = mainCamera.size.peek();
    const hidden = points
      .map((point) => mainCamera.view.peek().apply(point))
      .some(([x, y]) => x < 0 || y < 30 || x > width || y > height);
    if (hidden) mainCamera.visit(boxAround(points, 60));
  }, [String(here?.token), lines.join()]);
}
