// All that a line of advice can say: what to do, and the conditions that a player can check at the table.
import { counted, listOf, midSentence, numeral, quoted } from '../../../base/index.ts';
import { reachable } from '../../../dice/solver/index.ts';
import {
  destinationsFrom,
  nameOf,
  type PlannedScene,
  type PlannedStep,
} from '../../../scene/plan/planned.ts';
import {
  isSight,
  KEEP,
  ON_A_FAILURE,
  SPEND,
  type Condition,
  type Decision,
  type Deed,
  type Sight,
  type Standing,
} from './lines.ts';

const MAX_THRESHOLDS = 12;

export interface Situation {
  readonly standing: Standing;
  readonly decision: Decision;
}

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** Values that part those seen into some below and the rest. */
function thresholds(values: readonly number[]): number[] {
  const sorted = distinct(values).sort((a, b) => a - b);
  return sorted.filter((_, i) => i > 0 && i % Math.ceil(sorted.length / MAX_THRESHOLDS) === 0);
}

/** A condition and its opposite. */
const bothWays = (
  words: string,
  opposite: string,
  holds: (standing: Standing) => boolean,
  part: Condition['part'] = 'if',
): Condition[] => [
  { part, words, opposite, standing: holds },
  { part, words: opposite, opposite: words, standing: (standing) => !holds(standing) },
];

const bothWaysOnSight = (words: string, opposite: string, holds: (sight: Sight) => boolean): Condition[] => [
  { part: 'if', words, opposite, sight: holds },
  { part: 'if', words: opposite, opposite: words, sight: (sight) => !holds(sight) },
];

function trackConditions({ tracks }: PlannedScene, standings: readonly Standing[]): Condition[] {
  return tracks.flatMap(({ name, min }, i) =>
    thresholds(standings.map((standing) => standing.track(i))).flatMap((value) =>
      bothWays(
        `${name} is ${numeral(value)} or more`,
        `${name} is ${numeral(value - 1)}${value - 1 > min ? ' or less' : ''}`,
        (standing) => standing.track(i) >= value,
      ),
    ),
  );
}

export function choiceConditions(scene: PlannedScene, situations: readonly Situation[]): Condition[] {
  const standings = situations.map(({ standing }) => standing);
  // The solver forgets the points of one who can never roll again, so the words must too.
  const left = (standing: Standing): number =>
    scene.members.reduce((sum, _, member) => sum + standing.pointsOf(member), 0);
  const who = scene.members.length > 1 ? 'those who can still roll have' : `${scene.members[0]?.name} has`;
  return [
    ...trackConditions(scene, standings),
    ...thresholds(standings.map(left)).flatMap((least) =>
      bothWays(
        `${who} ${counted(least, 'point')} or more`,
        `${who} ${least > 1 ? `fewer than ${least} points` : 'no points'}`,
        (standing) => left(standing) >= least,
      ),
    ),
  ];
}

const CHANCES = [
  [0.999_999, 'is sure to succeed', 'is not sure to succeed'],
  [0.499_999, 'has at least an even chance to succeed', 'has less than an even chance to succeed'],
  [0.249_999, 'has at least one chance in four to succeed', 'has less than one chance in four to succeed'],
  [1e-12, 'can succeed', 'cannot succeed'],
] as const;

/** By step: the members who may roll after it. */
function laterRollers(scene: PlannedScene): Set<number | undefined>[] {
  const destinations = scene.steps.map((_, step) => destinationsFrom(scene, step));
  return destinations.map((next) => {
    const ahead = [...reachable(next, (step) => destinations[step] ?? [])];
    return new Set(
      ahead.flatMap((step) => scene.steps[step]?.roll?.rollers.map(({ member }) => member) ?? []),
    );
  });
}

export function luckConditions(scene: PlannedScene, situations: readonly Situation[]): Condition[] {
  const { steps, members } = scene;
  const standings = situations.map(({ standing }) => standing);
  const seenSteps = distinct(standings.map(({ place }) => place.step)).sort((a, b) => a - b);
  const seenMembers = distinct(standings.map(({ place }) => place.member!));
  const later = laterRollers(scene);
  const losesStep = ({ place: { step, rolled, successes } }: Standing): boolean => {
    const { need = 1, rollers = [] } = steps[step]!.roll ?? {};
    return successes + rollers.length - rolled - 1 < need;
  };
  const isInOrder = steps.every((_, step) =>
    destinationsFrom(scene, step).every((to) => to < 0 || to >= step),
  );
  return [
    ...(seenSteps.length > 1 ? seenSteps : []).flatMap((step, i) => {
      const name = quoted(steps[step]!.name);
      const isBetween = isInOrder && i > 1 && i < seenSteps.length - 1;
      return [
        ...bothWays(`at ${name}`, `anywhere but at ${name}`, ({ place }) => place.step === step, 'where'),
        ...(isBetween
          ? bothWays(`before ${name}`, `from ${name} on`, ({ place }) => place.step < step, 'where')
          : []),
      ];
    }),
    ...(seenMembers.length > 1 ? seenMembers : []).map((member): Condition => ({
      part: 'who',
      words: members[member]!.name,
      standing: ({ place }) => place.member === member,
    })),
    ...trackConditions(scene, standings),
    ...bothWays('it would fail the whole step', 'others could still pass the step', losesStep),
    ...bothWays('the roller may roll again later', 'the roller has no later roll', ({ place }) =>
      later[place.step]!.has(place.member),
    ),
    ...thresholds(situations.map(({ decision }) => (decision as Sight).points)).flatMap((least) =>
      bothWaysOnSight(
        `the roller holds ${least} points or more`,
        least === 2 ? 'the roller holds only one point' : `the roller holds fewer than ${least} points`,
        ({ points }) => points >= least,
      ),
    ),
    ...CHANCES.flatMap(([least, words, opposite]) =>
      bothWaysOnSight(`spending ${words}`, `spending ${opposite}`, ({ chance }) => chance >= least),
    ),
  ];
}

