import type { VNode } from 'preact';
import { counted } from '../../base/grammar.ts';
import { Blocks } from '../ui/Blocks.tsx';
import type { Told } from '../worker/services/play.ts';

export function Entry({ entry, dated }: { entry: Told; dated?: boolean }): VNode {
  const { title, tagline, trouble, clock, blocks } = entry;
  return (
    <section class={trouble ? 'told trouble' : 'told'}>
      <h3>
        {title} {tagline && <span class="tagline">{tagline}</span>} {dated && <small>{clock}</small>}
      </h3>
      <Blocks blocks={blocks} />
    </section>
  );
}

/** What the last action brought. The quiet way to where it ended is folded away. */
export function Recent({ entries }: { entries: Told[] }): VNode {
  const fold = entries.length > 3 ? entries.findIndex(({ trouble }, at) => trouble || at === entries.length - 1) : 0;
  const passed = entries.slice(0, fold);
  return (
    <div class="stack" aria-live="polite">
      {passed.length > 0 && (
        <details key={passed[0]!.step}>
          <summary>{`On the way: ${counted(passed.length, 'entry')}`}</summary>
          <div class="stack">
            {passed.map((entry) => (
              <Entry entry={entry} />
            ))}
          </div>
        </details>
      )}
      {entries.slice(fold).map((entry) => (
        <Entry entry={entry} />
      ))}
    </div>
  );
}
