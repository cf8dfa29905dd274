// A plain history of steps. Each puts back exactly what it changed, on the view where it was made.
import { InputError } from '../base/index.ts';
import { withTextRewritten } from '../documents/placed-words.ts';
import {
  changesBetween,
  clashes,
  documentOf,
  entriesOf,
  isSettingKey,
  isWorkKey,
  withChanges,
  type Entry,
  type EntryChange,
} from './entries.ts';
import type { Study } from './format.ts';
import { reconciled } from './settings.ts';

const MAX_STEPS = 200;

/** It is plain data, so that it can outlast a reload. */
export interface Step {
  /** "Removed Ash." */
  readonly message: string;
  /** Only the entries that it changed, so that another tab's work is left alone. */
  readonly work: readonly EntryChange[];
  readonly settingsBefore: readonly Entry[];
  readonly settingsAfter: readonly Entry[];
}

export interface History {
  /** The latest is last. */
  readonly past: readonly Step[];
  /** The next is last. */
  readonly future: readonly Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

const settingsOf = (study: Study): Entry[] => [...entriesOf(study)].filter(([key]) => isSettingKey(key));

/** The history with one more step, unless the two studies are the same. */
export function withStep(history: History, before: Study, after: Study, message: string): History {
  const changes = changesBetween(before, after);
  if (changes.length === 0) return history;
  // A document that is brought back has its last figures again.
  const work = changes.filter(({ key, to }) => isWorkKey(key) || (!isSettingKey(key) && to === undefined));
  const step = { message, work, settingsBefore: settingsOf(before), settingsAfter: settingsOf(after) };
  return { past: [...history.past, step].slice(-MAX_STEPS), future: [] };
}

/** A document's text that changes together with other work has only followed a new name, or a deletion. */
function withLastFiguresKept(before: Study, after: Study): Study {
  const documents = after.documents.map((document) => {
    const old = before.documents.find(({ id }) => id === document.id);
    if (!old?.lastFigures || old.text === document.text) return document;
    return { ...document, lastFigures: withTextRewritten(old, document.text).lastFigures };
  });
  return { ...after, documents };
}

function applied(study: Study, work: readonly EntryChange[], settings: readonly Entry[]): Study {
  const entries = entriesOf(study);
  const changed = new Map([...withChanges(entries, work), ...settings]);
  const after = documentOf(changed) as Study;
  // A member whom another tab added would go with their party.
  const dropsMore = [...changed.keys()].some(
    (key) => key.startsWith('members ') && !changed.has(`parties ${key.split(' ')[1]}`),
  );
  if (dropsMore || work.some((change) => clashes(change, entries.get(change.key))))
    throw new InputError('Another tab has changed that since, so it stays as it is.');
  const changesOtherWork = work.some(({ key }) => isWorkKey(key) && !key.startsWith('documents '));
  return reconciled(changesOtherWork ? withLastFiguresKept(study, after) : after);
}

/** Takes the latest step back. Throws where another tab has since changed the same thing. */
export function undone(study: Study, { past, future }: History): [Study, History] {
  const step = past.at(-1)!;
  const reversed = step.work.map(({ key, from, to }) => ({ key, from: to, to: from }));
  return [
    applied(study, reversed, step.settingsBefore),
    { past: past.slice(0, -1), future: [...future, step] },
  ];
}

export function redone(study: Study, { past, future }: History): [Study, History] {
  const step = future.at(-1)!;
  return [
    applied(study, step.work, step.settingsAfter),
    { past: [...past, step], future: future.slice(0, -1) },
  ];
}
