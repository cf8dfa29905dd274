// Calling a function. Dice passed for a number or a sequence run it once for each way that they can fall.
import { handCount, handsOf } from '../dice/algorithms.ts';
import { quotient, type Distribution } from '../dice/index.ts';
import { mix } from './collections.ts';
import { Fault } from './errors.ts';
import { bytesOf, LIMITS } from './limits.ts';
import type { Kind, Machine, Routine } from './machine.ts';
import { asDie, asNumber, cutOf, Dice, either, NO_FACES, tidy, type Die, type Value } from './values.ts';

const NOTHING = new Dice(NO_FACES);
const CUT_SHORT = new Dice(NO_FACES, 1, 1);

function converted(value: Value, kind: Kind, machine: Machine): Value {
  if (value instanceof Dice || kind === '?') return value;
  if (kind === 's') return typeof value === 'number' ? [value] : value;
  return kind === 'n' ? asNumber(value, '') : new Dice(asDie(value, machine.meter));
}

function waysToFall(dice: Dice, kind: Kind, { meter, lowestFirst }: Machine): Distribution<Value> {
  if (kind === 'n' || dice.isEmpty) return dice.total(meter);
  const { die, count } = dice;
  const hands = handCount(count, die.values.length);
  if (hands > LIMITS.values)
    throw new Fault(
      `these dice can fall in more than ${LIMITS.values.toLocaleString('en')} ways, which is the limit for a sequence parameter.`,
    );
  meter.spend(hands * (4 + count) * (hands > 1000 ? 3 : 1));
  const ordered =
    lowestFirst || count === 1
      ? die
      : { ...die, values: die.values.toReversed(), weights: die.weights.toReversed() };
  return handsOf(count, ordered);
}

/** The results of a function's runs, by weight. Runs that give the empty die are left out, as AnyDice has it. */
class Results {
  readonly #numbers = new Map<number, bigint>();
  readonly #dice = new Map<Die, bigint>();
  cut = 0;

  constructor(readonly total: bigint) {}

  add(result: Value, weight: bigint, machine: Machine): void {
    if (result instanceof Dice) {
      if (result.cut) this.cut += result.cut * quotient(weight, this.total);
      const die = result.total(machine.meter);
      if (die.values.length > 0) this.#dice.set(die, (this.#dice.get(die) ?? 0n) + weight);
    } else {
      const number = asNumber(result, '');
      this.#numbers.set(number, (this.#numbers.get(number) ?? 0n) + weight);
    }
    if (this.#numbers.size > LIMITS.values) machine.meter.die(this.#numbers.size, 1);
  }

  die(machine: Machine): Die {
    const sum = (weights: Iterable<bigint>): bigint =>
      [...weights].reduce((soFar, weight) => soFar + weight, 0n);
    const total = sum(this.#numbers.values());
    const numbers = tidy(
      { values: [...this.#numbers.keys()], weights: [...this.#numbers.values()], total },
      machine.meter,
    );
    if (this.#dice.size === 0) return numbers;
    if (total > 0n) this.#dice.set(numbers, total);
    return mix(
      { values: [...this.#dice.keys()], weights: [...this.#dice.values()], total: sum(this.#dice.values()) },
      machine.meter,
    );
  }
}

function runForEveryFall(
  routine: Routine,
  values: Value[],
  rolled: readonly number[],
  machine: Machine,
): Dice {
  const cut = rolled.reduce((soFar, place) => either(soFar, cutOf(values[place]!)), 0);
  const falls = rolled.map((place) => waysToFall(values[place] as Dice, routine.kinds[place]!, machine));
  const results = new Results(falls.reduce((product, { total }) => product * total, 1n));
  machine.meter.spend(
    falls.reduce((runs, fall) => runs * fall.values.length, 3 + bytesOf(results.total) / 64),
  );

  // The first parameter varies fastest, which shows when a run leaves a variable changed for the next.
  const runFrom = (level: number, weight: bigint): void => {
    const fall = falls[level]!;
    for (let i = 0; i < fall.values.length; i++) {
      values[rolled[level]!] = fall.values[i]!;
      if (level > 0) {
        runFrom(level - 1, weight * fall.weights[i]!);
        continue;
      }
      const result = routine.run(values, machine);
      if (result === undefined) machine.unfinished.add(routine.signature);
      else results.add(result, weight * fall.weights[i]!, machine);
    }
  };
  runFrom(falls.length - 1, 1n);
  return new Dice(results.die(machine), 1, either(cut, Math.min(1, results.cut)));
}

export function call(routine: Routine, given: readonly Value[], machine: Machine): Value {
  const { kinds, locals, isBuiltIn } = routine;
  if (!isBuiltIn && machine.depth >= machine.deepestCall) {
    machine.limitsMet.add('maximum function depth');
    return CUT_SHORT;
  }
  if (machine.depth >= LIMITS.nesting)
    throw new Fault(`functions can be nested at most ${LIMITS.nesting} deep.`);
  machine.meter.spend(4 + locals.length / 2);

  const values = given.map((value, i) => converted(value, kinds[i]!, machine));
  const rolled: number[] = [];
  for (let i = 0; i < values.length; i++)
    if (values[i] instanceof Dice && (kinds[i] === 'n' || kinds[i] === 's')) rolled.push(i);

  const outer = locals.map((slot) => machine.variables[slot]);
  machine.depth++;
  const result =
    rolled.length === 0
      ? routine.run(values, machine)
      : (routine.shortcut?.(values, machine) ?? runForEveryFall(routine, values, rolled, machine));
  machine.depth--;
  for (let i = 0; i < locals.length; i++) machine.variables[locals[i]!] = outer[i];
  if (result === undefined) machine.unfinished.add(routine.signature);
  return result ?? NOTHING;
}