export function choiceDeeds(scene: PlannedScene, step: number): Deed[] {
  return scene.steps[step]!.effects.slice(0, -1).map(({ go }, effect) => ({
    step,
    isAlwaysOffered: !scene.steps[go]?.condition,
    words: `choose ${quoted(nameOf(scene, go))}`,
    pick(decision) {
      const index = isSight(decision) ? -1 : decision.offered.indexOf(effect);
      return index < 0 ? undefined : index;
    },
  }));
}

/** Some effects of a roll by their outcomes: "fumble", "tie or lose", or "no advantage or worse". */
function outcomesOf({ roll, effects }: PlannedStep, chosen: readonly number[]): string {
  const { effectOf } = roll!;
  const labels = effectOf.map(
    (effect, i) => effects[effect]!.labels[effectOf.slice(0, i).filter((one) => one === effect).length]!,
  );
  const indexes = [...effectOf.keys()].filter((i) => chosen.includes(effectOf[i]!));
  const named = (i: number): string => quoted(midSentence(labels[i]!));
  const isRun = indexes.length > 2 && indexes.at(-1)! - indexes[0]! === indexes.length - 1;
  if (isRun && indexes[0] === 0) return `${named(indexes.at(-1)!)} or better`;
  return isRun && indexes.at(-1) === effectOf.length - 1
    ? `${named(indexes[0]!)} or worse`
    : listOf(indexes.map(named), 'or');
}

type SightPick = (sight: Sight) => number | undefined;

const buying =
  (
    name: string,
    isWorthIt: (purchase: Sight['purchases'][number], sight: Sight) => boolean = () => true,
  ): SightPick =>
  (sight) =>
    sight.purchases.findIndex((purchase) => purchase.name === name && isWorthIt(purchase, sight)) + 1 ||
    undefined;

export function luckDeeds(scene: PlannedScene, situations: readonly Situation[]): Deed[] {
  const sights = situations.map(({ decision }) => decision as Sight);
  const names = distinct(sights.flatMap(({ purchases }) => purchases.map(({ name }) => name)));
  const anywhere: [string, SightPick][] = [
    [KEEP, () => 0],
    [SPEND, ({ isSuccess, usual }) => (isSuccess ? undefined : usual)],
    ...(names.length > 1 ? names : []).flatMap((name): [string, SightPick][] => [
      [name, buying(name)],
      [`${name} where that is sure to succeed`, buying(name, ({ isSureSuccess }) => isSureSuccess)],
    ]),
  ];
  const deed = (
    occasion: string,
    covers: (sight: Sight) => boolean,
    [words, pick]: [string, SightPick],
    step?: number,
  ): Deed => ({
    occasion,
    words,
    ...(step !== undefined && { step }),
    pick: (decision) => (isSight(decision) && covers(decision) ? pick(decision) : undefined),
  });
  const onFailure = (one: [string, SightPick], step?: number): Deed =>
    deed(ON_A_FAILURE, ({ isSuccess }) => !isSuccess, one, step);

  // Where a roll has more effects than success and failure, advice can tell its outcomes apart.
  const byOutcome = distinct(situations.map(({ standing }) => standing.place.step)).flatMap((step) => {
    const planned = scene.steps[step]!;
    const { effectOf, need } = planned.roll!;
    if (need !== undefined) return [];
    const ranked = [...planned.effects.keys()].sort(
      (a, b) => effectOf.lastIndexOf(a) - effectOf.lastIndexOf(b),
    );
    const improving = names.flatMap((name) =>
      ranked
        .slice(0, ranked.length > 2 ? -1 : 0)
        .map((_, rank): [string, SightPick] => [
          `${name} where that is sure to raise it to ${outcomesOf(planned, ranked.slice(0, rank + 1))}`,
          buying(
            name,
            ({ sureEffect }, { effect }) =>
              sureEffect !== undefined &&
              ranked.indexOf(sureEffect) <= Math.min(rank, ranked.indexOf(effect) - 1),
          ),
        ]),
    );
    const deeds = [
      ...anywhere,
      ...(names.length > 1 ? [] : names).map((name): [string, SightPick] => [name, buying(name)]),
      ...improving,
    ];
    const isEveryFailure = (set: readonly number[]): boolean =>
      planned.effects.every(({ isSuccess }, effect) => set.includes(effect) !== isSuccess);
    const sets = ranked.flatMap((effect, rank) =>
      rank > 0 && rank < ranked.length - 1 ? [[effect], ranked.slice(rank)] : [[effect]],
    );
    return [
      ...improving.flatMap((one) => [onFailure(one, step), deed('on any result', () => true, one, step)]),
      ...sets.flatMap((set) =>
        deeds.map((one) =>
          deed(
            isEveryFailure(set) ? ON_A_FAILURE : `on ${outcomesOf(planned, set)}`,
            ({ effect }) => set.includes(effect),
            one,
            step,
          ),
        ),
      ),
    ];
  });
  return [...anywhere.map((one) => onFailure(one)), ...byOutcome];
}
