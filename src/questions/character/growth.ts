// How one skill of a character grows, and how its base varies from one rolled character to the next.
import { odds } from '../../analysis/odds.ts';
import { InputError, midSentence, numeral, pickName, spellOut } from '../../base/index.ts';
import { rungSetting } from '../../catalogue/ladders.ts';
import { ascending, exact, fold, Fraction, mean, quantile, toChance } from '../../dice/index.ts';
import { readFormula } from '../../method/formula.ts';
import {
  applySetting,
  describeParams,
  lookUpSkill,
  statedRules,
  type Build,
  type Params,
  type Skill,
  type System,
} from '../../method/index.ts';
import { keyAttribute } from '../../party/key-attributes.ts';
import type { Member } from '../../party/party.ts';
import { buildOf } from '../../party/rate.ts';
import { sheetOf } from '../../party/skills.ts';
import { namedAxis } from '../../report/axes.ts';
import { formatNumber } from '../../report/numbers.ts';
import type { Chart } from '../../report/slice.ts';
import type { CharacterRequest } from './question.ts';

const MIDDLE_AND_EDGES = [Fraction.of(1, 2), Fraction.of(1, 10), Fraction.of(9, 10)];
const MAX_ROLLED_TRAITS = 4;

function findSkill(system: System, { skills }: Build, wanted: string): Skill {
  const name = pickName(
    lookUpSkill(system.sheet, wanted).name,
    skills.map((skill) => skill.name),
    'skill',
  );
  return skills.find((skill) => skill.name === name)!;
}

export function growthChart(
  system: System,
  member: Member,
  skillName: string,
  { difficulty }: CharacterRequest,
): Chart {
  const { check } = system;
  const sheet = sheetOf(system);
  const build = buildOf(system, member);
  if (!sheet.grow) throw new InputError(`${system.title} has no rules for improving a skill here.`);
  const skill = findSkill(system, build, skillName);
  const setting = rungSetting(check, 'difficulty', difficulty);
  const key = sheet.attributeParameter && keyAttribute(sheet, member, skill.name, skill.base);
  const base = key ? sheet.baseOn!([key]) : skill.base;
  const held = applySetting(sheet.rate({ ...skill, base }, build).rolls[0]?.params ?? {}, setting);
  const { axis, steps, notes } = sheet.grow(skill, build);

  const isUncertain = steps.some(({ rating }) => exact(rating).values.length > 1);
  const shares = isUncertain ? MIDDLE_AND_EDGES : MIDDLE_AND_EDGES.slice(0, 1);
  // More skill never lowers a main check's chance, so a rating's quantile is its chance's too.
  const ratings = steps.map(({ rating }) =>
    shares.map((share) => ({ [check.skill!.parameter]: quantile(exact(rating), share) })),
  );
  const places = steps.map(({ at }) => at);
  return {
    kind: isUncertain ? 'band' : 'lines',
    bandLabel: 'Eight characters in ten',
    slice: {
      title: `${skill.name} by ${midSentence(axis)}`,
      subtitle: `${system.title} · ${spellOut(difficulty)} difficulty: ${midSentence(describeParams(check, setting))}`,
      measure: 'Chance of success',
      unit: 'chance',
      rows: { name: 'step', label: axis, values: places, labels: places.map(String), spacing: 'linear' },
      columns: namedAxis(
        'figure',
        '',
        isUncertain ? ['Median', '10th percentile', '90th percentile'] : ['Chance of success'],
      ),
      cells: ratings.map((row, i) =>
        row.map((rating) => odds(check, { ...held, ...steps[i]!.params, ...rating }).success),
      ),
      details: ratings.map((row) => row.map((rating) => describeParams(check, rating))),
      notes: key ? [...notes, `It is rolled on ${key}.`] : notes,
      rules: statedRules(system, sheet.rules),
    },
  };
}

export function spreadChart(system: System, member: Member, skillName: string, locale?: string): Chart {
  const { rolled } = sheetOf(system);
  if (!rolled) throw new InputError(`The ${system.title} text does not say how characteristics are rolled.`);
  const skill = findSkill(system, buildOf(system, member), skillName);
  const formula = readFormula(skill.base, Object.keys(rolled));
  if (formula.uses.length > MAX_ROLLED_TRAITS) {
    throw new InputError(
      `A spread can follow at most ${MAX_ROLLED_TRAITS} characteristics, and this base uses ${formula.uses.length}.`,
    );
  }
  const traits = formula.uses.map((name) => rolled[name]!.map((score): Params => ({ [name]: score })));
  const bases = ascending(
    exact(
      fold(traits, {}, (soFar, one) => ({ ...soFar, ...one })).map((scores) =>
        formula.evaluate(scores).ceiling(),
      ),
    ),
  );
  const [, low, high] = MIDDLE_AND_EDGES.map((share) => numeral(quantile(bases, share)));
  return {
    kind: 'bars',
    zoomed: true,
    slice: {
      title: `Base ${skill.name} over rolled characters`,
      subtitle: `${system.title} · ${skill.base}`,
      measure: 'Share of characters',
      unit: 'chance',
      rows: {
        name: 'base',
        label: 'Base',
        values: bases.values,
        labels: bases.values.map(numeral),
        spacing: 'linear',
      },
      columns: namedAxis('figure', '', ['Share of characters']),
      cells: bases.weights.map((weight) => [toChance(Fraction.of(weight, bases.total))]),
      notes: [
        `The mean is ${formatNumber(mean(bases), { locale }, 'number')}, and at least eight characters in ten have ${low} to ${high}.`,
      ],
    },
  };
}
