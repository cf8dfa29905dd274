// A scene's steps in words, for its sheet and its diagram.
import { counted, listOf, midSentence, numeral, signed } from '../../../base/index.ts';
import { findMethod } from '../../../catalogue/catalogue.ts';
import { valueLabel, without } from '../../../method/index.ts';
import { statedValues } from '../../../report/captions.ts';
import {
  effectsInUse,
  nameOf,
  type Destination,
  type PlannedEffect,
  type PlannedMove,
  type PlannedRoll,
  type PlannedRoller,
  type PlannedScene,
  type PlannedStep,
} from '../../../scene/plan/planned.ts';

/** "Ash (60)", or "2 of Ash (60), Bo (40) and Cy (35)". `detail` gives what stands after a name, in place of the rating. */
export function rollersText(
  { members }: PlannedScene,
  roll: PlannedRoll,
  detail?: (roller: PlannedRoller) => string | undefined,
): string {
  const { skill, rollers, need } = roll;
  const method = findMethod(roll.method);
  const names = rollers.map((roller) => {
    const parameter = skill === undefined ? undefined : method.skill!.parameter;
    const rating = parameter && valueLabel(method.parameters[parameter]!, roller.params[parameter]!);
    const name = roller.member === undefined ? '' : members[roller.member]!.name;
    const after = detail ? (detail(roller) ?? (rating && `rating ${rating}`)) : rating;
    return name && after ? `${name} (${after})` : name || (after ?? '');
  });
  if (method.group && skill !== undefined)
    return `All together, led by ${members[rollers[0]!.member!]!.name}`;
  return need === undefined || names.length === 1
    ? names[0]!
    : `${need === names.length ? 'All' : need} of ${listOf(names)}`;
}

/** "Stealth, opposed roll, opponent 50". It gives only the values that all who roll have in common. */
export function rollText({ skill, rolledOn, method: ref, rollers, varying }: PlannedRoll): string {
  const method = findMethod(ref);
  const { params } = rollers[0]!;
  const differing = Object.keys(params).filter((name) =>
    rollers.some((other) => String(other.params[name]) !== String(params[name])),
  );
  const rating = method.skill && !method.group ? [method.skill.parameter] : [];
  // A default may follow a value that varies, so only what was given is stated beside one.
  const fixed = Object.keys(varying).length > 0 ? without(rollers[0]!.given, Object.keys(varying)) : params;
  const isOwn = skill === undefined && !rating.some((name) => name in varying);
  const values = statedValues(method, fixed, [...differing, ...(isOwn ? [] : rating)], rating);
  const varied = Object.entries(varying).map(
    ([name, { text }]) => `${midSentence(method.parameters[name]!.label)} ${text}`,
  );
  // Values of their own that all have alike are stated with the rest.
  const isTold = !method.system.sheet && differing.every((name) => rating.includes(name));
  const rolled = [skill ?? method.title, !isTold && rolledOn].filter(Boolean).join(' ');
  const title = skill !== undefined && method !== method.system.check && midSentence(method.title);
  return [rolled, title, midSentence(values), ...varied].filter(Boolean).join(', ');
}

function moveText({ tracks }: PlannedScene, { track, isSet, value }: PlannedMove): string {
  const { name } = tracks[track]!;
  if (isSet) return `${name} becomes ${typeof value === 'number' ? numeral(value) : value.text}`;
  if (typeof value === 'number') return `${name} ${signed(value)}`;
  const needsBrackets = ['arithmetic', 'comparison', 'logic', 'if'].includes(value.expression.kind);
  return `${name} ${needsBrackets ? `+(${value.text})` : `+${value.text}`.replace(/^\+[-+]/, (signs) => (signs === '+-' ? '−' : '+'))}`;
}

export const movesText = (scene: PlannedScene, { moves, luck }: PlannedEffect): string[] => [
  ...moves.map((move) => moveText(scene, move)),
  ...(luck > 0 ? [`${counted(luck, 'point')} of luck back for each`] : []),
];

/** "success" where it is all the successes, and otherwise the outcomes by name. It is empty where there is no roll. */
export function outcomesText({ effects }: PlannedStep, chosen: readonly PlannedEffect[]): string {
  return [true, false]
    .flatMap((isSuccess) => {
      const all = effects.filter((effect) => effect.isSuccess === isSuccess);
      const some = chosen.filter((effect) => effect.isSuccess === isSuccess);
      if (some.length > 0 && some.length === all.length) return [isSuccess ? 'success' : 'failure'];
      return some.flatMap(({ labels }) => labels.map(midSentence));
    })
    .join(', ');
}

/** Some effects, with those that read alike together: "failure: Alarm +1". `then` gives what follows the moves. */
export function effectsText(
  scene: PlannedScene,
  step: PlannedStep,
  effects: readonly PlannedEffect[],
  then?: (effect: PlannedEffect) => string,
): string[] {
  const textOf = (effect: PlannedEffect): string =>
    [movesText(scene, effect).join(', '), then?.(effect)].filter(Boolean).join(', then ');
  const keyOf = (effect: PlannedEffect): string => `${effect.isSuccess} ${textOf(effect)}`;
  return [...new Set(effects.map(keyOf))].map((key) => {
    const alike = effects.filter((effect) => keyOf(effect) === key);
    return [outcomesText(step, alike), textOf(alike[0]!)].filter(Boolean).join(': ');
  });
}

/** Every way on from a step: "failure: Alarm +1, then Lock". */
export function waysOnText(scene: PlannedScene, step: PlannedStep): string[] {
  const effects = effectsInUse(scene.steps, step);
  if (!step.isChoice) return effectsText(scene, step, effects, ({ go }) => nameOf(scene, go));
  const options = listOf(
    step.effects.slice(0, -1).map(({ go }) => nameOf(scene, go)),
    'or',
  );
  return effects === step.effects
    ? [options, `with none offered: ${nameOf(scene, effects.at(-1)!.go)}`]
    : [options];
}

/** What is done at a step, and when. */
export function stepText({ roll, isChoice, condition }: PlannedStep): string[] {
  return [
    roll ? rollText(roll) : isChoice ? 'A choice' : 'No roll',
    ...(condition ? [`Only if ${condition.text}`] : []),
  ];
}

export function trackEndsText(scene: PlannedScene, track: number): string[] {
  const { min, max, atMin, atMax } = scene.tracks[track]!;
  const endText = (value: number, to: Destination | undefined): string[] =>
    to === undefined ? [] : [`At ${numeral(value)}: ${nameOf(scene, to)}.`];
  return [...endText(min, atMin), ...endText(max, atMax)];
}
