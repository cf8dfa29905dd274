// A study as the fragment of a link, which browsers never send to a server.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { InputError } from '../dice/index.ts';
import { readStudy, type Study } from './study.ts';

export const LARGEST_STUDY_BYTES = 1_000_000;
const LONGEST_LINK = 200_000;
const PREFIX = '#study=';

export function toFragment(study: Study): string {
  const packed = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(study))), true));
  return PREFIX + packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The study in a link or its fragment, or undefined where it holds none. */
export function fromLink(link: string): Study | undefined {
  const start = link.indexOf(PREFIX);
  if (start < 0) return undefined;
  if (link.length > LONGEST_LINK) throw new InputError(`A link can have at most ${LONGEST_LINK} characters.`);
  // Punctuation of the sentence that a link was pasted into is no part of it.
  const packed = /^[\w-]*/.exec(link.slice(start + PREFIX.length))![0];
  let document: unknown;
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    document = JSON.parse(strFromU8(unzlibSync(bytes, { out: new Uint8Array(LARGEST_STUDY_BYTES) })));
  } catch {
    throw new InputError('This link is damaged. It may have been cut short when it was copied.');
  }
  return readStudy(document);
}
