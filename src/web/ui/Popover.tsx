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

/** A button that opens a small card to its left, or a menu beneath it. */
export function Popover({ label, icon, menu, children }: PopoverProps): VNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [spot, setSpot] = useState<Record<string, string>>();

  function beside(): Record<string, string> {
    const { top, bottom, left, right } = button.current!.getBoundingClientRect();
    const [from, edge] = menu ? [bottom + GAP, right] : [top, left - GAP];
    return {
      top: `${from}px`,
      right: `${innerWidth - edge}px`,
      maxWidth: `${edge - GAP}px`,
      maxHeight: `${innerHeight - from - GAP}px`,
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
