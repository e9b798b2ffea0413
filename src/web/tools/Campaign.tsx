import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { downloadCampaign, importFile } from '../keeping.ts';
import { offerUndo, showPlace } from '../navigation.ts';
import { desk, dialog, placeId } from '../state.ts';
import { Button, Field, FileButton } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { attempt, report } from '../work.ts';
import type { PlaceSummary } from '../worker/desk.ts';
import type { Shelved } from '../worker/store.ts';

const close = (): void => void (dialog.value = undefined);

export default function Campaign(): VNode {
  const { name, places } = desk.value;
  const kept = places.filter((place) => place.kept);
  const [typed, setTyped] = useState<string>();
  const rename = async (text: string): Promise<void> => {
    await services.campaigns.rename(text).catch(report);
    setTyped(undefined);
  };
  return (
    <div class="stack">
      <Field label="Name">
        <input
          value={typed ?? name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => void rename(currentTarget.value)}
        />
      </Field>
      {kept.length === 0 && (
        <p class="aside">No places yet. A place joins the campaign when you press Keep, or change anything in it.</p>
      )}
      <PlaceList places={kept} />
      <div class="line">
        <Button icon="download" label="Download" onClick={downloadCampaign} />
        <FileButton
          label="Open a file"
          accept=".json,application/json"
          onFile={async (file) => (await importFile(file)) && close()}
        />
        <Button icon="region" label="New campaign" onClick={() => (dialog.value = 'new-campaign')} />
        <Button
          icon="plus"
          label="Empty campaign"
          onClick={() => attempt('Starting', () => services.campaigns.start('New campaign'))}
        />
      </div>
      <small>
        Campaigns are saved in this browser as you go. Download one to back it up, or to take it to another machine.
      </small>
      <Shelf />
    </div>
  );
}

/** The places that the place `under` opens into, or those that stand alone. */
function PlaceList({ places, under }: { places: PlaceSummary[]; under?: string }): VNode | null {
  const parentOf = ({ parent }: PlaceSummary): string | undefined => places.find(({ id }) => id === parent?.place)?.id;
  const listed = places.filter((place) => parentOf(place) === under);
  if (listed.length === 0) return null;

  async function remove({ id, name }: PlaceSummary): Promise<void> {
    await services.places.remove(id);
    offerUndo(`Deleted ${name}.`, 'delete');
  }

  return (
    <ul class="shelf">
      {listed.map((place) => (
        <li key={place.id}>
          <div class="shelf-row">
            <button
              type="button"
              class="row"
              aria-current={place.id === placeId.value}
              onClick={() => {
                close();
                showPlace(place.id);
              }}
            >
              <Icon name={place.kind} />
              <span class="row-title">
                <span class="row-name">{place.name}</span> <span class="tagline">{place.kind}</span>
              </span>
            </button>
            <Button look="icon" icon="trash" label={`Delete ${place.name}`} onClick={() => remove(place)} />
          </div>
          <PlaceList places={places} under={place.id} />
        </li>
      ))}
    </ul>
  );
}

function Shelf(): VNode | null {
  const { id: open, save, revision } = desk.value;
  const [changes, setChanges] = useState(0);
  const shelf = useAnswer(() => services.campaigns.shelf(), [open, save, revision, changes]) ?? [];
  const act = (work: () => Promise<void>) => async () => {
    await attempt('Opening the shelf', work);
    setChanges((count) => count + 1);
  };
  const erase = async ({ id, name }: Shelved): Promise<void> => {
    if (confirm(`Erase ${name} for good? This cannot be undone.`)) await services.campaigns.erase(id);
  };
  if (shelf.length === 0) return null;
  return (
    <section>
      <h3 class="caption">Campaigns in this browser</h3>
      <ul class="shelf">
        {shelf.map((one) => (
          <li key={one.id} class="shelf-row">
            <button
              type="button"
              class="row"
              disabled={one.deleted}
              aria-current={one.id === open}
              onClick={one.id === open ? close : act(() => services.campaigns.open(one.id))}
            >
              <Icon name="book" />
              <span class="row-title">
                <span class="row-name">{one.name}</span>{' '}
                <span class="tagline">
                  {counted(one.placeIds.length, 'place')},{' '}
                  {one.deleted
                    ? 'deleted'
                    : new Date(one.usedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
                </span>
              </span>
            </button>
            {one.deleted ? (
              <>
                <Button
                  look="quiet"
                  label="Restore"
                  onClick={act(() => services.campaigns.setDeleted(one.id, false))}
                />
                <Button look="quiet" label="Erase" onClick={act(() => erase(one))} />
              </>
            ) : (
              <Button
                look="icon"
                icon="trash"
                label={`Delete the campaign ${one.name}`}
                onClick={act(() => services.campaigns.setDeleted(one.id, true))}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
