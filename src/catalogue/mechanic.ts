// Makes a method of a mechanic, so that every analysis takes it as it takes any game's.
import { InputError, type Roll } from '../dice/index.ts';
import {
  DEFAULT_SLIDER,
  integer,
  laddered,
  MAX_BANDS,
  MAX_SLIDER_VALUE,
  numeral,
  oneLine,
  quoted,
  readWhole,
  remark,
  RUNGS,
  type LadderedParameter,
  type LadderKind,
  type Mechanic,
  type Method,
  type Parameters,
  type Params,
} from '../method/index.ts';
import { bandRange, bandTaking, isOneBand, outcomesOfBands, readBands, whyNever } from './bands.ts';
import { rollSourceOf, type MechanicRoll } from './mechanic-roll.ts';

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

export function mechanicMethod(mechanic: Mechanic): Method {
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

  // A roll and its warnings come from one run.
  const runs = new WeakMap<Params, Pick<MechanicRoll, 'warnings' | 'cut'> & { isApproximate: boolean }>();
  const run = (params: Params): Roll<number> => {
    const { roll, warnings, doubt, cut } = source.rollWith(params as Record<string, number>);
    const isApproximate = doubt !== undefined && !(source.hasDice && isOneBand(bands, doubt));
    runs.set(params, { warnings, isApproximate, cut: isApproximate ? cut : 0 });
    return roll;
  };
  const bandOf = (result: number): string => {
    const band = bandTaking(bands, result);
    if (!band) throw new InputError(`No band of ${quoted(title)} covers a result of ${numeral(result)}.`);
    return band.name;
  };

  return {
    id,
    title,
    summary: source.summary,
    ...parametersOf(mechanic, variables),
    outcomes: () => outcomes,
    rules: [],
    skill: ladderedOf('skill'),
    difficulty: ladderedOf('difficulty'),
    exactOnly: !source.hasDice,
    roll: (params) => run(params).map(bandOf),
    warnings: (params) => runs.get(params)?.warnings ?? [],
    cut: (params) => runs.get(params)?.cut ?? 0,
    isApproximate: (params) => runs.get(params)?.isApproximate ?? false,
    working: () =>
      bands.map((band) => {
        const why = whyNever(bands, band);
        return remark(`${bandRange(band)}: ${band.name}${why ? ` (never, since ${why})` : ''}`);
      }),
  };
}
