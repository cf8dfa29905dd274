// The command that repeats what a study's view shows.
import type { Input } from '../method/index.ts';
import { syntaxOf, type Options } from '../questions/declare/option.ts';
import { tableStyle } from '../questions/declare/output-options.ts';
import { activeValues, requestIn } from '../questions/declare/request.ts';
import { isSame } from './merge.ts';
import type { Study } from './study.ts';
import { questionIn } from './views.ts';

/** Quoted for a POSIX shell, where that is needed. */
const shellWord = (word: string): string =>
  /^[\w/.,:=+%@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Undefined where some value is more than a command line can hold. */
function wordsFor(options: Options, values: Input): string[] | undefined {
  const [args, flags]: [string[], string[]] = [[], []];
  for (const [name, option] of Object.entries(options)) {
    const [value, { words: declared }] = [values[name], option];
    const [flag, placeholder] = syntaxOf(name, option).split(' ') as [string, string?];
    const isFlag = flag.startsWith('--');
    if (value === undefined || value === '' || (isFlag && isSame(value, option.default))) continue;
    if (declared === false && option.shapes === 'report') continue;
    const words =
      declared === false ? undefined : declared?.write ? declared.write(value) : [String(value as string)];
    if (!words) return undefined;
    if (!isFlag) args.push(...words);
    else flags.push(...(placeholder ? words.flatMap((word) => [flag, word]) : [flag]));
  }
  return [...args, ...flags];
}

function outputWords({ output }: Study): string[] {
  return [
    ...wordsFor(tableStyle.options, activeValues(tableStyle, output))!,
    ...(output.format === 'xlsx' ? ['--out', 'odds.xlsx'] : ['--format', output.format]),
  ];
}

export function commandFor(study: Study, fileName: string): { command: string; needsFile: boolean } {
  const question = questionIn(study);
  const own = wordsFor(question.options, requestIn(question, study));
  const words = own && [
    question.name,
    ...own,
    ...('output' in question.view.sections ? outputWords(study) : []),
  ];
  return {
    command: ['oddsmith', ...(words ?? ['run', fileName])].map(shellWord).join(' '),
    needsFile: !words,
  };
}
