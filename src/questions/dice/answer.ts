import { DEFAULT_SEED } from '../../analysis/simulate.ts';
import { InputError, seedOfPart } from '../../dice/index.ts';
import { DIALECT_NAMES, listOf, phrase, pickName, toldApart } from '../../method/index.ts';
import { NOTATION_LIMITS } from '../../notation/limits.ts';
import { linesOf, namesIn } from '../../notation/lines.ts';
import { readingsOf } from '../../notation/readings.ts';
import { ANYWHERE } from '../../notation/roll/bounds.ts';
import type { Context } from '../declare/question.ts';
import { phraseFor } from '../declare/option.ts';
import { seed as seedOption } from '../declare/simulation-options.ts';
import { combinations, variedIn } from '../distributions/options.ts';
import type { DiceRequest } from './question.ts';
import type { DiceAnswer, ShownRoll } from './result.ts';
import { quickTrials, thrown } from './throws.ts';

export { report } from './report.ts';
export { resultOf as result } from './result.ts';

export function answer(
  { dice: text, dialect, variables, trials, seed }: DiceRequest,
  { progress }: Context,
): DiceAnswer {
  const lines = linesOf(text, dialect);
  if (lines.length === 0) throw new InputError('There are no dice yet. Type some, such as 2d6+1.');
  for (const line of lines) line.parsed();
  const names = namesIn(text, dialect);
  const given = Object.entries(variables).map(
    ([typed, values]) => [pickName(typed, names, 'name in these dice'), values] as const,
  );
  const cases = lines.flatMap((line) => {
    const own = namesIn(line.text, dialect);
    const all = combinations(
      Object.fromEntries(given.filter(([name]) => own.includes(name))),
      NOTATION_LIMITS.lines,
      'A roll can be made',
    );
    return all.map((values) => ({ line, values, varied: variedIn(all) }));
  });
  if (cases.length > NOTATION_LIMITS.lines)
    throw new InputError(`At most ${NOTATION_LIMITS.lines} rolls can be compared at once.`);

  const [rolls, notes]: [ShownRoll[], Set<string>] = [[], new Set()];
  cases.forEach(({ line, values, varied }, place) => {
    progress?.(place / cases.length);
    const found = readingsOf(line, values);
    for (const note of found.notes) notes.add(note);
    for (const { dialects, expression, compiled, die } of found.readings) {
      const count = trials ?? (die ? undefined : quickTrials(compiled));
      const run =
        count === undefined
          ? undefined
          : line.placing(() =>
              thrown(compiled, count, seedOfPart(seed ?? DEFAULT_SEED, rolls.length), progress),
            );
      const tags = [
        ...varied.map((name) => `${name}=${values[name]}`),
        ...(found.readings.length > 1 ? [listOf(dialects.map((one) => DIALECT_NAMES[one]))] : []),
      ];
      rolls.push({
        name: line.text + (tags.length > 0 ? ` (${tags.join(', ')})` : ''),
        text: line.text,
        values,
        varied,
        dialects,
        expression,
        isAmbiguous: found.readings.length > 1,
        isSolved: die !== undefined,
        die: die ?? run!.counts,
        doubt: die ? compiled.doubt : ANYWHERE,
        range: compiled.range,
        run: run && { ...run, seed: seed ?? DEFAULT_SEED },
      });
    }
  });
  if (seed !== undefined && !rolls.some(({ run }) => run))
    throw new InputError(phrase`${phraseFor('seed', seedOption)} cannot act, since nothing is simulated.`);
  const distinct = toldApart(rolls.map(({ name }) => name));
  return { rolls: rolls.map((roll, i) => ({ ...roll, name: distinct[i]! })), notes: [...notes] };
}
