// Adds, moves and removes a region's places. Each waits for a spot to be chosen on the map.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../base/grammar.ts';
import type { Point } from '../../geometry/point.ts';
import { SORTS } from '../../pack/region-terms.ts';
import { services } from '../client.ts';
import { useMapPick } from '../map/hooks.ts';
import { offerUndo } from '../navigation.ts';
import { choose, desk, revision } from '../state.ts';
import { Button, Field, Refusal } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { messageOf } from '../work.ts';
import type { KeyPage } from '../worker/services/key.ts';

export default function EditMap({ page }: { page: KeyPage }): VNode {
  return page.openings.length > 0 ? <ChangePlace page={page} /> : <AddPlace regionId={page.placeId} />;
}

/** A button that makes the next click on the map do something. A spot that is refused can be chosen again. */
function OnTheMap({ label, onSpot }: { label: string; onSpot: (at: Point) => Promise<unknown> }): VNode {
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  function wait(on: boolean): void {
    setWaiting(on);
    setRefusal(undefined);
  }
  useMapPick((_, at) => {
    if (waiting)
      onSpot(at).then(
        () => wait(false),
        (error) => setRefusal(messageOf(error)),
      );
    return waiting;
  });
  return (
    <>
      <div class="line">
        <Button
          look={waiting ? 'plain' : 'primary'}
          label={waiting ? 'Cancel' : label}
          onClick={() => wait(!waiting)}
        />
        <span role="status">{waiting && 'Now choose the spot on the map.'}</span>
      </div>
      <Refusal text={refusal} />
    </>
  );
}

function AddPlace({ regionId }: { regionId: string }): VNode {
  const [what, setWhat] = useState<string>('village');
  const loose = desk.value.places.filter(({ kind, parent, kept }) => kind !== 'region' && !parent && kept);
  async function add(at: Point): Promise<void> {
    const sort = SORTS.find((known) => known === what);
    await choose(await services.region.add(regionId, sort ? { sort } : { existing: what.slice(1) }, at), true);
  }
  return (
    <div class="stack">
      <Field label="Add to the map">
        <select value={what} onChange={({ currentTarget }) => setWhat(currentTarget.value)}>
          <optgroup label="A new place">
            {SORTS.map((sort) => (
              <option key={sort} value={sort}>
                {capitalised(sort)}
              </option>
            ))}
          </optgroup>
          {loose.length > 0 && (
            <optgroup label="From this campaign">
              {loose.map(({ id, name, kind }) => (
                <option key={id} value={`#${id}`}>{`${name} (${kind})`}</option>
              ))}
            </optgroup>
          )}
        </select>
      </Field>
      <OnTheMap label="Add it" onSpot={add} />
    </div>
  );
}

function ChangePlace({ page: { placeId, id, title } }: { page: KeyPage }): VNode {
  const known = useAnswer(() => services.region.isKnown(placeId, id), [placeId, id, revision.value]);
  async function remove(): Promise<void> {
    await services.region.remove(placeId, id);
    offerUndo(`Took ${title} off the map.`, 'remove');
  }
  return (
    <div class="stack">
      <OnTheMap label="Move it" onSpot={(at) => services.region.move(placeId, id, at)} />
      <div class="line">
        <Button icon="trash" label="Remove it" onClick={remove} />
        {known === false ? (
          <Button label="Tell the players of it" onClick={() => services.region.tell(placeId, id)} />
        ) : (
          known && <small>It is on the players’ map.</small>
        )}
      </div>
    </div>
  );
}
