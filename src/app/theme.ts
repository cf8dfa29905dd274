// The theme belongs to the reader and the device, so it is no part of a study.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { PALETTES, type Palette } from '../charts/palettes.ts';
import { notify } from './notices.ts';

export type Theme = 'auto' | 'light' | 'dark';

const KEY = 'oddsmith.theme';

function storedTheme(): Theme {
  try {
    return (['light', 'dark'] as const).find((name) => name === localStorage.getItem(KEY)) ?? 'auto';
  } catch {
    return 'auto';
  }
}

const deviceQuery = matchMedia('(prefers-color-scheme: dark)');
const deviceIsDark = signal(deviceQuery.matches);
deviceQuery.addEventListener('change', ({ matches }) => (deviceIsDark.value = matches));

export const theme = signal(storedTheme());
const shown = computed(() =>
  theme.value === 'auto' ? (deviceIsDark.value ? 'dark' : 'light') : theme.value,
);
export const palette: ReadonlySignal<Palette> = computed(() => PALETTES[shown.value]);
effect(() => void (document.documentElement.dataset.theme = shown.value));

export function chooseTheme(chosen: Theme): void {
  theme.value = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    notify('The browser’s storage is full or blocked, so this theme lasts only until you leave.');
  }
}
