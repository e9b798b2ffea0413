import { travel } from '../navigation.ts';
import { dialog, panel } from '../state.ts';

export async function print(): Promise<void> {
  await (await import('./print.tsx')).printWhole();
}

function search(): void {
  panel.value = 'key';
  requestAnimationFrame(() => document.getElementById('search')?.focus());
}

const SHORTCUTS: Record<string, () => unknown> = {
  '/': search,
  '?': () => (dialog.value = 'help'),
  'ctrl z': () => travel('undo'),
  'ctrl shift z': () => travel('redo'),
  'ctrl y': () => travel('redo'),
  'ctrl p': print,
};

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const command = event.ctrlKey || event.metaKey;
    const name = command ? `ctrl ${event.shiftKey ? 'shift ' : ''}${event.key.toLowerCase()}` : event.key;
    const typing = (event.target as Element).matches('textarea, input:not([type=radio], [type=checkbox])');
    if (!Object.hasOwn(SHORTCUTS, name) || (typing && name !== 'ctrl p') || (dialog.peek() && !command)) return;
    event.preventDefault();
    SHORTCUTS[name]!();
  });
}
