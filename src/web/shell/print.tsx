// A browser's own Print command gives no time to ask the worker, so the pages of a place are made ready beforehand.
import { effect } from '@preact/signals';
import { h, render, type VNode } from 'preact';
import { services } from '../client.ts';
import { units } from '../settings.ts';
import { place, revision } from '../state.ts';
import { Blocks } from '../ui/Blocks.tsx';
import { attempt, notify } from '../work.ts';
import type { PrintedSection } from '../worker/services/print.ts';

const IDLE_MS = 600;
/** In sections: the largest key that is made ready after each change, and as the GM leaves the page. */
const MOST_UNASKED = { idle: 900, leaving: 5000 };

let ready: { stamp: string; pages: string } | undefined;

const stampNow = (): string => `${place.value?.id} ${revision.value} ${units.value}`;

const isReady = (): boolean => ready?.stamp === stampNow();

async function prepare(most: number): Promise<boolean> {
  const [stamp, id] = [stampNow(), place.value?.id];
  const pages = id && !isReady() && (await services.print.pages(id, units.value, most));
  if (pages && stamp === stampNow()) ready = { stamp, pages };
  return true;
}

export async function printWhole(): Promise<void> {
  while (place.value && !isReady()) if (!(await attempt('Setting the pages', () => prepare(Infinity)))) return;
  print();
}

export function keepPrintReady(): void {
  // A failure here is shown if the GM does print.
  const prepareUnasked = (most: number): void => void prepare(most).catch(console.warn);
  effect(() => {
    stampNow();
    const timer = setTimeout(() => prepareUnasked(MOST_UNASKED.idle), IDLE_MS);
    return () => clearTimeout(timer);
  });
  // The way to the browser's menu leads out of the page.
  const leave = (): void => prepareUnasked(MOST_UNASKED.leaving);
  addEventListener('blur', leave);
  document.documentElement.addEventListener('pointerleave', leave);

  const paper = document.getElementById('print')!;
  addEventListener('beforeprint', () => {
    if (isReady()) return render(<Printed section={JSON.parse(ready!.pages) as PrintedSection} depth={1} />, paper);
    render(<OnScreen />, paper);
    prepareUnasked(Infinity);
    notify({ text: PARTLY_PRINTED, warning: true, action: { label: 'Print it all', run: printWhole } });
  });
  addEventListener('afterprint', () => render(null, paper));
}

const PARTLY_PRINTED = 'The pages were still being set, so that was only the map and page on screen.';

/** Goes above the key's own page, which print.css leaves showing. */
function OnScreen(): VNode {
  return (
    <div class="on-screen">
      <p class="partly">
        <strong>This is not the whole key.</strong> Its pages were still being set. Close this and print again for all
        of it.
      </p>
      <canvas ref={copyMap} />
    </div>
  );
}

function copyMap(copy: HTMLCanvasElement | null): void {
  const view = document.querySelector('.plate .map-view');
  if (!copy || !view) return;
  const frame = view.getBoundingClientRect();
  Object.assign(copy, { width: frame.width * devicePixelRatio, height: frame.height * devicePixelRatio });
  const brush = copy.getContext('2d')!;
  brush.scale(devicePixelRatio, devicePixelRatio);
  for (const canvas of view.querySelectorAll('canvas')) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (canvas.style.visibility !== 'hidden')
      brush.drawImage(canvas, left - frame.left, top - frame.top, width, height);
  }
}

function Printed({ section, depth }: { section: PrintedSection; depth: number }): VNode {
  const { mark, title, tagline, svg, blocks, sections, entry } = section;
  const inColumns =
    sections.some((inner) => inner.entry) && sections.every((inner) => !inner.svg && inner.sections.length === 0);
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
      <div class={inColumns ? 'entries' : undefined}>
        {sections.map((inner) => (
          <Printed section={inner} depth={depth + 1} />
        ))}
      </div>
    </section>
  );
}
