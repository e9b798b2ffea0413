import type { VNode } from 'preact';
import { capitalised } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { copyLink } from '../keeping.ts';
import { rollNew, travel } from '../navigation.ts';
import { desk, dialog, place } from '../state.ts';
import { TOOLS, type Tool } from '../tools.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Popover } from '../ui/Popover.tsx';
import { report } from '../work.ts';
import { print } from './shortcuts.ts';

const QUICK_KINDS = ['city', 'site', 'tower'] as const;

const toolButton = ({ id, title, icon }: Tool): VNode => (
  <Button key={id} look="quiet" icon={icon} label={title} onClick={() => (dialog.value = id)} />
);

export function TopBar(): VNode {
  const { undo, redo } = desk.value;
  const redoButton = {
    icon: 'redo',
    label: `Redo ${redo ?? ''}`.trim(),
    disabled: !redo,
    onClick: () => travel('redo'),
  } as const;
  return (
    <header class="top-bar">
      <h1>Fellmark</h1>
      <nav class="new-places" aria-label="Roll a new place">
        <span class="caption" aria-hidden="true">
          New
        </span>
        {QUICK_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button quiet-button"
            aria-label={`New ${kind}`}
            onClick={() => void rollNew(kind).catch(report)}
          >
            <Icon name={kind} />
            <span>{capitalised(kind)}</span>
          </button>
        ))}
        <Button look="icon" icon="sliders" label="Options for a new place" onClick={() => (dialog.value = 'new')} />
      </nav>
      <div class="bar-tools">{TOOLS.filter(({ listed }) => listed === 'bar').map(toolButton)}</div>
      <Button
        look="icon"
        icon="undo"
        label={`Undo ${undo ?? ''}`.trim()}
        disabled={!undo}
        onClick={() => travel('undo')}
      />
      <Button look="icon" class="roomy" {...redoButton} />
      <Keep />
      <Button look="quiet" class="shrinks" icon="book" label="Campaign" onClick={() => (dialog.value = 'campaign')} />
      <Popover menu label="Menu" icon="menu">
        <Button look="quiet" class="cramped" {...redoButton} />
        {TOOLS.filter(({ listed }) => listed === 'bar').map(toolButton)}
        <Button look="quiet" icon="link" label="Copy link" onClick={copyLink} />
        <Button look="quiet" icon="print" label="Print" onClick={print} />
        {TOOLS.filter(({ listed }) => listed === 'menu').map(toolButton)}
      </Popover>
    </header>
  );
}

const SAVE_WORDS = { saved: 'Saved', saving: 'Saving', full: 'Not saved', failed: 'Not saved' };

/** It stays a button once the place is kept, so that the keyboard does not lose its spot. */
function Keep(): VNode {
  const shown = place.value;
  const words = SAVE_WORDS[desk.value.save];
  return shown?.kept ? (
    <Button
      look="quiet"
      class="shrinks keep save-state"
      icon={words === 'Not saved' ? 'close' : 'check'}
      label={words}
      onClick={() => (dialog.value = 'campaign')}
    />
  ) : (
    <Button
      look="quiet"
      class="shrinks keep"
      icon="keep"
      label="Keep"
      onClick={() => shown && services.places.keep(shown.id)}
    />
  );
}
