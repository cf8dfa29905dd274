// Those who take part in a fight, with all their values checked and filled in.
import { rateMembersIn } from '../../analysis/members.ts';
import {
  InputError,
  listOf,
  matchName,
  oneLine,
  pageSays,
  phrase,
  quoted,
  refuseTwins,
  within,
} from '../../base/index.ts';
import { onLadders, requireLadder, rungSetting } from '../../catalogue/ladders.ts';
import { startingParams } from '../../catalogue/starting-params.ts';
import {
  parametersPhrase,
  readParams,
  readValue,
  readWhole,
  without,
  type Params,
  type System,
  type Value,
} from '../../method/index.ts';
import { displayNames, type Party } from '../../party/party.ts';
import { partName, SCENE_LIMITS, type Fight, type FightingMember, type Foe } from '../definition.ts';
import { readExpression } from '../plan/expressions.ts';
import { usualAttack, usualSkill, USUAL_FIGHTER } from './usual.ts';

export const MAX_FOES = 20;
const MAX_NAME_LENGTH = 80;

export interface Fighter {
  readonly name: string;
  readonly hitPoints: number;
  readonly damage: string;
  readonly armour: number;
  /** The values of a roll to hit them. */
  readonly defence: Params;
}

export interface Roster {
  /** Each has a skill, or else a rating. */
  readonly members: readonly (Fighter & { readonly skill?: string; readonly attack?: Value })[];
  readonly foes: readonly (Fighter & {
    readonly number: number;
    readonly attack: Value;
    readonly params: Params;
  })[];
  readonly notes: readonly string[];
}

/** All the values of a roll to hit a fighter, but for the attacker's rating. */
export function attackParams({ check }: System, target: Fighter): Params {
  return without({ ...startingParams(check), ...target.defence }, [check.skill!.parameter]);
}

function defenceOf({ check, title }: System, written: string | number | undefined): Params {
  const standard = rungSetting(check, 'difficulty', 'standard');
  if (written === undefined) return standard;
  if (!check.difficulty)
    throw new InputError(`A roll in ${title} has no difficulty, so leave out the defence.`);
  const { parameter } = check.difficulty;
  return {
    ...standard,
    [parameter]: within('Defence', () => readValue(parameter, check.parameters[parameter]!, written)),
  };
}

function fighterOf(system: System, written: FightingMember | Foe): Fighter {
  const {
    hitPoints = USUAL_FIGHTER.hitPoints,
    damage = USUAL_FIGHTER.damage,
    armour = USUAL_FIGHTER.armour,
  } = written;
  return {
    name: oneLine(written.name),
    hitPoints: readWhole(pageSays('hitPoints', 'Hit points'), hitPoints, 1, SCENE_LIMITS.trackValue),
    damage: within('Damage', () =>
      readExpression(damage, { tracks: [], amounts: system.check.amounts ?? [] }),
    ).text,
    armour: readWhole(pageSays('armour', 'Armour'), armour, 0, SCENE_LIMITS.trackValue),
    defence: defenceOf(system, written.defence),
  };
}

function attackOf(system: System, written: string | number | undefined): Value {
  const { parameter } = requireLadder(system.check, 'skill');
  return within('Attack', () =>
    readValue(parameter, system.check.parameters[parameter]!, written ?? usualAttack(system)),
  );
}

function foeValues({ check }: System, foe: Foe): Params {
  const values = readParams(check, foe.params);
  const taken = [...onLadders(check), 'luck'].filter((name) => name in values);
  if (taken.length > 0)
    throw new InputError(phrase`The fight sets ${parametersPhrase(check, taken)} itself, so leave that out.`);
  return values;
}

function memberOf(
  system: System,
  written: FightingMember,
  party: Party,
  index: number,
): Roster['members'][number] {
  const { attack } = written;
  if (attack !== undefined && written.skill !== undefined)
    throw new InputError('Give a skill or an attack, and not both.');
  const skill =
    written.skill ?? (attack === undefined ? usualSkill(system, party.characters[index]!) : undefined);
  if (skill !== undefined && rateMembersIn(system, party, skill).leftOut.includes(written.name))
    throw new InputError(`They have no rating in ${skill}. Choose another attack.`);
  return {
    ...fighterOf(system, written),
    ...(skill === undefined ? { attack: attackOf(system, attack) } : { skill }),
  };
}

export function rosterOf({ members = [], foes }: Fight, system: System, party: Party): Roster {
  const names = displayNames(party);
  if (foes.length === 0) throw new InputError('A fight needs at least one foe.');
  if (foes.some(({ name }) => !name.trim())) throw new InputError('Every foe needs a name.');
  refuseTwins(
    members.map(({ name }) => name),
    'The fight’s members',
  );
  const long = [...names, ...foes.map(({ name }) => name)].find((name) => name.length > MAX_NAME_LENGTH);
  if (long)
    throw new InputError(
      `A fighter’s name can have at most ${MAX_NAME_LENGTH} characters, and ${quoted(long)} has more.`,
    );

  const listed = names.map((name) => members.find((member) => matchName(member.name, names) === name));
  const strangers = members.filter((member) => !listed.includes(member)).map(({ name }) => quoted(name));
  const roster = {
    members: names.map((name, i) =>
      within(partName('Member', name), () => memberOf(system, { ...listed[i], name }, party, i)),
    ),
    foes: foes.map((foe) =>
      within(partName('Foe', foe.name), () => ({
        ...fighterOf(system, foe),
        number: readWhole(pageSays('number', '“How many”'), foe.number ?? 1, 1, MAX_FOES),
        attack: attackOf(system, foe.attack),
        params: foeValues(system, foe),
      })),
    ),
  };
  const foeCount = roster.foes.reduce((count, { number }) => count + number, 0);
  const most = Math.min(MAX_FOES, Math.floor((SCENE_LIMITS.steps - names.length - 4) / (2 * names.length)));
  if (foeCount > most)
    throw new InputError(`A party of ${names.length} can fight at most ${most} foes, not ${foeCount}.`);

  const unset = names.filter((_, i) => listed[i]?.hitPoints === undefined);
  const unarmed = names.filter(
    (_, i) => listed[i]?.attack === undefined && roster.members[i]!.skill === undefined,
  );
  const notes = [
    unarmed.length > 0 && `No attack was given for ${listOf(unarmed)}, so a proficient one is taken.`,
    unset.length > 0 &&
      `No hit points were given for ${listOf(unset)}, so ${USUAL_FIGHTER.hitPoints} are taken.`,
    strangers.length > 0 && `Not in the party, and so left out of the fight: ${listOf(strangers)}.`,
  ];
  return { ...roster, notes: notes.filter((note) => note !== false) };
}
