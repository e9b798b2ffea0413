// A browser's own Print command gives no time to ask the worker, so the pages of a place are made ready beforehand.
import { effect } from '@preact/signals';
import { h, render, type VNode } from 'preact';
import { services } from '../client.ts';
import { units } from '../settings.ts';
import { place, revision } from '../state.ts';
import { Blocks } from '../ui/Blocks.tsx';
import { attempt } from '../work.ts';
import type { PrintedSection } from '../worker/services/print.ts';

const IDLE_MS = 2500;
/** A larger key is made ready only when the app's own Print is used. Otherwise what is on screen is printed. */
const MOST_UNASKED = 900;

let ready: { stamp: string; pages?: string } | undefined;

const stampNow = (): string => `${place.value?.id} ${revision.value} ${units.value}`;

async function prepare(most: number): Promise<boolean> {
  const [stamp, id] = [stampNow(), place.value?.id];
  if (id && !(ready?.stamp === stamp && ready.pages))
    ready = { stamp, pages: await services.print.pages(id, units.value, most) };
  return true;
}

export async function printWhole(): Promise<void> {
  if (await attempt('Setting the pages', () => prepare(Infinity))) print();
}

export function keepPrintReady(): void {
  effect(() => {
    stampNow();
    // A failure here is shown if the GM does print.
    const timer = setTimeout(() => void prepare(MOST_UNASKED).catch(console.warn), IDLE_MS);
    return () => clearTimeout(timer);
  });
  const paper = document.getElementById('print')!;
  addEventListener('beforeprint', () => {
    if (ready?.pages && ready.stamp === stampNow())
      render(<Printed section={JSON.parse(ready.pages) as PrintedSection} depth={1} />, paper);
  });
  addEventListener('afterprint', () => render(null, paper));
}

function Printed({ section, depth }: { section: PrintedSection; depth: number }): VNode {
  const { mark, title, tagline, svg, blocks, sections, entry } = section;
  return (
    <section class={svg ? 'mapped' : entry ? 'entry' : undefined}>
      {h(
        `h${Math.min(6, depth)}`,
        null,
        mark ? `${mark}. ${title} ` : `${title} `,
        tagline && <span class="tagline">{tagline}</span>,
      )}
      {svg && <figure dangerouslySetInnerHTML={{ __html: svg }} />}
      <Blocks blocks={blocks} />
      {sections.map((inner) => (
        <Printed section={inner} depth={depth + 1} />
      ))}
    </section>
  );
}
