import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageMessage } from '../../base/index.ts';
import type { Study } from '../../study/study.ts';
import { toast } from '../notices.ts';
import { beginEntry } from '../state.ts';
import { ClearButton, type Clearable } from './inputs.tsx';

const isUndoKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean => (ctrlKey || metaKey) && key === 'z';

/** In a table that scrolls sideways, a complaint widens its column past the edge. */
function keepInSight(complaint: HTMLElement | null): void {
  complaint?.closest('.scroller td')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

interface Props {
  readonly label: string;
  readonly text: string;
  /** Takes each edit, and throws to refuse it. All that was typed is then taken back. `start` is the study before any of it. */
  readonly onEdit: (text: string, start: Study) => void;
  readonly onStep?: (by: number) => void;
  readonly placeholder?: string | undefined;
  readonly kind?: 'number' | 'unsigned' | 'text';
  readonly id?: string;
}

/** A box that keeps what is being typed, and says what is wrong with it. */
export function TextBox({ label, text, onEdit, onStep, placeholder, kind = 'number', id }: Props): VNode {
  const [draft, setDraft] = useState<{ text: string; problem?: string }>();
  const box = useRef<HTMLInputElement>(null);
  const entry = useRef<ReturnType<typeof beginEntry>>(undefined);
  const textAtStart = useRef(text);
  const problemId = useId();
  const isOwnEdit = useRef(false);
  const finish = (): void => {
    entry.current = undefined;
    setDraft(undefined);
  };
  // What is being typed gives way to a value that comes from elsewhere, as on Back or Undo.
  useLayoutEffect(() => {
    // A text that a worker gives comes back a little after a refused entry is undone.
    const isRestored = draft?.problem !== undefined && text === textAtStart.current;
    if (isOwnEdit.current || isRestored) return;
    finish();
    // A number is selected on focus, to be typed over. A new one would put the caret at its end.
    if (kind !== 'text' && document.activeElement === box.current) box.current!.select();
  }, [text]);
  useLayoutEffect(() => void (isOwnEdit.current = false));
  useEffect(() => {
    if (draft) addEventListener('popstate', finish);
    return () => removeEventListener('popstate', finish);
  }, [draft]);

  const edit = (input: string): void => {
    isOwnEdit.current = true;
    if (!entry.current) textAtStart.current = text;
    // On the way to a refused 680, 68 was taken, and nobody meant that.
    entry.current ??= beginEntry();
    try {
      entry.current((start) => onEdit(input, start));
      if (document.activeElement === box.current) setDraft({ text: input });
    } catch (error) {
      setDraft({ text: input, problem: pageMessage(error) });
    }
  };
  // Nothing, or only a sign, is the start of an entry and no mistake.
  const complaint = draft && draft.text.trim().length > Number(/^\s*[-+−]/.test(draft.text)) && draft.problem;
  return (
    <>
      <input
        ref={box}
        id={id}
        class={kind === 'text' ? 'text' : 'number'}
        type="text"
        data-in-study
        // A phone's number pad has no minus sign.
        inputMode={kind === 'unsigned' ? 'numeric' : 'text'}
        autocomplete="off"
        aria-label={label}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && problemId}
        placeholder={placeholder}
        style={
          kind !== 'text' && text.length > 5 ? { minWidth: `${Math.min(text.length, 16) + 3}ch` } : undefined
        }
        value={draft?.text ?? text}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onFocus={({ currentTarget }) => kind !== 'text' && currentTarget.select()}
        onBlur={() => {
          // The complaint goes with the entry, so one who tabs on would think that it was taken.
          if (complaint) toast.value = { message: `${label} is unchanged. ${complaint}` };
          finish();
        }}
        onKeyDown={(event) => {
          // A refused entry changed nothing, so Undo has only its text to take back.
          if (draft?.problem && (event.key === 'Escape' || isUndoKey(event))) {
            event.preventDefault();
            event.stopPropagation();
            return finish();
          }
          if (!onStep || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
          event.preventDefault();
          finish();
          onStep(event.key === 'ArrowUp' ? 1 : -1);
        }}
      />
      {complaint && (
        <p ref={keepInSight} id={problemId} class="complaint" role="alert">
          {complaint}
        </p>
      )}
    </>
  );
}

export function TextField(props: Props & Clearable & { layout?: 'stacked' | 'inline' }): VNode {
  const id = useId();
  return (
    <div class={`field ${props.layout ?? 'stacked'}`}>
      <label for={id}>{props.label}</label>
      <ClearButton label={props.label} onClear={props.onClear} />
      <TextBox {...props} id={id} />
    </div>
  );
}
