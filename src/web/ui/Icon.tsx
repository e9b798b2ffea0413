import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  check: 'M5 12.5l4.5 4.5L19 7',
  city: 'M3 20h18M4.5 20v-8l4-3.5 4 3.5v8M12.5 20V8l3.5-4.5L19.5 8v12M8.5 20v-4M16 10v2',
  close: 'M6 6l12 12M18 6L6 18',
  die: 'M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4M8.2 8.5a.3.3 0 1 0 .6 0 .3.3 0 1 0-.6 0M11.7 12a.3.3 0 1 0 .6 0 .3.3 0 1 0-.6 0M15.2 15.5a.3.3 0 1 0 .6 0 .3.3 0 1 0-.6 0',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  help: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 2M12 16.7v.1',
  hourglass: 'M6.5 3.5h11M6.5 20.5h11M8 3.5c0 6 8 11 8 17M16 3.5c0 6-8 11-8 17',
  keep: 'M7 4h10v16l-5-4-5 4z',
  layers: 'M12 4l9 5-9 5-9-5zM3.5 14l8.5 5 8.5-5',
  left: 'M15 6l-6 6 6 6',
  legend: 'M4 5h3v3H4zM4 11h3v3H4zM4 17h3v3H4zM11 6.5h9M11 12.5h9M11 18.5h9',
  link: 'M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1',
  locked: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M6 12h12',
  note: 'M6 3.5h12v17H6zM9 8h6M9 12h6M9 16h3',
  people: 'M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 19.5a6 6 0 0 1 12 0M15 5.2a3 3 0 0 1 0 5.6M17 13.8a6 6 0 0 1 4 5.7',
  play: 'M8 5l11 7-11 7z',
  plus: 'M6 12h12M12 6v12',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  quill: 'M4 20L15 9M7 17C6 10 11 4.5 20 4c-.5 8-5 13-13 13',
  redo: 'M15 6l4.5 4.5L15 15M19.5 10.5H9a4.25 4.25 0 0 0 0 8.5h3',
  region: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM7.5 15l3-5.5 2 3.5 1.5-2 2.5 4',
  right: 'M9 6l6 6-6 6',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-2.5 7a3 3 0 0 0 5 0zM19 7l-2.5 7a3 3 0 0 0 5 0z',
  screen: 'M3.5 5h17v11.5h-17zM8 20h8M12 16.5V20',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.2 15.2L20 20',
  site: 'M3 20h18M5 20v-9a7 7 0 0 1 14 0v9M9 20v-8.5a3 3 0 0 1 6 0V20M12 4v4.5M5 13h4M15 13h4',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  tower: 'M5 20.5h14M8 20.5L9 9 7 7V3.5h2.5v2h1.2v-2h2.6v2h1.2v-2H17V7l-2 2 1 11.5M12 11v2.5',
  trash: 'M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13',
  undo: 'M9 6l-4.5 4.5L9 15M4.5 10.5H15a4.25 4.25 0 0 1 0 8.5h-3',
  unlocked: 'M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 0 1 6.8-1.2',
  up: 'M6 15l6-6 6 6',
  upload: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 19.5h14',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
