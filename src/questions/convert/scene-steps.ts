// Converts a scene's rolls, by the tables of difficulties and of ratings.
import { rateMembersIn } from '../../analysis/members.ts';
import { oddsAt } from '../../analysis/settings.ts';
import { InputError, listOf, quoted } from '../../base/index.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { ladderParameters, rungSetting } from '../../catalogue/ladders.ts';
import { carriedTo } from '../../catalogue/starting-params.ts';
import { canonicalJson } from '../../dice/index.ts';
import {
  changedParams,
  parameterName,
  takesRatings,
  withDefaults,
  without,
  type Params,
  type Setting,
  type Value,
} from '../../method/index.ts';
import { splitAttribute, withAttribute } from '../../party/key-attributes.ts';
import type { Party } from '../../party/party.ts';
import { ownValuesFor } from '../../party/own-values.ts';
import type { Fight, SceneStep } from '../../scene/definition.ts';
import type { Fighter, Roster } from '../../scene/fight/roster.ts';
import {
  amountsIn,
  type PlannedRoll,
  type PlannedRoller,
  type PlannedStep,
} from '../../scene/plan/planned.ts';
import { effectsIn } from './effects.ts';
import type { Games } from './lists.ts';
import { convertOpponent } from './opponent.ts';
import { settingIn, type Side } from './pair.ts';
import { sheetValues } from './party.ts';

/** The table's match for a roll's own difficulty. A roll that has none is a standard task. */
function tabledDifficulty({ to, difficulties }: Games, roll: Side): Setting {
  return difficulties && roll.method.difficulty
    ? difficulties.convert(settingIn(roll, 'difficulty'))
    : rungSetting(to.method, 'difficulty', 'standard');
}

/** The difficulty of the check that stands for a roll. Whatever else the roll has, such as help or an opponent, goes into it. */
function checkDifficulty(games: Games, roll: Side, { params }: PlannedRoller): Setting {
  const { from, difficulties } = games;
  const { method, given } = roll;
  const extras = without(changedParams(method, given), ladderParameters(method.difficulty));
  const isPlain = method.id === from.method.id && Object.keys(extras).length === 0;
  if (isPlain || !difficulties) return tabledDifficulty(games, roll);

  const { parameter } = method.skill!;
  const helpers = Object.fromEntries(Object.values(method.group ?? {}).map((name) => [name, params[name]]));
  const rolledWith = params[parameter]!;
  const chances = difficulties.rungs.map((rung) => {
    const rating = Number(rung.from[from.method.skill!.parameter]);
    // A team keeps its spread, with its best member on the rung.
    const onRung =
      typeof rolledWith === 'object'
        ? rolledWith.map((member) => Math.max(0, member + rating - Math.max(...rolledWith)))
        : rating;
    return oddsAt(method, { ...given, ...helpers }, { [parameter]: onRung })?.success.probability;
  });
  return difficulties.nearestTo(chances)!;
}

/** A contest stays one where the other game has one. Any other roll becomes its main check. */
function convertRoll(games: Games, roll: Side, roller: PlannedRoller): Side {
  const { to, ratings } = games;
  const { contest } = to.method.system;
  const { leftOver } = sheetValues(to);
  if (!roll.method.opponent || !contest)
    return { method: to.method, given: { ...leftOver, ...checkDifficulty(games, roll, roller) } };
  return {
    method: contest,
    given: {
      ...carriedTo(contest, to.method, leftOver),
      ...convertOpponent({ ...roll, given: roller.params }, contest, games, ratings),
      ...(contest.difficulty && tabledDifficulty(games, roll)),
    },
  };
}

/** The attribute that a step names goes into a rating of its own: "Acrobatics (STR)". */
export function chosenAttribute({ from }: Games, step: SceneStep, skill: string): string | undefined {
  const { sheet } = from.method.system;
  return splitAttribute(sheet, skill).attribute
    ? undefined
    : splitAttribute(sheet, step.skill ?? '').attribute;
}

/** Who rolls in the other game and with what, and what there is to say of that. */
interface Rollers {
  readonly fields: Pick<SceneStep, 'skill' | 'who'>;
  readonly rating: Setting;
  readonly changes: readonly (string | false)[];
}

