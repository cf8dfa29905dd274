// A step's roll as the editor needs it. What is wrong with a step is told beside the answer; here it gives way to something that can be edited.
import { listOf, midSentence, orMessage } from '../../../base/index.ts';
import {
  changedParams,
  describeParams,
  parameterName,
  readParams,
  refusedIn,
  withDefaults,
  without,
  type Method,
  type Outcome,
  type Params,
  type System,
} from '../../../method/index.ts';
import { stepParams } from '../../../questions/scene/templates.ts';
import { stepKind, type Scene, type SceneStep } from '../../../scene/definition.ts';
import { inFull } from '../../../scene/edit.ts';
import { methodAt } from '../../../scene/plan/plan.ts';
import { expressionsAmong } from '../../../scene/plan/step-values.ts';
import { catalogue } from '../../methods.ts';

const orElse = <T>(value: T | string, fallback: T): T => (typeof value === 'string' ? fallback : value);

interface StepRoll {
  readonly method: Method;
  readonly params: Params;
  /** The values that go by the tracks. */
  readonly expressions: Readonly<Record<string, string>>;
  /** The step's values that the method does not take, by name. */
  readonly refused: readonly string[];
}

export function rollAt(scene: Scene, system: System, step: SceneStep): StepRoll {
  const method = orElse(
    orMessage(() => methodAt(step, system, catalogue(scene))),
    system.check,
  );
  const varying = expressionsAmong(method, step.params);
  const given = without((step.params ?? {}) as Params, varying);
  const refused = refusedIn(method, given);
  return {
    method,
    params: orElse(
      orMessage(() => readParams(method, without(given, refused))),
      stepParams(method),
    ),
    expressions: Object.fromEntries(
      varying.map((name) => [parameterName(method, name), String(step.params![name])]),
    ),
    refused,
  };
}

function rollSummary(scene: Scene, system: System, step: SceneStep): (string | false | undefined)[] {
  const { method, params, expressions } = rollAt(scene, system, step);
  return [
    step.skill ?? 'A set roll',
    step.who === 'each' ? `each rolls, ${step.need ?? 'all'} to succeed` : step.who,
    method !== system.check && midSentence(method.title),
    midSentence(describeParams(method, changedParams(method, params))),
    ...Object.entries(expressions).map(
      ([name, text]) => `${midSentence(method.parameters[name]!.label)} ${text}`,
    ),
  ];
}

function effectSummary({ effect = {} }: SceneStep): string[] {
  const { add, set, luck, go } = inFull(effect);
  const moved = Object.keys({ ...add, ...set });
  return [
    'An effect',
    moved.length > 0 ? `moves ${listOf(moved)}` : '',
    luck ? 'luck comes back' : '',
    go ? `leads to ${go}` : '',
  ];
}

/** All that is set for a step, to stay in sight while it is closed. */
export function stepSummary(scene: Scene, system: System, step: SceneStep): string {
  const kind = stepKind(step);
  const parts =
    kind === 'roll'
      ? rollSummary(scene, system, step)
      : kind === 'effect'
        ? effectSummary(step)
        : [`A choice of ${listOf(step.choose!, 'or')}`];
  return [...parts, step.if !== undefined && `only if ${step.if}`].filter(Boolean).join(' · ');
}

export function outcomesOf(method: Method, values: Params, members: number): readonly Outcome[] {
  const isTeam = method.group && !method.group.helpers && !(method.skill!.parameter in values);
  const ratings = isTeam ? { [method.skill!.parameter]: Array<number>(members).fill(0) } : {};
  return method.outcomes(withDefaults(method, { ...method.example, ...values, ...ratings }));
}
