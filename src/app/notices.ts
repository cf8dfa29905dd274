import { signal } from '@preact/signals';

/** Things that went wrong outside any one view. Each stays until it is dismissed. */
export const notices = signal<readonly string[]>([]);

export function notify(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((other) => other !== message);
}
