// Converts a scene: its party's ratings and its steps' difficulties, fitted together.
import { oddsFor } from '../../analysis/odds.ts';
import { ladderRange, parameterRange } from '../../analysis/settings.ts';
import {
  findMethod,
  isHouseRuled,
  isMechanicId,
  systemOf,
  type MethodRef,
} from '../../catalogue/catalogue.ts';
import { opponentSetting, rungSetting } from '../../catalogue/ladders.ts';
import { carriedTo } from '../../catalogue/starting-params.ts';
import { InputError, orMessage, type Chance } from '../../dice/index.ts';
import {
  changedParams,
  listOf,
  matchName,
  midSentence,
  plainMinus,
  quoted,
  withDefaults,
  type Outcome,
} from '../../method/index.ts';
import { ratedSkills } from '../../party/edit.ts';
import type { Party } from '../../party/party.ts';
import type { Scene, SceneStep } from '../../scene/definition.ts';
import { planScene } from '../../scene/plan.ts';
import type { PlannedScene, PlannedStep } from '../../scene/planned.ts';
import { partyOf } from '../../scene/rollers.ts';
import { withSceneMethods } from '../scene/question.ts';
import { winningChance } from '../scene/solution.ts';
import { rollersText, rollText } from '../scene/wording.ts';
import { chancesOf, ladderChecks, ladderTasks, ownMatches, ratingsOf, type Games } from './games.ts';
import { fitTogether, type Check, type Task } from './joint.ts';
import {
  convertedParty,
  gapOf,
  headingOf,
  isPoor,
  meanOf,
  ratingsIn,
  type ConvertedCheck,
  type WholeConversion,
} from './lists.ts';

/** How much a rating's match over the whole ladder counts, for each rung, beside one roll of the scene. */
const WEIGHT_OF_RUNG = 0.1;

export interface SceneConversion extends WholeConversion {
  /** It stands alone, with its party. */
  readonly scene: Scene;
  /** The chance of getting through. Absent where either scene is too big to solve. */
  readonly through?: { readonly before: Chance; readonly after: Chance };
}

/** A contest stays one where the other game has one. Any other roll becomes its main check. */
function taskFor({ to, ladders }: Games, step: PlannedStep): Task {
  const method = (findMethod(step.method).opponent && systemOf(to.method).contest) || to.method;
  const given = carriedTo(method, to.method, to.given);
  const start = rungSetting(method, 'difficulty', 'standard', ladders);
  if (!method.opponent)
    return {
      method,
      given,
      start,
      settings: method.difficulty ? ladderRange(method, 'difficulty').settings : [start],
    };
  return {
    method,
    given: { ...changedParams(method, start), ...given },
    start: opponentSetting(method, 'proficient', ladders),
    settings: parameterRange(method, method.opponent).settings,
  };
}

/** The outcome that stands for another game's: that of its name, or of its kind, or else the commonest that succeeds or fails as it does. */
function counterpartOf(outcome: Outcome, among: readonly Outcome[]): Outcome {
  const alike = among.filter(({ success }) => success === outcome.success);
  const ordinary = alike.filter(({ kind }) => !kind);
  return (
    alike.find(({ name }) => name === outcome.name) ??
    alike.find(({ kind }) => kind && kind === outcome.kind) ??
    (outcome.success ? ordinary.at(-1) : ordinary[0]) ??
    alike[0] ??
    outcome
  );
}

/** A step's effects under the other game's outcomes, and the outcomes whose effects have no place there. */
function effectsIn(
  { on = {} }: SceneStep,
  was: readonly Outcome[],
  is: readonly Outcome[],
): { on: SceneStep['on']; lost: string[] } {
  const written = new Map(
    Object.entries(on).map(([typed, effect]) => [plainMinus(typed).toLowerCase(), effect]),
  );
  const own = (name: Outcome['name']): NonNullable<SceneStep['on']>[string] | undefined =>
    written.get(matchName(String(name), [...written.keys()]) ?? '');
  const general = (success: boolean): string => (success ? 'success' : 'failure');
  const effects = new Map([true, false].map((success) => [general(success), own(general(success))]));
  const used = is.map((outcome) => {
    const source = counterpartOf(outcome, was);
    // `success` and `failure` also catch every outcome that is not listed, so one of that name sets them.
    const effect = own(source.name) ?? own(general(source.success));
    if (effect !== undefined && (own(source.name) !== undefined || effects.has(String(outcome.name))))
      effects.set(String(outcome.name), effect);
    return source.name;
  });
  const kept = [...effects].filter(([, effect]) => effect !== undefined);
  return {
    on: kept.length > 0 ? (Object.fromEntries(kept) as SceneStep['on']) : undefined,
    lost: was
      .filter(({ name }) => !used.includes(name) && !effects.has(String(name)) && own(name) !== undefined)
      .map(({ label }) => midSentence(label)),
  };
}

const chanceOf = ({ method }: PlannedStep, { params }: PlannedStep['rollers'][number]): Chance =>
  oddsFor(findMethod(method), params).success;