function partyRollers(
  games: Games,
  step: SceneStep,
  roll: PlannedRoll,
  party: Party,
  names: readonly string[],
): Rollers {
  const other = games.to.method.system;
  const { group } = findMethod(roll.method);
  const isEach = roll.need !== undefined;
  const skill = withAttribute(roll.skill!, chosenAttribute(games, step, roll.skill!));
  const { entrants } = rateMembersIn(other, party, skill);
  const rolled = roll.rollers.map(({ member }) => names[member!]!);
  const best = entrants.reduce((soFar, next) => (next.rating > soFar.rating ? next : soFar));
  // Two ratings may become one, and the step stays with whoever had it.
  const who = !isEach && (group || best.name !== rolled[0]) ? rolled[0] : step.who;
  const newcomers = isEach ? entrants.map(({ name }) => name).filter((name) => !rolled.includes(name)) : [];
  const changes = [
    skill !== roll.skill && `${skill} has a rating of its own, which holds what the attribute gave`,
    group !== undefined && `${who} makes one check in place of the group’s roll`,
    newcomers.length > 0 &&
      `${listOf(newcomers)} must roll too, since anyone may try it untrained in ${other.title}`,
  ];
  return { fields: { skill, who }, rating: {}, changes };
}

/** A roll on no skill of the party's has its rating converted as a member's is. */
function ownRollers({ from, ratings }: Games, step: SceneStep, roll: PlannedRoll): Rollers {
  const { parameter } = from.method.skill!;
  const { params } = roll.rollers[0]!;
  if (!takesRatings(findMethod(roll.method)) || typeof params[parameter] === 'object')
    throw new InputError(`Step ${quoted(step.name)} cannot be converted, since its roll has no one rating.`);
  return {
    fields: { who: step.who },
    rating: ratings.convert({ [parameter]: params[parameter]! }, params),
    changes: [],
  };
}

/** An expression is in the first game's units, and nothing can say what it would be in the other's. */
export function refuseExpressions({ name, roll, effects }: PlannedStep): void {
  const [amount] = effects.flatMap(amountsIn);
  const [varying] = Object.values(roll?.varying ?? {});
  if (amount === undefined && !varying) return;
  const what = varying ? `value ${quoted(varying.text)} goes by a track` : `effect uses the roll’s ${amount}`;
  throw new InputError(
    `Step ${quoted(name)} cannot be converted, since its ${what}. Give it a plain number or dice first.`,
  );
}

export function convertStep(
  games: Games,
  step: SceneStep,
  planned: PlannedRoll | undefined,
  party: Party,
  names: readonly string[],
): { step: SceneStep; notes: string[] } {
  if (!planned) return { step, notes: [] };
  const other = games.to.method.system;
  const was = findMethod(planned.method);
  const roller = planned.rollers[0]!;
  const rollers =
    planned.skill === undefined
      ? ownRollers(games, step, planned)
      : partyRollers(games, step, planned, party, names);
  const written = Object.keys(step.params ?? {}).map((name) => parameterName(was, name));
  const own = Object.entries(roller.given).filter(
    ([name]) => written.includes(name) && name !== was.skill?.parameter,
  );
  const roll = { method: was, given: Object.fromEntries(own) };
  const { method, given } = convertRoll(games, roll, roller);
  const params = { ...given, ...rollers.rating };
  const outcomes = method.outcomes(withDefaults(method, { ...method.example, ...params }));
  const { on, lost } =
    planned.need === undefined
      ? effectsIn(step, was.outcomes(roller.params), outcomes)
      : { on: step.on, lost: [] };
  const standard = rungSetting(was, 'difficulty', 'standard');
  const isStandard = canonicalJson(settingIn(roll, 'difficulty')) === canonicalJson(standard);

  const changes = [
    was.opponent !== undefined &&
      !method.opponent &&
      `a check stands for the contest, since ${other.title} has none`,
    ...rollers.changes,
    !method.difficulty && !isStandard && `the difficulty is lost, since this roll has none in ${other.title}`,
    lost.length > 0 &&
      `what followed on ${listOf(lost, 'or')} is lost, since ${other.title} has no such outcome`,
  ];
  return {
    step: { ...step, ...rollers.fields, method: method === other.check ? undefined : method.id, params, on },
    notes: changes
      .filter((change) => change !== false)
      .map((change) => `At ${quoted(step.name)}, ${change}.`),
  };
}

/** Hit points, damage and armour stay as they are. */
export function convertFight(
  { from, to, ratings, difficulties }: Games,
  { members, foes }: Roster,
  { characters }: Party,
): Fight {
  const defenceOf = ({ defence }: Fighter): string | number | undefined =>
    from.method.difficulty &&
    (difficulties?.convert(defence as Setting)[to.method.difficulty!.parameter] as
      string | number | undefined);
  const attackOf = (attack: Value, params: Params = {}): string | number =>
    ratings.convert({ [from.method.skill!.parameter]: attack }, { ...from.given, ...params })[
      to.method.skill!.parameter
    ] as string | number;
  return {
    members: members.map((member, i) => ({
      ...member,
      attack:
        member.attack === undefined
          ? undefined
          : attackOf(member.attack, ownValuesFor(from.method, characters[i]!.traits)),
      defence: defenceOf(member),
    })),
    foes: foes.map(({ params, ...foe }) => ({
      ...foe,
      attack: attackOf(foe.attack, params),
      defence: defenceOf(foe),
    })),
  };
}
