import { signal } from '@preact/signals';

export interface Undoable {
  /** "Removed Ash." */
  readonly message: string;
  readonly undo: () => void;
}

const MAX_UNDOABLE = 50;

/** What can still be taken back, latest last. */
export const undoables = signal<readonly Undoable[]>([]);

export function offerUndo(message: string, undo: () => void): void {
  undoables.value = [...undoables.value, { message, undo }].slice(-MAX_UNDOABLE);
}

export function undoLatest(): void {
  undoables.value.at(-1)?.undo();
  undoables.value = undoables.value.slice(0, -1);
}

export function forgetUndoables(): void {
  undoables.value = [];
}
