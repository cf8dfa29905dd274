import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { undoables } from '../work/undo.ts';
import { UndoBar } from '../work/UndoBar.tsx';

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  // The page's own Undo cannot be reached behind a dialog.
  const [earlier] = useState(undoables.value);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && dialog.current!.close()}
    >
      <div class="card">
        <div class="card-head">
          <h2 id={id}>{title}</h2>
          <button onClick={() => dialog.current!.close()}>Close</button>
        </div>
        {children}
        {undoables.value !== earlier && <UndoBar />}
      </div>
    </dialog>
  );
}
