// The study on show. Every change goes through here, to be kept in the browser, written into the address and undone.
import { signal } from '@preact/signals';
import { orMessage } from '../base/index.ts';
import { isSame } from '../dice/index.ts';
import { afterWord, describeChange } from '../study/describe.ts';
import { NO_HISTORY, redone, undone, withStep, type History, type Step } from '../study/history.ts';
import { turnedTo } from '../study/in-force.ts';
import { reconciled } from '../study/settings.ts';
import { newStudy, type Study } from '../study/study.ts';
import { viewSettings } from '../study/view-part.ts';
import type { Section, ViewId } from '../study/views.ts';
import { hasSameWork, withWork } from '../study/work.ts';
import { notify, toast } from './notices.ts';
import { writeAddress, type AddressState } from './work/address.ts';
import { loadOwn, refused, saveOwn } from './work/storage.ts';
import { saveVisit, visit } from './work/visits.ts';

/** Changes to one thing within this time are one step, for Undo and for the Back button. */
const GESTURE_MILLISECONDS = 1000;

export const study = signal<Study>(newStudy());
export const steps = signal<History>(NO_HISTORY);

/** Where a step began, while more may still be added to it. */
interface Start {
  readonly study: Study;
  readonly history: History;
}

let gesture: { readonly name: string; readonly at: number; readonly start: Start } | undefined;
let announcement: { readonly message: string; readonly start: Start } | undefined;

const now = (): Start => ({ study: study.value, history: steps.value });

export const addressState = (): AddressState => ({
  visit: visit.value,
  isOnlyCopy: refused.value?.hasWork ?? false,
});

/** Shows a study that is stored already. */
export function show(stored: Study): void {
  study.value = stored;
  gesture = undefined;
}

/** Shows and keeps a study. It is refused, and false is returned, where that would write over another tab's work. */
export function commit(after: Study): boolean {
  const before = study.value;
  if (visit.value) saveVisit(visit.value, before, after);
  else if (!saveOwn(before, after)) {
    // A box would go on showing what was typed, and the next key would add to that.
    if (document.activeElement?.matches('[data-in-study]')) (document.activeElement as HTMLElement).blur();
    show(withWork(before, loadOwn()));
    notify('Another tab had changed that meanwhile. It is shown as it now is, so make your change again.');
    return false;
  }
  show(after);
  if (after.view !== before.view) scrollTo(0, 0);
  return true;
}

/** Back moves between views and settings. A change to the work is no step for it, nor is copying a sample. */
function followInAddress(before: Study, isGesture: boolean, continues: boolean): void {
  const isStep =
    !continues &&
    !isSame(viewSettings(before), viewSettings(study.value)) &&
    (before.view !== study.value.view || hasSameWork(before, study.value));
  writeAddress(study.value, addressState(), isStep ? 'push' : isGesture ? 'amend' : 'replace');
}

/** Turns to something else without changing it, which is no step for Undo. */
export function navigate(after: Study): void {
  const before = study.value;
  toast.value = undefined;
  if (commit(after)) followInAddress(before, false, false);
}

export const goTo = (view: ViewId): void => navigate(turnedTo(study.value, view));

/** Changes the study. `gestureName` says what is being adjusted, where more of the same may follow at once. */
export function change(changes: Partial<Study>, gestureName = ''): void {
  const before = study.value;
  const continued =
    gesture?.name === gestureName && performance.now() - gesture.at < GESTURE_MILLISECONDS
      ? gesture
      : undefined;
  const start = announcement?.start ?? continued?.start ?? now();
  const changed = { ...before, ...changes };
  const after = changed.games === before.games ? changed : reconciled(changed);
  if (!commit(after)) return;
  steps.value = withStep(
    start.history,
    start.study,
    after,
    announcement?.message ?? describeChange(start.study, after),
  );
  if (gestureName) gesture = { name: gestureName, at: performance.now(), start };
  toast.value = undefined;
  followInAddress(before, gestureName !== '', continued !== undefined);
}

/** Makes one step of whatever `act` changes, and tells the user, since it deletes, replaces or acts out of sight. */
export function announced(message: string, act: () => void): void {
  const start = now();
  announcement = { message, start };
  try {
    act();
  } finally {
    announcement = undefined;
  }
  if (steps.value !== start.history) toast.value = { message, action: { label: 'Undo', act: undo } };
}

/** Takes the last step of the past back, or makes that of the future again. Returns it, unless there is none or it is refused. */
function travel(side: keyof History): Step | undefined {
  const before = study.value;
  const step = steps.value[side].at(-1);
  if (!step) return undefined;
  const result = orMessage(() => (side === 'past' ? undone : redone)(before, steps.value));
  if (typeof result === 'string') {
    steps.value = { ...steps.value, [side]: steps.value[side].slice(0, -1) };
    toast.value = { message: result };
    return undefined;
  }
  if (!commit(result[0])) return undefined;
  steps.value = result[1];
  followInAddress(before, false, before.view === study.value.view);
  return step;
}

export function undo(): void {
  const step = travel('past');
  if (step)
    toast.value = { message: afterWord('Undone', step.message), action: { label: 'Redo', act: redo } };
}

export function redo(): void {
  const step = travel('future');
  if (step)
    toast.value = { message: afterWord('Redone', step.message), action: { label: 'Undo', act: undo } };
}

/** Starts an entry in a box, and returns what makes each of its edits. One that throws takes the earlier ones back, without a trace. */
export function beginEntry(): (edit: (start: Study) => void) => void {
  gesture = undefined;
  const start = study.value;
  const { past, future } = steps.value;
  const made = new Set<Step | undefined>();
  return (edit) => {
    const latest = steps.value.past.at(-1);
    try {
      edit(start);
      if (![latest, past.at(-1)].includes(steps.value.past.at(-1))) made.add(steps.value.past.at(-1));
    } catch (error) {
      while (made.delete(steps.value.past.at(-1)) && travel('past')) steps.value = { ...steps.value, future };
      throw error;
    }
  };
}

/** A function that changes some fields of one view's settings. */
export function editor<Name extends Section>(
  name: Name,
): (changes: Partial<Study[Name]>, gestureName?: string) => void {
  return (changes, gestureName) => change({ [name]: { ...study.value[name], ...changes } }, gestureName);
}
