// Scans a method along its skill, its difficulty and its help, and words what is odd.
import { fromChance, type Fraction } from '../../dice/index.ts';
import {
  applySetting,
  capitalise,
  midSentence,
  rangeText,
  span,
  usualRange,
  type Method,
  type Params,
} from '../../method/index.ts';
import { oddsAt, parameterRange, scan, usualSettings, type Sample } from '../../analysis/settings.ts';
import { settingLabel } from '../../report/captions.ts';
import { percent, type NumberFormat } from '../../report/numbers.ts';
import { oddities, type Stretch } from './shapes.ts';

export interface Finding {
  readonly kind: Stretch['kind'];
  readonly from: Params;
  readonly to: Params;
  readonly message: string;
  /** A roll that shows it, and the parameter to chart it along. */
  readonly chart: { readonly params: Params; readonly along: string };
}

/** A method under study, with the values that are held still in it. */
export interface Subject {
  readonly method: Method;
  readonly held: Params;
  readonly numbers: NumberFormat;
}

function wordFinding(
  { method, numbers }: Subject,
  samples: readonly Sample[],
  { kind, from, to }: Stretch,
): string {
  const [start, end] = [samples[from]!, samples[to]!];
  const [first, last] = [start, end].map(({ setting }) => midSentence(settingLabel(method, setting)));
  const [before, after] = [percent(start.chance, numbers), percent(end.chance, numbers)];
  const limit =
    kind === 'dead-zone'
      ? method.limit?.(end.params)
      : kind === 'cliff'
        ? (method.limit?.(start.params) ??
          (end.chance.denominator === 1n ? method.limit?.(end.params) : undefined))
        : undefined;
  const why = limit ? `: ${limit}.` : '.';
  if (kind === 'cliff') return `From ${first} to ${last}, the chance jumps from ${before} to ${after}${why}`;
  if (kind === 'reversal')
    return `${capitalise(last!)} does worse than ${first}: ${after} against ${before}.`;
  return from > 0 && to === samples.length - 1
    ? `The chance stops rising at ${first}, and stays at ${before}${why}`
    : `From ${first} to ${last}, the chance stays at ${before}${why}`;
}

/** `samples` run the way that ought to help. */
export function findingsAlong(
  subject: Subject,
  samples: readonly Sample[],
  kinds: readonly Stretch['kind'][],
): Finding[] {
  return oddities(samples.map(({ chance }) => chance))
    .filter(({ kind }) => kinds.includes(kind))
    .map((stretch) => {
      const [from, to] = [samples[stretch.from]!.setting, samples[stretch.to]!.setting];
      const along = Object.keys(to).find((name) => to[name] !== from[name])!;
      return {
        kind: stretch.kind,
        from,
        to,
        message: wordFinding(subject, samples, stretch),
        chart: { params: applySetting(subject.held, stretch.kind === 'dead-zone' ? from : to), along },
      };
    });
}

/** The ratings at which one more helper lowers the chance. */
function harmfulHelpers({ method, held, numbers }: Subject, name: string): Finding[] {
  const parameter = method.parameters[name]!;
  if (parameter.type !== 'list') return [];
  const present = (held[name] ?? []) as readonly number[];
  const chanceWith = (helpers: readonly number[]): Fraction =>
    fromChance(oddsAt(method, { ...held, [name]: helpers })!.success);
  const alone = chanceWith(present);
  const harmful = span(...usualRange(parameter)).filter(
    (rating) => chanceWith([...present, rating]).compare(alone) < 0,
  );
  if (harmful.length === 0) return [];
  const to = { [name]: [...present, harmful[0]!] };
  const message = `One more ${midSentence(parameter.member)} rated ${rangeText(harmful[0]!, harmful.at(-1)!)} lowers the chance, from ${percent(alone, numbers)} to as little as ${percent(chanceWith(to[name]!), numbers)}.`;
  return [
    {
      kind: 'reversal',
      from: { [name]: present },
      to,
      message,
      chart: { params: { ...held, ...to }, along: method.skill!.parameter },
    },
  ];
}

export function helpFindings(subject: Subject): Finding[] {
  const { method, held } = subject;
  return Object.entries(method.parameters).flatMap(([name, parameter]) => {
    if (parameter.type === 'list')
      return [method.group?.helpers, method.group?.untrained].includes(name)
        ? harmfulHelpers(subject, name)
        : [];
    return parameter.type === 'integer' && parameter.isHelp
      ? findingsAlong(subject, scan(method, held, usualSettings(method, parameterRange(method, name))), [
          'reversal',
        ])
      : [];
  });
}
