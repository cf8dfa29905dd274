import type { Distribution } from '../dice/index.ts';
import { listOf } from '../method/index.ts';
import { Fault, ProgramError, TOO_DEEP } from './errors.ts';
import { ProgramText } from './expressions.ts';
import { Meter } from './limits.ts';
import { Machine } from './machine.ts';
import { block } from './statements.ts';
import { parse } from './syntax.ts';

export interface Execution {
  readonly outputs: readonly { readonly name: string; readonly die: Distribution<number> }[];
  readonly warnings: readonly string[];
}

/** A program that is ready to run, with values for the variables that it leaves unset. A `tag` tells this run's outputs from another's. */
export type Program = (
  variables?: Readonly<Record<string, number>>,
  meter?: Meter,
  tag?: string,
) => Execution;

function placingFaults<T>(text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) throw new ProgramError(text, error.span ?? { from: 0, to: 0 }, error.message);
    if (!/call stack|too much recursion/i.test(String(error))) throw error;
    throw new ProgramError(text, { from: 0, to: 0 }, TOO_DEEP);
  }
}

function aboutPercent(chance: number): string {
  return chance < 1e-8
    ? 'under 0.000001%'
    : `about ${(100 * chance).toLocaleString('en', { maximumSignificantDigits: 3 })}%`;
}

function warningsOf({ outputs, limitsMet, unfinished, meter }: Machine): string[] {
  const limits = listOf(
    [...limitsMet].map((name) => `"${name}"`),
    'or',
  );
  const cut = outputs
    .filter(({ dice }) => dice.cut > 0)
    .map(
      ({ name, dice }) => `“${name}” was cut short by the ${limits} in ${aboutPercent(dice.cut)} of rolls.`,
    );
  return [
    ...(cut.length === 0 && limits ? [`The ${limits} cut a calculation short.`] : new Set(cut)),
    ...(meter.rounded
      ? [
          'The exact odds ran to over 12,000 digits, so they were rounded to about 600. The fractions are close, not exact.',
        ]
      : []),
    ...[...unfinished].map(
      (signature) =>
        `[${signature}] can end without a result. It then gives the empty die, and those rolls are left out.`,
    ),
  ];
}

export function compile(text: string): Program {
  const source = new ProgramText(text);
  const main = placingFaults(text, () => block(parse(text), source, undefined));
  return (variables = {}, meter = new Meter(), tag = '') => {
    const machine = new Machine(meter);
    for (const [name, slot] of source.slots)
      machine.variables[slot] = Object.hasOwn(variables, name) ? variables[name] : undefined;
    placingFaults(text, () => main(machine));
    if (tag) for (const output of machine.outputs) output.name += ` (${tag})`;
    return {
      outputs: machine.outputs.map(({ name, dice }) => ({ name, die: dice.die })),
      warnings: warningsOf(machine),
    };
  };
}
