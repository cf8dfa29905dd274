import { Fraction, orMessage, toChance } from '../dice/index.ts';
import { readFormula, type Formula } from '../method/formula.ts';
import {
  resolveParams,
  withStandard,
  type Build,
  type Character,
  type Params,
  type Rating,
  type Skill,
  type System,
} from '../method/index.ts';
import { sheetOf, skillsOf, traitsOf } from './character-sheet.ts';
import { namedAxis, type Chart } from './slice.ts';

export interface RatedSkill extends Rating, Pick<Skill, 'name' | 'group' | 'training'> {
  readonly formula: string;
}

export interface RatedCharacter {
  readonly system: string;
  readonly name: string;
  readonly traits: Params;
  /** The rating of each skill that the character can use. */
  readonly skills: Readonly<Record<string, number>>;
  readonly details: readonly RatedSkill[];
  readonly notes: readonly string[];
  /** Why the build is illegal. Empty if it is not. */
  readonly problems: readonly string[];
}

export function buildOf(system: System, character: Character): Build {
  const traits = traitsOf(system, character);
  const formulas = new Map<string, Formula>();
  return {
    traits,
    skills: skillsOf(system, character),
    evaluate(text) {
      if (!formulas.has(text)) formulas.set(text, readFormula(text, Object.keys(traits)));
      return formulas.get(text)!.evaluate(traits).ceiling();
    },
  };
}

function rateSkill(system: System, skill: Skill, build: Build): Rating {
  const rating = orMessage(() => sheetOf(system).rate(skill, build));
  if (typeof rating === 'string') return { base: '?', rating: null, rolls: [], problem: rating };
  const checked = orMessage(() =>
    rating.rolls.map(({ params }) => resolveParams(system.check, withStandard(system.check, params))),
  );
  return typeof checked === 'string' ? { ...rating, rolls: [], problem: rating.problem ?? checked } : rating;
}

export function rateCharacter(system: System, character: Character): RatedCharacter {
  const build = buildOf(system, character);
  const details = build.skills.map((skill): RatedSkill => {
    const { name, group, base: formula, training } = skill;
    const { note, problem, ...rating } = rateSkill(system, skill, build);
    return { name, group, formula, training, ...rating, ...(note && { note }), ...(problem && { problem }) };
  });
  // A broken formula is already reported beside its skill.
  const review = orMessage(() => sheetOf(system).review?.(build));
  const { notes = [], problems = [] } = typeof review === 'object' ? review : {};
  return {
    system: system.id,
    name: character.name ?? '',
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

/** The usable skills and their ratings. */
export function ratingsChart(system: System, { name, skills, problems }: RatedCharacter): Chart {
  const measure = system.check.parameters[system.check.skill!.parameter]!.label.replace(/^Skill$/, 'Rating');
  return {
    kind: 'bars',
    slice: {
      title: name || 'A character’s skills',
      subtitle: system.title,
      measure,
      unit: 'number',
      rows: namedAxis('skill', 'Skill', Object.keys(skills)),
      columns: namedAxis('figure', '', [measure]),
      cells: Object.values(skills).map((rating) => [toChance(Fraction.of(rating))]),
      notes: problems,
    },
  };
}
