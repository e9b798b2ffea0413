// Writes docs/rulings.md from the built-in pack. A test keeps the page in step with it.
import { writeFileSync } from 'node:fs';
import { rulingsPage } from './rulings-page.ts';

writeFileSync('docs/rulings.md', rulingsPage());