function rollsOf(before: PlannedScene, after: PlannedScene): ConvertedCheck[] {
  return before.steps.flatMap((was, i) => {
    const is = after.steps[i]!;
    return was.rollers.map((roller) => {
      const twin = is.rollers.find(({ member }) => member === roller.member) ?? is.rollers[0]!;
      const [from, to] = [[before, was, roller] as const, [after, is, twin] as const].map(
        ([scene, step, one]) => {
          const alone = { ...step, rollers: [one], need: undefined };
          return `${rollersText(scene, alone)}, ${rollText(alone)}`;
        },
      );
      const chances = { before: chanceOf(was, roller), after: chanceOf(is, twin) };
      return {
        label: was.name,
        from: from!,
        to: to!,
        ...chances,
        isPoor: isPoor([gapOf(chances.before, chances.after)]),
      };
    });
  });
}

export function convertScene(
  games: Games,
  scene: Scene,
  given: Party | undefined,
  target: MethodRef,
): SceneConversion {
  const before = planScene(scene, given);
  const [system, other] = [systemOf(findMethod(before.steps[0]!.method)), systemOf(games.to.method)];
  if (system.id !== systemOf(games.from.method).id)
    throw new InputError(`This scene is for ${system.title}, not for ${systemOf(games.from.method).title}.`);
  const party = given ?? partyOf(system, scene.party ?? []);
  const all = ratingsIn(games, party, [
    ...before.steps.map(({ skill }) => skill),
    ...ratedSkills(system.sheet, party),
  ]);
  const curves = all.map(({ params }) => chancesOf(games, params));
  const [rungs, tasks] = [ladderTasks(games, false), before.steps.map((step) => taskFor(games, step))];
  const rolls = before.steps.flatMap((step, i) =>
    step.rollers.map((roller): Check => ({
      rating: all.findIndex(({ member, skill }) => member === roller.member && skill === step.skill),
      task: rungs.length + i,
      before: chanceOf(step, roller),
    })),
  );
  const { ratings, settings } = fitTogether(
    ratingsOf(games),
    ownMatches(games, curves),
    [...rungs, ...tasks],
    [...ladderChecks(curves, WEIGHT_OF_RUNG), ...rolls],
  );

  const notes: string[] = [];
  const steps = scene.steps.map((step, i): SceneStep => {
    const [planned, { method, given: held }] = [before.steps[i]!, tasks[i]!];
    const [was, params] = [findMethod(planned.method), { ...held, ...settings[rungs.length + i] }];
    const outcomes = method.outcomes(withDefaults(method, { ...method.example, ...params }));
    const { on, lost } =
      planned.need === undefined
        ? effectsIn(step, was.outcomes(planned.rollers[0]!.params), outcomes)
        : { on: step.on, lost: [] };
    const { member } = planned.rollers[0]!;
    const rivals = all.flatMap((one, place) =>
      one.skill === planned.skill ? [{ ...one, rating: ratings[place]! }] : [],
    );
    // Two ratings may become one, and the step stays with whoever had it.
    const isStillBest =
      rivals.reduce((best, next) => (next.rating > best.rating ? next : best)).member === member;
    const who =
      planned.need === undefined && (was.group || !isStillBest) ? before.members[member]!.name : step.who;
    if (was.opponent && !method.opponent)
      notes.push(`At ${quoted(step.name)}, a check stands for the contest, since ${other.title} has none.`);
    if (was.group)
      notes.push(`At ${quoted(step.name)}, ${who} makes one check in place of the group’s roll.`);
    if (lost.length > 0)
      notes.push(
        `At ${quoted(step.name)}, what followed on ${listOf(lost, 'or')} is lost, since ${other.title} has no such outcome.`,
      );
    return {
      name: step.name,
      skill: planned.skill,
      method: method === other.check ? undefined : method.id,
      params,
      who,
      need: step.need,
      on,
    };
  });
  const converted = convertedParty(party, all, ratings);
  const plain = JSON.parse(
    JSON.stringify({
      ...scene,
      name: `${before.name} (${other.title})`,
      game: other.id,
      party: converted.characters,
      steps,
      mechanics: isMechanicId(other.id) ? [{ ...(target as object), id: other.id }] : undefined,
    }),
  ) as Scene;
  // It is judged as it will be played: under the other game's house rule, if there is one.
  const after = planScene(
    withSceneMethods(plain, (id) => (isHouseRuled(target) ? { ...target, id: id as string } : id)),
  );
  const checks = rollsOf(before, after);
  const [was, is] = [before, after].map((one) => orMessage(() => winningChance(one)));
  return {
    ...headingOf(games),
    converted: 'scene',
    checks,
    difficulties: [],
    error: meanOf(checks.map((check) => gapOf(check.before, check.after))),
    party: converted,
    scene: plain,
    ...(typeof was === 'object' && typeof is === 'object' && { through: { before: was, after: is } }),
    notes: [
      ...notes,
      games.to.method.difficulty
        ? 'The new ratings are fitted to this scene.'
        : `${other.title} has no difficulty, so each step’s is folded into the ratings, which suit only this scene.`,
      ...(before.members.some(({ luck }) => luck > 0)
        ? [
            'Each member keeps their points of luck, which buy what the other game’s do. A roll’s chance is without them.',
          ]
        : []),
      'A poor match is over 10 points off.',
    ],
  };
}
