import type { VNode } from 'preact';
import { VERSION } from '../../pack/built/version.ts';
import { field, table } from '../../sheet/blocks.ts';
import { Blocks } from '../ui/Blocks.tsx';

const HELP = [
  field('Roll', 'City, Site and Tower each give a new place at a click. The sliders beside them set its options.'),
  field('Read', 'Choose anything on the map and its entry opens. Choose an entry and the map goes there.'),
  field(
    'Change',
    'Under each title are Reroll, Why?, Rename and Note. Why? shows the dice, and lets you pick another result. Nothing else changes when one thing does, and every change can be undone.',
  ),
  field(
    'Keep',
    'A place joins your campaign when you press Keep or change it. It is saved in this browser, and Fellmark works offline after your first visit.',
  ),
  field(
    'Play',
    'Play walks the party through a place and keeps the clock. Players opens a window with only what they know.',
  ),
  field('Print', 'Export makes a PDF booklet for you, a handout for the players, or maps for a virtual tabletop.'),
  field(
    'Share',
    'The address is a link that rolls the same place for another GM. It shows every secret, but holds no notes or edits to streets: for those, download the campaign.',
  ),
  table(
    ['Keys', 'What they do'],
    [
      ['/', 'Search this place'],
      ['Arrows, + and -', 'Pan and zoom, once the map has the keyboard'],
      ['0', 'Show the whole map'],
      ['Enter', 'Choose what is in the middle of the map'],
      ['Alt+Left', 'Back to the page or place before'],
      ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
      ['Ctrl+P', 'Print the whole key with its maps'],
    ],
  ),
];

export default function Help(): VNode {
  return (
    <div class="stack">
      <Blocks blocks={HELP} />
      <small>
        Fellmark {VERSION}. Set in EB Garamond.{' '}
        <a href="./licences.txt" target="_blank">
          Licences of the font and libraries
        </a>
        .
      </small>
    </div>
  );
}
