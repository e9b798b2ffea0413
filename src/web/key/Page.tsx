import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../base/grammar.ts';
import { enter, showPlace, turnTo } from '../navigation.ts';
import { REGION_LINK } from '../region/links.ts';
import { choose, desk, place, sheetSize } from '../state.ts';
import { DRAWERS } from '../tools.ts';
import { Blocks } from '../ui/Blocks.tsx';
import { Button, Pager } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Lazy } from '../ui/Lazy.tsx';
import type { Heading, KeyPage, Passage } from '../worker/services/key.ts';

/** The drawer that is open. It stays open from page to page. */
export const drawerId = signal<string | undefined>(undefined);

const numbered = ({ mark, title }: Heading): string => (mark ? `${mark} ${title}` : title);

/** A link leads to a section of this key, or of the key of the region that this place stands in. */
function follow(id: string): unknown {
  const region = place.peek()?.parent?.place;
  return region && id.startsWith(REGION_LINK) ? showPlace(region, id.slice(REGION_LINK.length)) : turnTo(id);
}

export function Page({ page, onTurn }: { page: KeyPage; onTurn: (from: number) => void }): VNode {
  const { placeId, id, title, mark, tagline, blocks, note, within, paging, openings, previous, next } = page;
  const leaf = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    leaf.current!.scrollTop = 0;
    // Whatever led here has gone with the last page, so the keyboard starts again from the new title.
    const { activeElement, body } = document;
    const lost = activeElement === body || activeElement?.matches('#search, .mention, .leaf .row');
    if (lost && page.trail.length > 0) leaf.current!.querySelector('h2')!.focus({ preventScroll: true });
  }, [placeId, id]);

  return (
    <article class="leaf" ref={leaf} tabIndex={-1} aria-label={title}>
      <Trail page={page} />
      <header>
        <h2 tabIndex={-1}>
          {mark && <span class="mark">{mark}</span>} {title}
        </h2>
        {tagline && <p class="tagline">{tagline}</p>}
      </header>
      <Drawers page={page} />
      {note && drawerId.value !== 'note' && <p class="note">{note}</p>}
      <Noted rows={page.noted} key={placeId} />
      {openings.map((opening) => (
        <Button
          key={opening.id}
          class="way-in"
          icon={opening.kind}
          label={`Open ${opening.name}`}
          onClick={() => enter(opening.id)}
        />
      ))}
      {within.length === 0 && <Pager {...paging} onTurn={onTurn} />}
      <Blocks blocks={blocks} onLink={follow} />
      {within.length > 0 && (
        <nav aria-label={`Within ${title}`} class="within">
          <Pager {...paging} onTurn={onTurn} />
          <ul class="rows">
            {within.map((row) => (
              <Row key={row.id} row={row} />
            ))}
          </ul>
        </nav>
      )}
      <div class="neighbours">
        {previous && <Button look="quiet" icon="left" label={numbered(previous)} onClick={() => choose(previous.id)} />}
        {next && (
          <Button look="quiet" icon="right" class="onward" label={numbered(next)} onClick={() => choose(next.id)} />
        )}
      </div>
    </article>
  );
}

/** The way back out: the place that opens into this one, then the sections that hold this page. */
function Trail({ page }: { page: KeyPage }): VNode | null {
  const from = place.value?.parent;
  const outer = desk.value.places.find(({ id }) => id === from?.place);
  if (!outer && page.trail.length === 0) return null;
  return (
    <nav class="trail" aria-label="Trail">
      {outer && (
        <button type="button" onClick={() => showPlace(outer.id, outer.kind === 'region' ? from?.opening : undefined)}>
          {outer.name}
        </button>
      )}
      {page.trail.map(({ id, title }) => (
        <button key={id} type="button" onClick={() => void turnTo(id)}>
          {title}
        </button>
      ))}
    </nav>
  );
}

function Drawers({ page }: { page: KeyPage }): VNode {
  // For a moment the page may be of a place that has just gone.
  const kind = desk.value.places.find(({ id }) => id === page.placeId)?.kind;
  const offered = DRAWERS.filter((drawer) => kind && (drawer.suits?.(kind, page) ?? true));
  const open = offered.find(({ id }) => id === drawerId.value);
  const toggle = (id: string): void => {
    drawerId.value = id === open?.id ? undefined : id;
    if (sheetSize.value === 'low') sheetSize.value = 'half';
  };
  return (
    <>
      <div class="drawer-handles">
        {offered.map(({ id, title, icon }) => (
          <Button
            key={id}
            look="quiet"
            icon={icon}
            label={title}
            pressed={id === open?.id}
            onClick={() => toggle(id)}
          />
        ))}
      </div>
      {open && (
        <section class="drawer" aria-label={open.title} key={`${page.placeId} ${page.id}`}>
          <Lazy from={open} props={{ page }} />
        </section>
      )}
    </>
  );
}

/** What the GM prepared, which would otherwise lie scattered over hundreds of pages. */
function Noted({ rows }: { rows: Passage[] }): VNode | null {
  const [open, setOpen] = useState(false);
  if (rows.length === 0) return null;
  return (
    <details class="noted" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{`Your notes on ${counted(rows.length, 'other page')}`}</summary>
      <ul class="rows">{open && rows.map((row) => <Row key={row.id} row={row} />)}</ul>
    </details>
  );
}

function Row({ row }: { row: Passage }): VNode {
  return (
    <li class={row.blocks.length > 0 ? 'in-full' : undefined}>
      <button type="button" class="row" onClick={() => void turnTo(row.id)}>
        <RowTitle heading={row} />
        <Icon name="right" />
      </button>
      {row.blocks.length > 0 && <Blocks blocks={row.blocks} onLink={follow} />}
      {row.note && <p class="note">{row.note}</p>}
    </li>
  );
}

export function RowTitle({ heading: { mark, title, tagline } }: { heading: Heading }): VNode {
  return (
    <span class="row-title">
      {mark && <span class="mark">{mark}</span>} <span class="row-name">{title}</span>{' '}
      {tagline && <span class="tagline">{tagline}</span>}
    </span>
  );
}
