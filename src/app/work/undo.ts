import { signal } from '@preact/signals';

export interface Undoable {
  /** "Removed Ash." */
  readonly message: string;
  /** Takes it back, and returns what takes that back in turn. */
  readonly undo: () => Undoable;
}

const MAX_UNDOABLE = 50;

/** What can still be taken back, latest last. */
export const undoables = signal<readonly Undoable[]>([]);
/** What has just been taken back. An Undo can delete too, so it can be redone. */
export const redoables = signal<readonly Undoable[]>([]);

export function offerUndo(undoable: Undoable): void {
  undoables.value = [...undoables.value, undoable].slice(-MAX_UNDOABLE);
  redoables.value = [];
}

/** Undoes the latest, or with the stacks the other way round, redoes it. */
export function reverseLatest(from = undoables, to = redoables): void {
  const reverse = from.value.at(-1)!.undo();
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, reverse];
}

export function forgetUndoables(): void {
  undoables.value = [];
  redoables.value = [];
}
