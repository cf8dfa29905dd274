// Makes a method of a program, so that every analysis takes it as it takes any game's.
import { InputError, known, orMessage, type Distribution } from '../dice/index.ts';
import {
  DEFAULT_SLIDER,
  integer,
  MAX_BANDS,
  numeral,
  oneLine,
  outcome,
  quoted,
  rangeText,
  readWhole,
  remark,
  RUNGS,
  laddered,
  MAX_SLIDER_VALUE,
  type Band,
  type Mechanic,
  type Method,
  type Outcome,
  type Parameters,
  type Params,
  type LadderedParameter,
  type LadderKind,
} from '../method/index.ts';
import { compile, type Program, type Execution } from './program.ts';
import { freeVariables } from './syntax.ts';

function bandRange({ from, to }: Band): string {
  if (from === undefined) return to === undefined ? 'Anything else' : `${numeral(to)} or less`;
  return to === undefined ? `${numeral(from)} or more` : rangeText(from, to);
}

const bandName = (band: Band): string => oneLine(band.name) || bandRange(band);

/** Bands of one name are one outcome. Those of one kind get shades of its colour. */
function outcomesOf(bands: readonly Band[]): Outcome[] {
  const distinct = bands.filter(
    (band, i) => bands.findIndex((other) => bandName(other) === bandName(band)) === i,
  );
  return distinct.map((band) => {
    const kin = distinct.filter(({ counts }) => counts === band.counts);
    const shade = (kin.indexOf(band) + 0.5) / kin.length - 0.5;
    const tone = { critical: 1, success: 0.55, failure: -0.55, fumble: -1 }[band.counts] - 0.6 * shade;
    const kind = band.counts === 'critical' || band.counts === 'fumble' ? band.counts : undefined;
    return outcome(bandName(band), { label: bandName(band), success: tone > 0, tone, ...(kind && { kind }) });
  });
}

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
        help: 'A variable of the program.',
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
  const { id = 'mechanic/1', program: text, output = 1, bands } = mechanic;
  if (typeof text !== 'string' || !Array.isArray(bands) || bands.length === 0 || bands.length > MAX_BANDS) {
    throw new InputError(`A mechanic needs a program, and from 1 to ${MAX_BANDS} bands.`);
  }
  const title = oneLine(mechanic.name ?? '') || 'My mechanic';
  const variables = freeVariables(text);
  const outcomes = outcomesOf(bands);

  const ladderedOf = (kind: LadderKind): LadderedParameter | undefined => {
    const chosen = mechanic[kind];
    if (chosen && chosen.ladder.length !== RUNGS[kind].length)
      throw new InputError(`The ${kind} ladder of ${quoted(title)} takes ${RUNGS[kind].length} values.`);
    return chosen && variables.includes(chosen.variable)
      ? laddered(`${id}/${kind}`, chosen.variable, chosen.ladder)
      : undefined;
  };

  let program: Program | undefined;
  // A roll and its warnings come from one run.
  const runs = new WeakMap<Params, Execution['warnings']>();
  const run = (params: Params): Distribution<number> => {
    const done = orMessage(() => (program ??= compile(text))(params as Record<string, number>));
    if (typeof done === 'string') throw new InputError(`${quoted(title)} does not run. ${done}`);
    const { outputs, warnings } = done;
    runs.set(params, warnings);
    const die = outputs[output - 1]?.die;
    if (!die?.values.length)
      throw new InputError(
        `Output ${output} of ${quoted(title)} ${die ? 'is the empty die' : 'does not exist'}.`,
      );
    return die;
  };
  const bandOf = (result: number): string => {
    const band = (bands as readonly Band[]).find(
      ({ from = -Infinity, to = Infinity }) => result >= from && result <= to,
    );
    if (!band) throw new InputError(`No band of ${quoted(title)} covers a result of ${numeral(result)}.`);
    return bandName(band);
  };

  return {
    id,
    title,
    summary: 'Your own mechanic, from its program.',
    ...parametersOf(mechanic, variables),
    outcomes: () => outcomes,
    rules: [],
    skill: ladderedOf('skill'),
    difficulty: ladderedOf('difficulty'),
    exactOnly: true,
    roll: (params) => known(run(params)).map(bandOf),
    warnings: (params) => runs.get(params) ?? [],
    working: () => bands.map((band: Band) => remark(`${bandRange(band)}: ${bandName(band)}`)),
  };
}
