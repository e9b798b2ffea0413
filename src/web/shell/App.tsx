import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { importFile } from '../keeping.ts';
import { Atlas, firstMapPainted } from '../map/Atlas.tsx';
import { workOffline } from '../offline.ts';
import { dialog, sheetSize } from '../state.ts';
import { DRAWERS, TOOLS, type Tool } from '../tools.ts';
import { Button } from '../ui/controls.tsx';
import { Lazy, preload } from '../ui/Lazy.tsx';
import { Notices, SaveWarning } from './Notices.tsx';
import { SidePanel } from './SidePanel.tsx';
import { TopBar } from './TopBar.tsx';

const PRELOAD_AFTER_MS = 500;

/** A saved file can be dropped anywhere but on a tool that takes it for itself. */
function drop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  void importFile(file);
}

export function App(): VNode {
  const tool = TOOLS.find(({ id }) => id === dialog.value);
  const ready = firstMapPainted.value;
  useEffect(() => {
    if (!ready) return;
    void import('./print.tsx').then(({ keepPrintReady }) => keepPrintReady());
    // So that a drawer opens in the same frame as its button is pressed, and takes the first key typed.
    setTimeout(() => void Promise.all(DRAWERS.map(preload)).catch(console.warn), PRELOAD_AFTER_MS);
    if (import.meta.env.PROD) workOffline().catch(console.warn);
  }, [ready]);
  return (
    <div class={`app sheet-${sheetSize.value}`} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <TopBar />
      <SaveWarning />
      <Atlas />
      <SidePanel />
      {tool ? <ToolDialog key={tool.id} tool={tool} /> : <Notices />}
    </div>
  );
}

function ToolDialog({ tool }: { tool: Tool }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current!;
    shown.showModal();
    // Closing it, and not just removing it, gives the keyboard back to whatever opened it.
    return () => shown.close();
  }, []);
  const close = (): void => {
    if (dialog.value === tool.id) dialog.value = undefined;
  };
  return (
    <dialog
      ref={element}
      class={tool.opens}
      aria-labelledby="dialog-title"
      onClose={close}
      onMouseDown={({ target }) => target === element.current && close()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{tool.title}</h2>
        <Button look="icon" icon="close" label="Close" onClick={close} />
      </div>
      <div class="dialog-body">
        <Lazy from={tool} props={{}} />
      </div>
      <Notices />
    </dialog>
  );
}
