// The study is the page's only state, and the address bar always holds it.
import { signal } from '@preact/signals';
import { fromLink, LARGEST_STUDY_BYTES, LONGEST_LINK, toFragment } from '../analysis/link.ts';
import { reconciled } from '../analysis/study-mechanics.ts';
import { newStudy, type Study } from '../analysis/study.ts';
import { notify } from './notices.ts';

/** Changes to one thing within this time are one step for the Back button. */
const GESTURE_MILLISECONDS = 1000;
/** Browsers refuse to rewrite the address much more often than this. */
const WRITE_MILLISECONDS = 300;

export const study = signal<Study>(newStudy());

let gesture = { name: '', at: 0 };
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

function cancelWrite(): boolean {
  const wasPending = pendingWrite !== undefined;
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  return wasPending;
}

function address(): string {
  const fragment = toFragment(study.value);
  if (fragment.length > LONGEST_LINK || JSON.stringify(study.value).length > LARGEST_STUDY_BYTES) {
    notify(
      'This study has grown too large for a link, so a reload would lose it. Undo the last change with Back.',
    );
  }
  return fragment;
}

function finishWrite(): void {
  if (cancelWrite()) history.replaceState(null, '', address());
}

/** Changes the study. `gestureName` says what is being adjusted, where more of the same may follow at once. */
export function change(changes: Partial<Study>, gestureName = ''): void {
  const continues =
    gestureName !== '' &&
    gestureName === gesture.name &&
    performance.now() - gesture.at < GESTURE_MILLISECONDS;
  gesture = { name: gestureName, at: performance.now() };
  if (!continues) finishWrite();
  const changed = { ...study.value, ...changes };
  study.value = changes.mechanics ? reconciled(changed, newStudy) : changed;
  if (continues) pendingWrite ??= setTimeout(finishWrite, WRITE_MILLISECONDS);
  else history.pushState(null, '', address());
}

type SectionName = {
  [Name in keyof Study]-?: Study[Name] extends readonly unknown[]
    ? never
    : Study[Name] extends object
      ? Name
      : never;
}[keyof Study];

/** A function that changes some fields of one part of the study. */
export function editor<Name extends SectionName>(
  name: Name,
): (changes: Partial<Study[Name]>, gestureName?: string) => void {
  return (changes, gestureName) => change({ [name]: { ...study.value[name], ...changes } }, gestureName);
}

export function followAddress(): void {
  const read = (): void => {
    cancelWrite();
    gesture = { name: '', at: 0 };
    try {
      study.value = fromLink(location.hash) ?? newStudy();
    } catch (error) {
      notify(`${(error as Error).message} Nothing of yours was changed.`);
    }
  };
  read();
  addEventListener('popstate', read);
  for (const type of ['pointerup', 'keyup', 'focusout']) addEventListener(type, finishWrite);
}
