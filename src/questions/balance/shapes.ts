// Finds where a curve of chances misbehaves. It knows nothing of games.
import { Fraction } from '../../dice/index.ts';

export interface Stretch {
  readonly kind: 'dead-zone' | 'cliff' | 'reversal';
  /** Places on the curve. */
  readonly from: number;
  readonly to: number;
}

/** A smaller step is no cliff, however flat its neighbours. */
const MIN_CLIFF = Fraction.of(1, 50);

export function stepsOf(curve: readonly Fraction[]): Fraction[] {
  return curve.slice(1).map((chance, i) => chance.minus(curve[i]!));
}

/** Each unbroken run of steps that pass a test. */
function runs(
  steps: readonly Fraction[],
  kind: Stretch['kind'],
  test: (step: Fraction) => boolean,
): Stretch[] {
  const found: { kind: Stretch['kind']; from: number; to: number }[] = [];
  steps.forEach((step, i) => {
    if (!test(step)) return;
    if (found.at(-1)?.to === i) found.at(-1)!.to++;
    else found.push({ kind, from: i, to: i + 1 });
  });
  return found;
}

/** Rounding makes small even stairs, which are no fault. A dead zone is over twice as long as the usual stair. */
function deadZones(steps: readonly Fraction[]): Stretch[] {
  const flats = runs(steps, 'dead-zone', ({ numerator }) => numerator === 0n);
  const stairs = steps.filter(({ numerator }) => numerator !== 0n).length + 1;
  const lengths = flats.map(({ from, to }) => to - from + 1).sort((a, b) => b - a);
  const usual = lengths[stairs >> 1] ?? 1;
  return flats.filter(({ from, to }) => to - from + 1 > 2 * usual || 4 * (to - from) >= steps.length);
}

/** For the same reason, a step's neighbours are the nearest ones that move at all. */
function cliffs(steps: readonly Fraction[]): Stretch[] {
  const moving = steps.map((step, from) => ({ step, from })).filter(({ step }) => step.numerator !== 0n);
  return moving
    .filter(({ step }, i) => {
      const neighbours = [moving[i - 1], moving[i + 1]].flatMap((other) => (other ? [other.step.abs()] : []));
      return (
        steps.length > 1 &&
        step.compare(MIN_CLIFF) >= 0 &&
        neighbours.every((size) => step.compare(size.plus(size)) > 0)
      );
    })
    .map(({ from }) => ({ kind: 'cliff', from, to: from + 1 }));
}

/** The oddities of a curve that ought to rise steadily. */
export function oddities(curve: readonly Fraction[]): Stretch[] {
  const steps = stepsOf(curve);
  return [
    ...runs(steps, 'reversal', ({ numerator }) => numerator < 0n),
    ...cliffs(steps),
    ...deadZones(steps),
  ];
}
