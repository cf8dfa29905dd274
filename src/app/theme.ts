import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { PALETTES, type Palette } from '../charts/palettes.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export const isDark = signal(prefersDark.matches);
export const palette: ReadonlySignal<Palette> = computed(() =>
  isDark.value ? PALETTES.dark : PALETTES.light,
);

prefersDark.addEventListener('change', ({ matches }) => (isDark.value = matches));
effect(() => void (document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light'));
