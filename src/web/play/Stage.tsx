// What every page of the Play panel has: words above, and under the thumb the things to do.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Offer } from '../../campaign/play/offers.ts';
import { Icon } from '../ui/Icon.tsx';
import { act } from './acting.ts';

export interface Deed {
  label: string;
  detail?: string | undefined;
  /** It is never shown as the likely thing to do. */
  plain?: boolean;
  run: () => unknown;
}

export const deedOf = ({ label, detail, action }: Offer): Deed => ({ label, detail, run: () => act(action) });

const IN_A_ROW = 3;

interface StageProps {
  /** The likeliest first. Those past the first row wait behind a button. */
  deeds?: (Deed | false | undefined)[];
  /** When this changes, the words start again from the top. */
  turn?: unknown;
  children: ComponentChildren;
}

export function Stage({ deeds: given = [], turn, children }: StageProps): VNode {
  const [open, setOpen] = useState(false);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => words.current!.scrollTo(0, 0), [turn]);
  const deeds = given.filter((deed) => !!deed);
  const tapped = (deed: Deed): Deed => ({
    ...deed,
    run: () => {
      setOpen(false);
      return deed.run();
    },
  });
  const [first, rest] = [deeds.slice(0, IN_A_ROW).map(tapped), deeds.slice(IN_A_ROW).map(tapped)];
  return (
    <>
      <div class="play-words stack" ref={words} tabIndex={0} role="region" aria-label="What happens">
        {children}
      </div>
      {open && rest.length > 0 && <Deeds class="play-more" deeds={rest} />}
      {deeds.length > 0 && (
        <div class="play-dock" role="group" aria-label="What next">
          {first.map((deed, index) => (
            <DeedButton deed={deed} first={index === 0 && !deed.plain} />
          ))}
          {rest.length > 0 && (
            <button type="button" class="deed more" aria-expanded={open} onClick={() => setOpen(!open)}>
              <Icon name={open ? 'down' : 'up'} />
              <small>More</small>
            </button>
          )}
        </div>
      )}
    </>
  );
}

export function Deeds({ deeds, class: more = '' }: { deeds: Deed[]; class?: string }): VNode {
  return (
    <div class={`deeds ${more}`}>
      {deeds.map((deed) => (
        <DeedButton deed={deed} />
      ))}
    </div>
  );
}

function DeedButton({ deed: { label, detail, run }, first }: { deed: Deed; first?: boolean }): VNode {
  return (
    <button type="button" class={first ? 'deed first' : 'deed'} onClick={() => void run()}>
      <span>{label}</span> {detail && <small>{detail}</small>}
    </button>
  );
}
