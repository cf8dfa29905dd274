// A method's balance report: what a step is worth, its limits, how its contests go, and what is odd about it.
import { Fraction, fromChance, InputError, orMessage, toChance, type Chance } from '../../dice/index.ts';
import {
  applySetting,
  capitalise,
  changedParams,
  describeParams,
  listOf,
  midSentence,
  phrase,
  readParams,
  without,
  type Input,
  type LadderEdits,
  type Method,
  type Params,
  type Setting,
} from '../../method/index.ts';
import { methodPhrase, systemOf } from '../../catalogue/catalogue.ts';
import { ladderParameters, opponentSetting, requireLadder, rungSetting } from '../../catalogue/ladders.ts';
import {
  ladderRange,
  oddsAt,
  parameterRange,
  scan,
  usualSettings,
  type Sample,
} from '../../analysis/settings.ts';
import { settingLabel } from '../../report/captions.ts';
import { findingsAlong, helpFindings, type Finding, type Subject } from './findings.ts';
import { measured } from '../../analysis/measures.ts';
import { percent, points, type NumberFormat } from '../../report/numbers.ts';
import { stepsOf } from './shapes.ts';
import { startingParams } from '../../catalogue/starting-params.ts';

export interface Measurement extends Chance {
  readonly label: string;
  /** The figure as it reads: "5 points", "95%". */
  readonly text: string;
  readonly detail: string;
}

export interface Balance {
  readonly method: string;
  /** The values held still while one is scanned. What was not given comes from the middle of its ladder. */
  readonly params: Params;
  readonly measurements: Readonly<
    Partial<Record<'skillStep' | 'difficultyStep' | 'floor' | 'ceiling' | 'upset' | 'undecided', Measurement>>
  >;
  readonly findings: readonly Finding[];
  readonly warnings: readonly string[];
}

function measurement(label: string, chance: Fraction, detail: string, numbers: NumberFormat): Measurement {
  return { label, text: percent(chance, numbers), detail, ...toChance(chance) };
}

/** The mean step over the part of the range where the chance moves. */
function stepWorth(label: string, samples: readonly Sample[], numbers: NumberFormat): Measurement {
  const steps = stepsOf(samples.map(({ chance }) => chance));
  const moves = ({ numerator }: Fraction): boolean => numerator !== 0n;
  const live = steps.slice(steps.findIndex(moves), steps.findLastIndex(moves) + 1);
  const mean = Fraction.sum(live)
    .over(Fraction.of(live.length || 1))
    .abs();
  const largest = live.reduce(
    (most, step) => (step.abs().compare(most) > 0 ? step.abs() : most),
    Fraction.ZERO,
  );
  const detail = `on average where it matters; at most ${points(largest, numbers)}`;
  return { label, text: points(mean, numbers), detail, ...toChance(mean) };
}

function limits({ method, numbers }: Subject, samples: readonly Sample[]): Balance['measurements'] {
  const extreme = (label: string, side: number): Measurement => {
    const { chance, setting } = samples.reduce((soFar, next) =>
      next.chance.compare(soFar.chance) === side ? next : soFar,
    );
    return measurement(label, chance, `at ${midSentence(settingLabel(method, setting))}`, numbers);
  };
  return { floor: extreme('Floor', -1), ceiling: extreme('Ceiling', 1) };
}

/** What a check's values mean in its game's contest, for both sides, and those that have no place there. */
function carriedOver(method: Method, contest: Method, held: Params): { given: Params; lost: string[] } {
  const [given, lost]: [Record<string, Params[string]>, string[]] = [{}, []];
  for (const [name, value] of Object.entries(
    without(changedParams(method, held), ladderParameters(method.skill)),
  )) {
    const both = [name, `opponent${capitalise(name)}`]
      .filter((one) => one in contest.parameters)
      .map((one) => [one, value]);
    const read =
      both.length > 0 ? orMessage(() => readParams(contest, Object.fromEntries(both) as Params)) : '';
    if (typeof read === 'string') lost.push(midSentence(describeParams(method, { [name]: value })));
    else Object.assign(given, read);
  }
  return { given, lost };
}

function contestFigures({ method, held, numbers }: Subject, ladders: LadderEdits): Balance['measurements'] {
  const system = systemOf(method);
  const contest = method.opponent ? method : method === system?.check ? system.contest : undefined;
  const skillOf = (one: Method, rung: string): Setting => rungSetting(one, 'skill', rung, ladders);
  if (!contest) {
    const [novice, expert] = ['novice', 'expert'].map((rung) => oddsAt(method, held, skillOf(method, rung)));
    if (!novice || !expert) return {};
    const upset = fromChance(novice.success).times(Fraction.ONE.minus(fromChance(expert.success)));
    return {
      upset: measurement('A novice beats an expert', upset, 'succeeding where the expert fails', numbers),
    };
  }
  const { given, lost } = contest === method ? { given: held, lost: [] } : carriedOver(method, contest, held);
  const aside = lost.length > 0 ? `, leaving out ${listOf(lost)}` : '';
  const between = (own: string, other: string): NonNullable<ReturnType<typeof oddsAt>> =>
    oddsAt(contest, given, skillOf(contest, own), opponentSetting(contest, other, ladders))!;
  return {
    upset: measurement(
      'A novice beats an expert',
      fromChance(between('novice', 'expert').success),
      `in ${contest.id}${aside}`,
      numbers,
    ),
    undecided: measurement(
      'A contest is undecided',
      fromChance(measured(contest, between('proficient', 'proficient'), 'undecided')),
      `between proficient equals${aside}`,
      numbers,
    ),
  };
}

export function measureBalance(
  method: Method,
  input: Input,
  ladders: LadderEdits,
  numbers: NumberFormat,
): Balance {
  const given = readParams(method, input);
  if (!method.difficulty) requireLadder(method, 'skill');
  const middle = {
    ...rungSetting(method, 'skill', 'proficient', ladders),
    ...rungSetting(method, 'difficulty', 'standard', ladders),
    ...opponentSetting(method, 'proficient', ladders),
  };
  const held = {
    ...applySetting(startingParams(method), without(middle, Object.keys(given)) as Setting),
    ...given,
  };
  if (!oddsAt(method, held) && method.skill)
    held[method.skill.parameter] = rungSetting(method, 'skill', 'novice', ladders)[method.skill.parameter];

  const bySkill = method.skill && scan(method, held, usualSettings(method, ladderRange(method, 'skill')));
  const byDifficulty =
    method.difficulty &&
    scan(
      method,
      held,
      usualSettings(method, parameterRange(method, ladderParameters(method.difficulty).at(-1)!)),
    ).toReversed();
  if (!(bySkill ?? byDifficulty)?.length)
    throw new InputError(phrase`${methodPhrase(method)} allows no roll with these values.`);
  const subject = { method, held, numbers };
  return {
    method: method.id,
    params: held,
    warnings: oddsAt(method, held)?.warnings ?? [],
    measurements: {
      ...(bySkill && { skillStep: stepWorth('One step of skill', bySkill, numbers) }),
      ...(byDifficulty && { difficultyStep: stepWorth('One step of difficulty', byDifficulty, numbers) }),
      ...limits(
        subject,
        method.skill ? scan(method, held, ladderRange(method, 'skill').settings) : byDifficulty!,
      ),
      ...(bySkill && contestFigures(subject, ladders)),
    },
    findings: [
      ...findingsAlong(subject, bySkill ?? [], ['reversal', 'cliff', 'dead-zone']),
      ...helpFindings(subject),
      ...findingsAlong(subject, byDifficulty ?? [], ['reversal', 'cliff']),
    ],
  };
}
