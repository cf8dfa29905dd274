import type { VNode } from 'preact';
import { notify } from '../notices.ts';
import { forgetUndoables, undoables, undoLatest } from './undo.ts';

function undo(): void {
  try {
    undoLatest();
  } catch (error) {
    notify(`That could not be undone. ${(error as Error).message}`);
  }
}

export function UndoBar(): VNode {
  const latest = undoables.value.at(-1);
  return (
    <div class="undo-bar" role="status">
      {latest && (
        <p>
          <span>{latest.message}</span>
          <button onClick={undo}>Undo</button>
          <button class="quiet" aria-label="Dismiss" onClick={forgetUndoables}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
