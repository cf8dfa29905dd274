// Asks any question from the command line.
import { InputError } from '../base/index.ts';
import type { Input } from '../method/index.ts';
import { answered, hasResult, type Answered } from '../questions/declare/ask.ts';
import { valuesFromWords } from '../questions/declare/command-words.ts';
import { figureStyleOptions } from '../questions/declare/output-options.ts';
import type { Question } from '../questions/declare/question.ts';
import { readRequest } from '../questions/declare/request.ts';
import { deliver } from './deliver.ts';
import { files } from './lazy-files.ts';
import { openOutput, refuseUnshown, type Delivery, type Output } from './output.ts';
import { inTerminal } from './progress.ts';

/** `flagged` are the values given on the command line. One that the output would not show is refused. */
export async function ask(
  question: Question,
  values: Input,
  output: Output,
  flagged: Input = {},
): Promise<Answered> {
  const request = readRequest(question, values);
  const answerer = await question.load();
  const showsOnlyResult = output.format === 'json' && hasResult(answerer, request);
  refuseUnshown(
    { ...question.options, ...figureStyleOptions },
    { ...flagged, ...output.asked },
    output.format,
    showsOnlyResult,
  );
  if (showsOnlyResult && output.title !== undefined)
    throw new InputError('--title cannot act, since this JSON is the plain result.');

  const { style, digits, locale } = output.style;
  const numbers = showsOnlyResult ? {} : { style, digits, locale };
  const found = await inTerminal((context) =>
    answered(answerer, request, { ...context, numbers, showsResult: showsOnlyResult }),
  );
  await deliver(found, output);
  return found;
}

export async function askCommand(question: Question, words: Delivery): Promise<void> {
  const output = await openOutput(words);
  const values = await valuesFromWords(question.options, words, files);
  const { objection } = await ask(question, values, output, values);
  if (objection) throw new InputError(objection);
}
