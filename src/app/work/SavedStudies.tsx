import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { quoted } from '../../method/index.ts';
import { Action } from '../controls/Action.tsx';
import { study } from '../state.ts';
import { deleteSaved, saveCopy, savedStudies, writeSaved, type SavedStudy } from './saved-studies.ts';
import { offerUndo } from './undo.ts';

const OCCASIONS = { visit: 'Changed during a visit', replaced: 'Before it was replaced' };

/** Counts changes to the list, since Undo can make one from outside this component. */
const revision = signal(0);

function changing(work: () => void): void {
  work();
  revision.value++;
}

function remove({ key, name, text }: SavedStudy): void {
  changing(() => deleteSaved(key));
  offerUndo(`Deleted the copy of ${quoted(name)}.`, () => changing(() => writeSaved(key, text)));
}

export function SavedStudies({ onOpen }: { onOpen: (text: string) => void }): VNode {
  const list = useMemo(savedStudies, [revision.value]);
  return (
    <>
      <h3>Copies kept in this browser</h3>
      {!list && <p class="note">This browser blocks its storage, so nothing can be kept here. Use a file.</p>}
      <ul class="saved-studies">
        {list?.map((saved) => (
          <li key={saved.key}>
            <button class="link" onClick={() => onOpen(saved.text)}>
              {saved.name}
            </button>
            <small>
              {saved.occasion && `${OCCASIONS[saved.occasion]}, `}
              {saved.savedAt.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </small>
            <button class="quiet" aria-label={`Delete ${saved.name}`} onClick={() => remove(saved)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <div class="toolbar">
        <Action label="Keep in this browser" done="Kept" act={() => changing(() => saveCopy(study.value))} />
      </div>
    </>
  );
}
