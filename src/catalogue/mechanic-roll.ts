// Where a mechanic's results come from: a program in the AnyDice language, or a line of dice.
import { compile, type Program } from '../anydice/program.ts';
import { freeVariables } from '../anydice/syntax.ts';
import { InputError, known, orMessage, type Range, type Roll } from '../dice/index.ts';
import { DEPTH_CHOICES, DIALECTS, pickName, quoted, type Dialect, type Mechanic } from '../method/index.ts';
import { namesIn } from '../notation/lines.ts';
import { onlyLine, solvedRoll } from '../notation/method.ts';
import { ANYWHERE } from '../notation/roll/bounds.ts';
import { UNFOLLOWED, type Variables } from '../notation/roll/scope.ts';
import { inWords } from '../notation/words.ts';

export interface MechanicRoll {
  readonly roll: Roll<number>;
  readonly warnings: readonly string[];
  /** The results whose chances are only close, and the share of rolls that makes them so. */
  readonly doubt: Range | undefined;
  readonly cut: number;
}

export interface RollSource {
  readonly variables: readonly string[];
  readonly summary: string;
  readonly hasDice: boolean;
  rollWith(values: Variables): MechanicRoll;
}

function running<T>(title: string, work: () => T): T {
  const done = orMessage(work);
  if (typeof done === 'string') throw new InputError(`${quoted(title)} does not run. ${done}`);
  return done;
}

function fromProgram(
  { program: text, output = 1, depths: typed = 'full' }: Mechanic,
  title: string,
): RollSource {
  const depths = pickName(typed, DEPTH_CHOICES, 'choice of depths');
  let program: Program | undefined;
  return {
    variables: freeVariables(text),
    summary: 'Your own mechanic, from its program.',
    hasDice: false,
    rollWith(values) {
      const { outputs, warnings } = running(title, () => (program ??= compile(text))(values, { depths }));
      const { die, isApproximate = false, cut = 0 } = outputs[output - 1] ?? {};
      if (!die?.values.length)
        throw new InputError(
          `Output ${output} of ${quoted(title)} ${die ? 'is the empty die' : 'does not exist'}.`,
        );
      return { roll: known(die), warnings, doubt: isApproximate ? ANYWHERE : undefined, cut };
    },
  };
}

function fromNotation(text: string, dialect: Dialect, title: string): RollSource {
  const read = orMessage(() => onlyLine(text, dialect).parsed()[0]!);
  return {
    variables: namesIn(text, dialect),
    summary: typeof read === 'string' ? 'Your own mechanic, from its dice.' : `${inWords(read.expression)}.`,
    hasDice: true,
    rollWith(values) {
      const { roll, doubt, throws } = running(title, () => solvedRoll(onlyLine(text, dialect), values));
      return { roll, warnings: [], doubt, cut: doubt ? 2 * throws * UNFOLLOWED : 0 };
    },
  };
}

export function rollSourceOf(mechanic: Mechanic, title: string): RollSource {
  const { program, notation, output, depths } = mechanic;
  if (notation === undefined) return fromProgram(mechanic, title);
  if (output !== undefined || depths !== undefined)
    throw new InputError(`${quoted(title)} is written in dice notation, which has no outputs or depths.`);
  return fromNotation(program, pickName(notation, DIALECTS, 'dialect'), title);
}
