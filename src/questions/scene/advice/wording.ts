// Advice in words.
import { capitalise, listOf, quoted } from '../../../base/index.ts';
import { attackOrderText } from '../../../scene/fight/targets.ts';
import { hasChoices, hasLuck, nameOf, type PlannedScene } from '../../../scene/plan/planned.ts';
import type { SolvedScene } from '../../../scene/play/solve.ts';
import { KEEP, ON_A_FAILURE, SPEND, type Advice, type Condition, type Line } from './lines.ts';

/** "On a failure at “Wall”, Ash should keep the point if Alarm is 0." */
export function lineText(scene: PlannedScene, { deed, conditions }: Line): string {
  const wordsOf = (part: Condition['part']): string[] =>
    conditions.filter((one) => one.part === part).map(({ words }) => words);
  const needsStep = deed.step !== undefined && scene.steps.length > 1;
  const where = [
    deed.occasion,
    needsStep && `at ${quoted(scene.steps[deed.step]!.name)}`,
    ...wordsOf('where'),
  ]
    .filter(Boolean)
    .join(' ');
  const [who] = wordsOf('who');
  const ifs = wordsOf('if').join(' and ');
  return `${capitalise([where, `${who ? `${who} should ` : ''}${deed.words}`].filter(Boolean).join(', '))}${ifs && `${deed.words.includes(' where ') ? ',' : ''} if ${ifs}`}.`;
}

/** What a point is spent on, where the advice says only to spend it. */
function spendingText({ scene, graph }: SolvedScene): string[] {
  const steps = new Map<string, Set<number>>();
  for (const { roll, hasChoice, results } of new Set(graph.trees)) {
    if (!roll || !(hasChoice || results.some(({ spent }) => spent > 0))) continue;
    steps.set(roll.usually, (steps.get(roll.usually) ?? new Set<number>()).add(results[0]!.landing.step));
  }
  const ways = [...steps].sort(([, a], [, b]) => a.size - b.size);
  return ways.map(([usually, at], i) => {
    const names = listOf(
      [...at].sort((a, b) => a - b).map((step) => quoted(scene.steps[step]!.name)),
      'or',
    );
    return `To spend${i < ways.length - 1 ? ` at ${names}` : i > 0 ? ' elsewhere' : ''}, ${usually}.`;
  });
}

/** Those of one kind are read in order, so each after the first begins with "Otherwise". */
const inOrder = (sentences: readonly string[]): string[] =>
  sentences.map((sentence, i) =>
    i === 0 ? sentence : `Otherwise, ${sentence[0]!.toLowerCase()}${sentence.slice(1)}`,
  );

function choiceLines(scene: PlannedScene, lines: readonly Line[]): string[] {
  const choices = [...scene.steps.keys()].filter(
    (step) => scene.steps[step]!.isChoice && scene.steps[step]!.effects.length > 2,
  );
  const said = (step: number): string[] =>
    lines.filter(({ deed }) => deed.step === step).map((line) => lineText(scene, line));
  const habitAt = (step: number): string => {
    const options = scene.steps[step]!.effects.slice(0, -1).map(({ go }) => go);
    const sure = options.findIndex((to) => !scene.steps[to]?.condition);
    const names = options.slice(0, sure < 0 ? Infinity : sure + 1).map((to) => quoted(nameOf(scene, to)));
    return `At ${quoted(scene.steps[step]!.name)}, choose ${names.length > 1 ? `the first that is offered of ${listOf(names)}` : names[0]}.`;
  };
  // A line that always fits leaves nothing to the habit.
  const isSettled = (step: number): boolean =>
    lines.some(
      ({ deed, conditions }) => deed.step === step && conditions.length === 0 && deed.isAlwaysOffered,
    );
  if (choices.length <= 2 && !scene.roster)
    return choices.flatMap((step) => inOrder([...said(step), ...(isSettled(step) ? [] : [habitAt(step)])]));
  const all = choices.flatMap((step) => inOrder(said(step)));
  const habit = scene.roster ? attackOrderText(scene)! : 'take the first choice that is offered';
  return [
    ...all,
    all.length > 0
      ? `Wherever none of that fits, ${habit}.`
      : `${scene.roster ? capitalise(habit) : `Always ${habit}`}.`,
  ];
}

/** The lines, and then the habit. "Keep the point if A, and otherwise spend" is said as "spend only if not A". */
function luckSentences(scene: PlannedScene, lines: readonly Line[], spends: boolean): string[] {
  const said = lines.map((line) => lineText(scene, line));
  const last = lines.at(-1);
  if (!spends) return [...said, last ? 'Keep the point.' : 'Spend no luck.'];
  const isException =
    last?.deed.words === KEEP &&
    last.deed.occasion === ON_A_FAILURE &&
    last.conditions.length > 0 &&
    last.conditions.every(({ part }) => part === 'if');
  return isException
    ? said.with(
        -1,
        `On a failure, spend a point only if ${last.conditions.map(({ opposite }) => opposite).join(', or if ')}.`,
      )
    : [
        ...said,
        scene.steps.some(({ roll }) => roll?.need !== undefined)
          ? 'Spend a point on any failure of one’s own roll.'
          : 'Spend a point on any failure.',
      ];
}

export function adviceText(solved: SolvedScene, { lines, spends }: Advice): string[] {
  const { scene } = solved;
  const ofLuck = lines.filter(({ deed }) => deed.occasion !== undefined);
  const saysToSpend = spends || ofLuck.some(({ deed }) => deed.words === SPEND);
  const luck = [
    ...inOrder(luckSentences(scene, ofLuck, spends)),
    ...(saysToSpend ? spendingText(solved) : []),
  ];
  return [
    ...(hasChoices(scene) ? choiceLines(scene, lines) : []),
    ...(hasLuck(scene) && scene.spend !== 'never' ? luck : []),
  ];
}
