// Works out a character's ratings. The builder, the party and every question about either go through here.
import { listOf, orMessage } from '../base/index.ts';
import { readFormula, type Formula } from '../method/formula.ts';
import {
  luckLabel,
  ratingLabel,
  resolveParams,
  traitNamed,
  withStandard,
  type Build,
  type Params,
  type Rating,
  type Sheet,
  type Skill,
  type System,
} from '../method/index.ts';
import { withSharedBases } from './edit.ts';
import { memberValueNamed } from './own-values.ts';
import { skillNames, type Member, type Party } from './party.ts';
import {
  allTraits,
  listsEverySkill,
  mainTraining,
  sheetOf,
  skillKey,
  skillsOf,
  traitsIn,
  type MemberSkill,
} from './skills.ts';

export interface RatedSkill extends Rating, Pick<Skill, 'name' | 'group' | 'training'> {
  readonly formula: string;
  /** False where the rating is the game's default. */
  readonly isTrained: boolean;
  readonly isBaseKnown: boolean;
}

export interface RatedCharacter {
  readonly system: string;
  readonly name: string;
  readonly traits: Params;
  /** The rating of each skill that the character can use. */
  readonly skills: Readonly<Record<string, number>>;
  readonly details: readonly RatedSkill[];
  readonly notes: readonly string[];
  /** Why the build is illegal. Empty if it is not, or if some trait is not known. */
  readonly problems: readonly string[];
}

export interface MemberBuild extends Build {
  readonly skills: readonly MemberSkill[];
  /** The traits that stand at their defaults only because the member's sheet lacks them. */
  readonly unknown: readonly string[];
}

/** Of several key attributes, those that are known will do. */
function onKnownTraits(sheet: Sheet, base: string, unknown: readonly string[]): string {
  const used = traitsIn(sheet, base);
  const known = used.filter((name) => !unknown.includes(name));
  return known.length > 0 && sheet.baseOn?.(used) === base ? sheet.baseOn(known) : base;
}

export function buildOf(system: System, member: Member): MemberBuild {
  const sheet = sheetOf(system);
  const traits = allTraits(system, member.traits);
  const unknown = Object.keys(traits).filter(
    (name) => !sheet.ratingsIncludeTraits && member.traits?.[name] === undefined,
  );
  const formulas = new Map<string, Formula>();
  const evaluate = (text: string): number => {
    if (!formulas.has(text)) formulas.set(text, readFormula(text, Object.keys(traits)));
    return formulas.get(text)!.evaluate(traits).ceiling();
  };
  const writesDefaults = unknown.length === 0 && listsEverySkill(sheet, member);

  // A written rating stands for the training that would give it.
  const skills = skillsOf(sheet, member).map((memberSkill): MemberSkill => {
    const skill = { ...memberSkill, base: onKnownTraits(sheet, memberSkill.base, unknown) };
    if (skill.written === undefined) return skill;
    const untrained = writesDefaults && orMessage(() => sheet.rate(skill, { traits, skills: [], evaluate }));
    if (typeof untrained === 'object' && untrained.rating === skill.written)
      return { ...skill, written: undefined };
    const base = sheet.addsToBase ? orMessage(() => evaluate(skill.base)) : 0;
    const amount = skill.written - (typeof base === 'number' ? base : 0);
    return { ...skill, training: { ...skill.training, [mainTraining(sheet)]: amount } };
  });
  return { traits, skills, evaluate, unknown };
}

type BaselessRating = Omit<Rating, 'base'> & Partial<Pick<Rating, 'base'>>;

/** A rating that is taken as it stands, with nothing from the traits. */
function plainRating(system: System, rating: number | undefined): BaselessRating {
  const { check, sheet } = system;
  if (rating === undefined) return { rating: null, rolls: [] };
  const text = ratingLabel(system, rating) + (sheet?.percentile && sheet.addsToBase ? '%' : '');
  return { rating, rolls: [{ text, params: { [check.skill!.parameter]: rating } }] };
}

