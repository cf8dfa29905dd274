// The values that a step gives its roll. A whole number may be an expression of the tracks.
import { InputError, orMessage, phrase, within } from '../../base/index.ts';
import { requireLadder } from '../../catalogue/ladders.ts';
import {
  parameterName,
  parametersPhrase,
  parseWhole,
  readParams,
  readValue,
  type Input,
  type IntegerParameter,
  type Method,
  type Params,
} from '../../method/index.ts';
import type { SceneStep } from '../definition.ts';
import { Evaluator } from '../evaluate.ts';
import { readWithoutDice } from './expressions.ts';
import type { PlannedExpression, PlannedTrack } from './planned.ts';

/** The names, as they are written, of those that are text for a whole number and cannot be read as one. */
export const expressionsAmong = (method: Method, params: Input = {}): string[] =>
  Object.keys(params).filter((written) => {
    const value = params[written];
    const found = orMessage(() => ({ name: parameterName(method, written) }));
    if (typeof found === 'string' || typeof value !== 'string' || parseWhole(value) !== undefined)
      return false;
    const isRefused = typeof orMessage(() => readParams(method, { [written]: value })) === 'string';
    return isRefused && method.parameters[found.name]!.type === 'integer';
  });

export interface StepValues {
  /** One that varies has a stand-in here. */
  readonly given: Params;
  readonly varying: Readonly<Record<string, PlannedExpression>>;
}

function refuseWhatThePartyGives(method: Method, step: SceneStep, given: Params): void {
  const fromParty =
    step.skill === undefined
      ? []
      : [requireLadder(method, 'skill').parameter, ...Object.values(method.group ?? {})];
  const filled = fromParty.filter((name) => name in given);
  if (filled.length > 0)
    throw new InputError(phrase`The party gives ${parametersPhrase(method, filled)}, so leave that out.`);
  const lucky = Object.keys(given).filter((name) => method.parameters[name]!.spendsLuck && given[name]);
  if (lucky.length > 0 && (step.skill ?? step.who) !== undefined)
    throw new InputError(
      phrase`In a scene the members spend their own luck, so leave out ${parametersPhrase(method, lucky)}.`,
    );
}

export function stepValues(method: Method, step: SceneStep, tracks: readonly PlannedTrack[]): StepValues {
  const params = { ...step.params };
  const varying: Record<string, PlannedExpression> = {};
  for (const written of expressionsAmong(method, params)) {
    const name = parameterName(method, written);
    const parameter = method.parameters[name] as IntegerParameter;
    const trackNames = tracks.map((track) => track.name);
    const read = within(parameter.label, () => readWithoutDice(params[written], trackNames));
    const atStart = (): number => new Evaluator(read, (track) => tracks[track]!.start).wholeNumber();
    if (Object.keys(read.tracks).length === 0) {
      params[written] = readValue(name, parameter, atStart());
      continue;
    }
    // Play may never come here with the tracks as they start, so what they give then is no fault.
    const standIn = orMessage(atStart);
    params[written] = Math.min(
      parameter.max,
      Math.max(parameter.min, typeof standIn === 'string' ? 0 : standIn),
    );
    varying[name] = read;
  }
  const given = readParams(method, params);
  refuseWhatThePartyGives(method, step, given);
  return { given, varying };
}
