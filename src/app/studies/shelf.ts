// Studies kept in the browser. Each has a key of its own, and none is ever overwritten.
import type { Study } from '../../analysis/study.ts';

const PREFIX = 'oddsmith.study.';

export interface Kept {
  readonly key: string;
  readonly name: string;
  readonly keptAt: Date;
  /** Left unread until it is opened, so that one from a newer version stays whole. */
  readonly text: string;
}

function nameIn(text: string): string {
  try {
    return String((JSON.parse(text) as Study).name || 'Untitled');
  } catch {
    return 'Damaged study';
  }
}

/** Newest first; undefined where the browser blocks its storage. */
export function keptStudies(): Kept[] | undefined {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => ({
        key,
        text,
        name: nameIn(text),
        keptAt: new Date(parseInt(key.slice(PREFIX.length))),
      }))
      .sort((a, b) => b.keptAt.getTime() - a.keptAt.getTime());
  } catch {
    return undefined;
  }
}

export function keep(study: Study): void {
  const text = JSON.stringify(study);
  if (keptStudies()?.some((kept) => kept.text === text)) return;
  try {
    localStorage.setItem(`${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`, text);
  } catch {
    throw new Error(
      'This study was not kept: the browser’s storage is full or blocked. Save it as a file instead.',
    );
  }
}

export function discard({ key }: Kept): void {
  localStorage.removeItem(key);
}