function ratingOf(system: System, skill: MemberSkill, build: MemberBuild): BaselessRating {
  const sheet = sheetOf(system);
  const missing = traitsIn(sheet, skill.base).filter((name) => build.unknown.includes(name));
  const amount = skill.training[mainTraining(sheet)] as number | undefined;
  const asItStands = skill.written ?? (sheet.addsToBase ? undefined : (amount ?? sheet.blankRating));
  if (missing.length > 0 || (skill.base === '' && asItStands !== undefined)) {
    const isWaiting = asItStands === undefined && orMessage(() => sheet.rate(skill, build).rating) !== null;
    return { ...plainRating(system, asItStands), note: isWaiting ? `Needs ${listOf(missing)}` : undefined };
  }
  if (skill.base === '' && amount === undefined) return plainRating(system, undefined);

  const built = orMessage(() => sheet.rate(skill, build));
  if (typeof built === 'string') return { ...plainRating(system, skill.written), problem: built };
  const problem = build.unknown.length === 0 ? built.problem : undefined;
  return skill.written === undefined || skill.written === built.rating
    ? { ...built, problem }
    : { ...plainRating(system, skill.written), base: built.base };
}

export function rateSkill(system: System, skill: MemberSkill, build: MemberBuild): RatedSkill {
  const { name, group, base: formula, training } = skill;
  const { note, problem: ratingProblem, ...rating } = ratingOf(system, skill, build);
  const checked = orMessage(() =>
    rating.rolls.map(({ params }) => resolveParams(system.check, withStandard(system.check, params))),
  );
  const problem = ratingProblem ?? (typeof checked === 'string' ? checked : undefined);
  return {
    name,
    group,
    formula,
    training,
    ...rating,
    base: rating.base ?? '?',
    rolls: typeof checked === 'string' ? [] : rating.rolls,
    isTrained: training[mainTraining(sheetOf(system))] !== undefined,
    isBaseKnown: rating.base !== undefined,
    ...(note && { note }),
    ...(problem && { problem }),
  };
}

export function rateMember(system: System, member: Member): RatedCharacter {
  const build = buildOf(system, member);
  const details = build.skills.map((skill) => rateSkill(system, skill, build));
  // A broken formula is already reported beside its skill.
  const review = build.unknown.length === 0 && orMessage(() => sheetOf(system).review?.(build));
  const { notes = [], problems = [] } = typeof review === 'object' ? review : {};
  return {
    system: system.id,
    name: member.name,
    traits: build.traits,
    skills: Object.fromEntries(
      details.flatMap(({ name, rating }) => (rating === null ? [] : [[name, rating]])),
    ),
    details,
    notes,
    problems: [
      ...details.flatMap(({ name, problem }) =>
        problem ? [`${name}: ${problem.replace(/(?<![.?])$/, '.')}`] : [],
      ),
      ...problems,
    ],
  };
}

export interface MemberRatings {
  readonly id: string | undefined;
  /** For each of the party's skills that the member can use. A built rating is trained, but not written down. */
  readonly skills: Readonly<Record<string, { rating: number; isTrained: boolean; isBuilt: boolean }>>;
  readonly problems: readonly string[];
}

/** A party's columns that are skills, and not its traits or its luck. */
export function skillColumns(system: System, names: readonly string[]): string[] {
  const { sheet } = system;
  return names.filter(
    (name) => !traitNamed(sheet, name) && !memberValueNamed(system, name) && name !== luckLabel(system),
  );
}

export function rateParty(system: System, party: Party): MemberRatings[] {
  const { sheet } = system;
  if (!sheet) return party.characters.map(({ id }) => ({ id, skills: {}, problems: [] }));
  const names = skillColumns(system, skillNames(party));
  return withSharedBases(sheet, party, names).map((member) => {
    const { details, problems } = rateMember(system, member);
    const byKey = new Map(details.map((skill) => [skillKey(sheet, skill.name), skill]));
    const skills = names.flatMap((name) => {
      const { rating, isTrained } = byKey.get(skillKey(sheet, name))!;
      const isBuilt = isTrained && !Object.hasOwn(member.skills, name);
      return rating === null ? [] : [[name, { rating, isTrained, isBuilt }] as const];
    });
    return { id: member.id, skills: Object.fromEntries(skills), problems };
  });
}
