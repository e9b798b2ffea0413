// The key: one section at a time, or what a search finds.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { services } from '../client.ts';
import { turnTo } from '../navigation.ts';
import { units } from '../settings.ts';
import { chosen, place, revision, sheetSize } from '../state.ts';
import { Icon } from '../ui/Icon.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { Page, RowTitle } from './Page.tsx';

export function Key(): VNode {
  const [placeId, choice] = [place.value?.id, chosen.value];
  // A search and a page number each last until something else is chosen.
  const [typed, setTyped] = useState({ text: '', during: choice });
  const [turned, setTurned] = useState({ from: 0, during: choice });
  const from = turned.during === choice ? turned.from : 0;
  const page = useAnswer(
    () =>
      placeId
        ? services.key.page(placeId, choice.id, units.value, from).then((found) => ({ ...found, choice }))
        : undefined,
    [placeId, choice, units.value, from, revision.value],
  );
  // What was found stays until the page chosen from it has come, so that the page before never shows in between.
  const query = typed.during === choice || typed.during === page?.choice ? typed.text : '';
  return (
    <>
      <div class="search" role="search">
        <Icon name="search" />
        <input
          id="search"
          type="search"
          aria-label="Search this place"
          placeholder="Search by name or contents"
          autocomplete="off"
          value={query}
          onFocus={() => sheetSize.value === 'low' && (sheetSize.value = 'half')}
          onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, during: choice })}
          onKeyDown={({ key }) => key === 'Enter' && document.querySelector<HTMLElement>('.hits button')?.click()}
        />
      </div>
      {placeId && query.trim() ? (
        <Hits placeId={placeId} query={query} />
      ) : (
        page && <Page page={page} onTurn={(start) => setTurned({ from: start, during: choice })} />
      )}
    </>
  );
}

function Hits({ placeId, query }: { placeId: string; query: string }): VNode | null {
  const [stint, setStint] = useState(0);
  const found = useAnswer(
    () => services.key.search(placeId, query, units.value),
    [placeId, query, revision.value, stint],
  );
  useLayoutEffect(() => {
    if (found?.unfinished) setStint(stint + 1);
  }, [found]);
  if (!found) return null;
  const { hits, more, unfinished } = found;
  const count = more ? `The first ${hits.length} found` : `${hits.length} found`;
  return (
    <div class="leaf hits" aria-busy={unfinished}>
      <p class="caption" role="status">
        {unfinished ? `${count} so far…` : hits.length === 0 ? 'Nothing here matches' : count}
      </p>
      <ul class="rows">
        {hits.map((hit) => (
          <li key={hit.id}>
            <button type="button" class="row" onClick={() => void turnTo(hit.id)}>
              <RowTitle heading={{ ...hit, tagline: hit.under ?? hit.tagline }} />
              {hit.excerpt && <span class="excerpt">{hit.excerpt}</span>}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
