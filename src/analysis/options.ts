// A mistyped option would otherwise give the default's answer without a word.
import { InputError } from '../dice/index.ts';
import { quoted, listOf, suggestion, type LadderEdits } from '../method/index.ts';
import { readLadders } from '../catalogue/ladders.ts';

const OPTIONS = {
  simulate: ['trials', 'precision', 'seed', 'workers', 'signal', 'onProgress'],
  fair: ['target', 'by', 'step', 'party', 'skill', 'need', 'ladders'],
  compare: ['by', 'difficulty', 'skill', 'opponent', 'measure', 'contest', 'layout', 'baseline', 'ladders'],
  series: ['method', 'params', 'label'],
  convert: ['to', 'toParams', 'ladders'],
  balance: ['ladders'],
  table: ['outcomes', 'trials', 'seed', 'swept', 'title'],
  character: ['name', 'traits', 'skills'],
  growth: ['difficulty', 'ladders'],
  readParty: ['system', 'characters', 'sheet', 'include', 'exclude'],
};

/** The options of one of the library's calls, with their names and any ladders checked. */
export function readOptions<Options extends object>(
  call: keyof typeof OPTIONS,
  options: Options = {} as Options,
): Options {
  const names = OPTIONS[call];
  if (typeof options !== 'object' || options === null)
    throw new InputError(`${call} takes an object with any of ${listOf(names)}, not ${quoted(options)}.`);
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `${call} takes ${listOf(names)}, not ${quoted(unknown)}.${suggestion(unknown, names)}`,
    );
  return 'ladders' in options
    ? { ...options, ladders: readLadders(options.ladders as LadderEdits) }
    : options;
}
