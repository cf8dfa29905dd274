// Makes a game of a mechanic, so that every analysis takes it as it takes any other.
import { InputError, type Roll } from '../dice/index.ts';
import {
  CONTEST_RULES,
  DEFAULT_SLIDER,
  integer,
  laddered,
  MAX_BANDS,
  MAX_SLIDER_VALUE,
  oneLine,
  pickName,
  quoted,
  readWhole,
  remark,
  RUNGS,
  type ContestRule,
  type LadderedParameter,
  type LadderKind,
  type Mechanic,
  type Method,
  type Parameters,
  type Params,
  type System,
} from '../method/index.ts';
import { bandRange, isOneBand, outcomesOfBands, readBands, whyNever } from './bands.ts';
import { contestOf } from './mechanic-contest.ts';
import { bandedRoll, rollSourceOf, type BandedRoll } from './mechanic-roll.ts';

function parametersOf(
  { sliders = {}, skill, difficulty }: Mechanic,
  variables: readonly string[],
): { parameters: Parameters; example: Params } {
  const entries = variables.map((name) => {
    const slider = Object.hasOwn(sliders, name) ? sliders[name]! : DEFAULT_SLIDER;
    const rungs = [skill, difficulty].flatMap((one) => (one?.variable === name ? one.ladder : []));
    const all = [slider.min, slider.max, slider.value, ...rungs].map((value) =>
      readWhole(name, value, -MAX_SLIDER_VALUE, MAX_SLIDER_VALUE),
    );
    return {
      name,
      value: slider.value,
      parameter: integer({
        label: name,
        help: 'A variable of the mechanic.',
        min: Math.min(...all),
        max: Math.max(...all),
      }),
    };
  });
  return {
    parameters: Object.fromEntries(entries.map(({ name, parameter }) => [name, parameter])),
    example: Object.fromEntries(entries.map(({ name, value }) => [name, value])),
  };
}

/** Its check and, where it has a skill, its contest. */
export function mechanicSystem(mechanic: Mechanic): System {
  const { id = 'mechanic/1', program: text, bands: typed } = mechanic;
  if (typeof text !== 'string' || !Array.isArray(typed) || typed.length === 0 || typed.length > MAX_BANDS) {
    throw new InputError(`A mechanic needs a program, and from 1 to ${MAX_BANDS} bands.`);
  }
  const title = oneLine(mechanic.name ?? '') || 'My mechanic';
  const source = rollSourceOf(mechanic, title);
  const { variables } = source;
  const bands = readBands(typed);
  const outcomes = outcomesOfBands(bands);

  const ladderedOf = (kind: LadderKind): LadderedParameter | undefined => {
    const chosen = mechanic[kind];
    if (chosen && chosen.ladder.length !== RUNGS[kind].length)
      throw new InputError(`The ${kind} ladder of ${quoted(title)} takes ${RUNGS[kind].length} values.`);
    return chosen && variables.includes(chosen.variable)
      ? laddered(`${id}/${kind}`, chosen.variable, chosen.ladder)
      : undefined;
  };

  const rollWith = (params: Params): BandedRoll =>
    bandedRoll(mechanic, source, bands, title, params as Record<string, number>);
  // A roll and its warnings come from one run.
  const runs = new WeakMap<Params, Pick<BandedRoll, 'warnings' | 'cut'> & { isApproximate: boolean }>();
  const run = (params: Params): Roll<string> => {
    const { roll, warnings, doubt, cut } = rollWith(params);
    const isApproximate = doubt !== undefined && !(source.hasDice && isOneBand(bands, doubt));
    runs.set(params, { warnings, isApproximate, cut: isApproximate ? cut : 0 });
    return roll.map(({ band }) => band);
  };

  const check: Method = {
    id,
    title,
    summary: source.summary,
    ...parametersOf(mechanic, variables),
    outcomes: () => outcomes,
    rules: [],
    skill: ladderedOf('skill'),
    difficulty: ladderedOf('difficulty'),
    exactOnly: !source.hasDice,
    roll: run,
    warnings: (params) => runs.get(params)?.warnings ?? [],
    cut: (params) => runs.get(params)?.cut ?? 0,
    isApproximate: (params) => runs.get(params)?.isApproximate ?? false,
    working: () =>
      bands.map((band) => {
        const why = whyNever(bands, band);
        return remark(`${bandRange(band)}: ${band.name}${why ? ` (never, since ${why})` : ''}`);
      }),
  };
  const rule = pickName(
    mechanic.contest ?? 'band',
    Object.keys(CONTEST_RULES) as ContestRule[],
    'contest rule',
  );
  const contest = check.skill && contestOf(check, bands, rule, rollWith);
  return { id, title, credit: '', methods: contest ? [check, contest] : [check], check, contest };
}
