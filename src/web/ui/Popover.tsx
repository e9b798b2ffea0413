import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon.tsx';

const GAP = 6;

interface PopoverProps {
  label: string;
  icon: IconName;
  /** It closes when one of its buttons is pressed. */
  menu?: boolean;
  children: ComponentChildren;
}

/** A button that opens a small card beside itself, on whichever side has more room. */
export function Popover({ label, icon, menu, children }: PopoverProps): VNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [spot, setSpot] = useState<Record<string, string>>();

  function beside(): Record<string, string> {
    const { top, bottom, right } = button.current!.getBoundingClientRect();
    const below = top < innerHeight / 2;
    const offset = (below ? bottom : innerHeight - top) + GAP;
    return {
      [below ? 'top' : 'bottom']: `${offset}px`,
      right: `${Math.max(GAP, innerWidth - right)}px`,
      maxHeight: `${innerHeight - offset - GAP}px`,
    };
  }

  return (
    <>
      <button ref={button} type="button" class="button icon-button" title={label} aria-label={label} popovertarget={id}>
        <Icon name={icon} />
      </button>
      <div
        id={id}
        popover="auto"
        role="group"
        aria-label={label}
        class={menu ? 'popover menu' : 'popover'}
        style={spot}
        hidden={!spot}
        onToggle={({ newState }) => setSpot(newState === 'open' ? beside() : undefined)}
        onClick={({ target, currentTarget }) =>
          menu && (target as Element).closest('button') && currentTarget.hidePopover()
        }
      >
        {spot && children}
      </div>
    </>
  );
}
