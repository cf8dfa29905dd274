import { choice, scale, type Figure, type Scale } from '../../method/index.ts';

const ROLLED_GRADES = ['very-easy', 'easy', 'standard', 'hard', 'formidable', 'herculean'] as const;
export const ALL_GRADES = ['automatic', ...ROLLED_GRADES, 'hopeless'] as const;

export type RolledGrade = (typeof ROLLED_GRADES)[number];
export type Grade = (typeof ALL_GRADES)[number];
export type GradeTable = 'scaled' | 'classic' | 'flat';

const SCALED = {
  'very-easy': [2, 1],
  easy: [3, 2],
  standard: [1, 1],
  hard: [2, 3],
  formidable: [1, 2],
  herculean: [1, 5],
} as const;
const CLASSIC = { ...SCALED, herculean: [1, 10] } as const;
const FLAT = { 'very-easy': 40, easy: 20, standard: 0, hard: -20, formidable: -40, herculean: -80 } as const;

export function applyGrade(skill: Figure, grade: RolledGrade, table: GradeTable): Figure {
  if (grade === 'standard') return skill;
  const name = grade.replace('-', ' ');
  if (table === 'flat') return skill.plus(FLAT[grade], name).atLeast(0);
  const [times, over] = (table === 'classic' ? CLASSIC : SCALED)[grade];
  return skill.becomes(
    Math.ceil((skill.value * times) / over),
    `${name} ×${times}${over > 1 ? `/${over}` : ''}`,
  );
}

export const rolledGrade = choice({
  label: 'Grade',
  help: 'The difficulty grade.',
  choices: ROLLED_GRADES,
  default: 'standard',
});

export const anyGrade = choice({
  ...rolledGrade,
  help: 'The difficulty grade. Automatic and hopeless tasks need no roll.',
  choices: ALL_GRADES,
});

const ladder = scale('mythras/grade', 'grade', ROLLED_GRADES);
export const gradeScale: Scale = { ...ladder, settings: ladder.ladder };
