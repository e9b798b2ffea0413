// What this browser remembers of how its GM likes things shown.
import { computed, effect, signal, type Signal } from '@preact/signals';
import type { ThemeName } from '../drawing/theme.ts';
import type { Units } from '../sheet/units.ts';

/** A signal that outlasts a reload. Where storage is full or barred, it only lasts the visit. */
export function remembered<T extends string>(
  name: string,
  initial: T,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): Signal<T> {
  const key = `fellmark.${name}`;
  const setting = signal(initial);
  const quietly = (use: () => void): void => {
    try {
      use();
    } catch {
      // A setting is not work, so its loss needs no warning.
    }
  };
  quietly(() => (setting.value = (window[storage].getItem(key) as T | null) ?? initial));
  setting.subscribe((value) => quietly(() => window[storage].setItem(key, value)));
  return setting;
}

export const units = remembered<Units>('units', 'feet');
export const themeChoice = remembered<ThemeName | 'auto'>('theme', 'auto');

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const prefersDark = signal(darkScheme.matches);
darkScheme.addEventListener('change', ({ matches }) => (prefersDark.value = matches));

/** Of the map and the page alike. */
export const theme = computed((): ThemeName => {
  if (themeChoice.value !== 'auto') return themeChoice.value;
  return prefersDark.value ? 'dark' : 'parchment';
});

effect(() => void (document.documentElement.dataset.theme = theme.value));
