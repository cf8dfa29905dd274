// Decides what an address means: the user's own work, a step back through their views, or a visit.
import { orMessage } from '../../base/index.ts';
import { isSame } from '../../dice/index.ts';
import { describeChange } from '../../study/describe.ts';
import { withStep } from '../../study/history.ts';
import { LIST_NAMES, thingsIn } from '../../study/kinds.ts';
import { fromLink, toFragment } from '../../study/link.ts';
import { newStudy, type Study } from '../../study/study.ts';
import { turnedLike, viewPart, withPastViewOf } from '../../study/view-part.ts';
import { hasSameWork, hasWork, withWork } from '../../study/work.ts';
import { notify, toast } from '../notices.ts';
import { announced, change, commit, addressState, show, steps, study } from '../state.ts';
import { currentAddress, dropPendingWrite, openingAddress, watchForPauses, writeAddress } from './address.ts';
import { keepHistories, switchHistory } from './histories.ts';
import { newKey, saveCopy, savedStudies } from './saved-studies.ts';
import { loadOwn, migrateStorage, onOtherTabs, ownMark, refused } from './storage.ts';
import { loadVisit, visit, type Visit } from './visits.ts';

function enter(next: Visit | undefined): void {
  if (next?.key === visit.value?.key) return;
  switchHistory(next);
  show(next ? loadVisit(next) : loadOwn());
  visit.value = next;
  toast.value = undefined;
}

const newVisit = (link: string): Visit => ({ key: newKey('visit'), link });

/** The user's own study, whichever is on show. */
export const ownStudy = (): Study => (visit.value ? loadOwn() : study.value);

/** What a link to a study's view opens as. */
const asLinked = (one: Study): Study => fromLink(toFragment(viewPart(one)))!;

/** Whether a link leads to the user's own work. Otherwise it is a visit. */
function isOwnLink(fragment: string, linked: Study): boolean {
  const own = ownStudy();
  if (!ownMark() || !fragment.includes(ownMark()))
    return !isSame(own, newStudy()) && isSame(asLinked(turnedLike(own, linked)), asLinked(linked));
  const isGone = LIST_NAMES.some((list) =>
    thingsIn(linked, list).some(({ id }) => !thingsIn(own, list).some((thing) => thing.id === id)),
  );
  if (isGone)
    notify('You have deleted some of what this address shows. This is the copy that the address holds.');
  return !isGone;
}

/** A bookmark holds the work as it was, which stays a click away. */
function offerOlderCopy(link: string, linked: Study): void {
  if (hasSameWork(asLinked(study.value), linked)) return;
  const act = (): void => {
    enter(newVisit(link));
    writeAddress(study.value, addressState(), 'push');
  };
  toast.value = { message: 'This is your work as it now is.', action: { label: 'See it as it was', act } };
}

/** Where that changes a view's settings, it can be undone like any other change. */
function turnTo(linked: Study, isStep: boolean): void {
  const arrived = turnedLike(study.value, linked);
  const after = withPastViewOf(study.value, linked);
  if (commit(after) && isStep && !isSame(viewPart(arrived), viewPart(after)))
    steps.value = withStep(steps.value, arrived, after, describeChange(arrived, after));
}

function follow(isFirst: boolean): void {
  dropPendingWrite();
  const { fragment, step } = isFirst ? openingAddress() : currentAddress();
  const linked = orMessage(() => fromLink(fragment));
  if (typeof linked === 'string') notify(`${linked} Nothing of yours was changed.`);
  else if (!linked) {
    enter(undefined);
    // The address is left bare only on the opening view, so that is where Back has come to.
    if (step && !isFirst) turnTo(newStudy(), true);
  } else {
    const isLink = !step || (isFirst && step.isOnlyCopy && !step.visit);
    const isOwn = isLink && isOwnLink(fragment, linked);
    enter(isLink ? (isOwn ? undefined : newVisit(fragment)) : step.visit);
    turnTo(linked, isLink || !isFirst);
    if (isOwn) offerOlderCopy(fragment, linked);
  }
  // A bookmark of the untouched page then keeps leading to whatever the user goes on to make.
  if (!fragment && isSame(study.value, newStudy())) history.replaceState(addressState(), '');
  else writeAddress(study.value, addressState(), 'replace');
}

const TOLD_KEY = 'oddsmith.told';

/** Work that was set aside unasked is not in the user's own study, so they are told where it is, once. */
function pointToSetAside(): void {
  const latest = savedStudies()?.find(({ occasion }) => occasion === 'visit' || occasion === 'older');
  if (!latest || visit.value || localStorage.getItem(TOLD_KEY) === latest.key) return;
  const where = latest.occasion === 'visit' ? 'while visiting a link' : 'in a tab of an older Oddsmith';
  notify(`What you changed ${where} is kept apart from your own work, at the end of “My work”.`);
  try {
    localStorage.setItem(TOLD_KEY, latest.key);
  } catch {
    // They will be told again.
  }
}

export function leaveVisit(): void {
  enter(undefined);
  writeAddress(study.value, addressState(), 'push');
  pointToSetAside();
}

/** Makes this the user's own study, ending any visit. Where it drops their work, a copy of that is set aside first. */
export function takeAsOwn(next: Study, message: string, isReplacing: boolean): void {
  if (isReplacing && hasWork(ownStudy())) saveCopy(ownStudy(), 'replaced');
  if (visit.value) {
    enter(undefined);
    writeAddress(study.value, addressState(), 'push');
  }
  announced(message, () => change(next));
}

export function startStudy(): void {
  migrateStorage();
  show(loadOwn());
  keepHistories();
  follow(true);
  pointToSetAside();
  addEventListener('popstate', () => follow(false));
  watchForPauses();
  onOtherTabs(() => {
    const stored = visit.value ? undefined : loadOwn();
    if (!stored || hasSameWork(stored, study.value)) return;
    show(withWork(study.value, stored));
    writeAddress(study.value, addressState(), 'amend');
  });
  addEventListener('beforeunload', (event) => refused.value?.hasWork && event.preventDefault());
}
