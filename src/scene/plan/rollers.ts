// Who rolls at a step, and with what.
import { memberParams, planGroup } from '../../analysis/group-plan.ts';
import {
  describeAttributes,
  describeOwnValues,
  rateMembersIn,
  type RatedMember,
} from '../../analysis/members.ts';
import { tooFewRoll } from '../../analysis/needs.ts';
import {
  InputError,
  listOf,
  matchName,
  midSentence,
  pageSays,
  phrase,
  pickName,
  quoted,
  suggestion,
  within,
} from '../../base/index.ts';
import {
  describeParams,
  isRequired,
  methodPhrase,
  parametersPhrase,
  parseWhole,
  ratingLabel,
  resolveParams,
  type Method,
  type Params,
} from '../../method/index.ts';
import { ownValuesFor, refuseShared } from '../../party/own-values.ts';
import { displayNames, type Party } from '../../party/party.ts';
import type { SceneStep } from '../definition.ts';
import type { PlannedRoll, PlannedRoller } from './planned.ts';

function needOf(input: string | number, rollers: number, skill: string): number {
  const byWord = { any: 1, half: Math.ceil(rollers / 2), all: rollers };
  const need =
    parseWhole(input) ??
    byWord[pickName(String(input), ['any', 'half', 'all'], pageSays('need', 'choice of “Who must succeed”'))];
  if (need < 1 || need > rollers)
    throw new InputError(
      pageSays(
        `need must be from 1 to the ${rollers} in the party who can roll, not ${need}.`,
        tooFewRoll(need, rollers, skill),
      ),
    );
  return need;
}

function memberNamed(input: string, names: readonly string[]): string {
  const name = matchName(input, names);
  if (name !== undefined) return name;
  throw new InputError(
    pageSays(
      `There is no member called ${quoted(input)}. who is best, each, or one of ${listOf(names)}.`,
      `${quoted(input)} is not in the party.${suggestion(input, names) || ' Choose again under “Who rolls”.'}`,
    ),
  );
}

type Rolling = Pick<PlannedRoll, 'skill' | 'rolledOn' | 'rollers' | 'need' | 'hasLuck'> & {
  readonly notes: string[];
};

/** A member's name, or `best` or `each` where no member is called that. */
function whoAt(step: SceneStep, names: readonly string[]): { who: string; isEach: boolean } {
  const who =
    names.find((name) => name === step.who) ??
    matchName(step.who ?? 'best', ['best', 'each']) ??
    memberNamed(step.who!, names);
  const isEach = who === 'each' && !names.includes(who);
  if (step.need !== undefined && !isEach)
    throw new InputError(
      pageSays(
        'need goes with who: each.',
        '“Who must succeed” goes only with “Each in turn”. Choose that under “Who rolls”.',
      ),
    );
  return { who, isEach };
}

/** A roll on no skill of the party's, such as a foe's or a death save. */
function rollingWithoutSkill(step: SceneStep, method: Method, given: Params, party: Party): Rolling {
  const names = displayNames(party);
  const { who, isEach } = whoAt(step, names);
  const named = step.who !== undefined && names.includes(who) ? names.indexOf(who) : undefined;
  const rating = method.skill?.parameter;
  if (rating && !(rating in given) && isRequired(method.parameters[rating]!))
    throw new InputError(
      phrase`It needs one of the party’s skills, or else a value for ${parametersPhrase(method, [rating])}.`,
    );
  const params = resolveParams(method, given);
  const members = isEach ? [...names.keys()] : named === undefined ? [] : [named];
  const own = members.map((i) => ({
    name: names[i]!,
    params: ownValuesFor(method, party.characters[i]!.traits),
  }));
  const rollers = members.map((member, i): PlannedRoller => {
    within(names[member]!, () => refuseShared(method, own[i]!.params, given));
    const all = { ...own[i]!.params, ...given };
    return { member, given: all, params: within(names[member]!, () => resolveParams(method, all)) };
  });
  const { rolledOn, notes } = describeOwnValues(method, Object.keys(given), own);
  const onDefault =
    rating && !(rating in given)
      ? `${quoted(step.name)} names no skill, so it is rolled with the game’s default: ${midSentence(describeParams(method, { [rating]: params[rating] }))}.`
      : [];
  return {
    skill: undefined,
    rolledOn,
    rollers: members.length > 0 || isEach ? rollers : [{ member: undefined, given, params }],
    need: isEach ? needOf(step.need ?? 'all', names.length, method.title) : undefined,
    hasLuck: named !== undefined,
    notes: notes.concat(onDefault),
  };
}

export function rollingAt(step: SceneStep, method: Method, given: Params, party: Party): Rolling {
  if (step.skill === undefined) return rollingWithoutSkill(step, method, given, party);
  const names = displayNames(party);
  const { skill, entrants, leftOut, columnNotes } = rateMembersIn(method.system, party, step.skill);
  const { who, isEach } = whoAt(step, names);
  const named = entrants.find(({ name }) => name === who);
  if (leftOut.includes(who)) throw new InputError(`${who} has no rating in ${skill}.`);

  const rollerOf = ({ name }: RatedMember, params: Params): PlannedRoller => ({
    member: names.indexOf(name),
    given: params,
    params: resolveParams(method, params),
  });
  const best = entrants.reduce((soFar, next) => (next.rating > soFar.rating ? next : soFar));
  const rolling = isEach || method.group ? entrants : [named ?? best];
  const untrained = rolling
    .filter(({ byDefault }) => byDefault)
    .map(({ name, rating }) => `${name} (${ratingLabel(method.system, rating)})`);
  const { rolledOn, notes: lacking } = describeAttributes(method.system, method, Object.keys(given), rolling);
  const notes = [
    ...lacking,
    ...columnNotes,
    untrained.length > 0 && `Untrained in ${skill}, at the game’s default: ${listOf(untrained)}.`,
    !named && leftOut.length > 0 && `Left out, with no rating in ${skill}: ${listOf(leftOut)}.`,
  ].filter((note) => note !== false);

  if (!method.group) {
    const rollers = rolling.map((member) => rollerOf(member, memberParams(method, given, member)));
    const need = isEach ? needOf(step.need ?? 'all', rollers.length, skill) : undefined;
    return { skill, rolledOn, rollers, need, hasLuck: true, notes };
  }
  if (isEach)
    throw new InputError(
      phrase`${methodPhrase(method)} is one roll for the whole party, so they cannot each make it.`,
    );
  const group = planGroup(method, given, entrants, named?.name);
  const leader = entrants.find(({ name }) => name === group.leader) ?? named ?? best;
  return {
    skill,
    rolledOn,
    rollers: [rollerOf(leader, group.params)],
    need: undefined,
    hasLuck: true,
    notes,
  };
}
