import { warningsIn } from '../../analysis/odds.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import type { Chance } from '../../dice/index.ts';
import { RUNGS, shortTitle, type LadderKind, type Mechanic, type Slider } from '../../method/index.ts';
import type { Context } from '../declare/question.ts';
import { bandsOf } from './band-rules.ts';
import { NO_GAP } from './ladders.ts';
import type { FitRequest } from './question.ts';
import { bestOfEachFamily, type Found } from './search.ts';
import { shapesOf, type Family } from './shapes.ts';
import { repeatNotes, wishedLadders } from './spacing.ts';
import { chanceAt, contradictionsIn, curveOf, oddsOnRungs, wishesIn, type Wish } from './wish.ts';

export { report } from './report.ts';

export interface Candidate {
  /** With both ladders set. */
  readonly mechanic: Mechanic;
  /** The widest gap from anything wished for. */
  readonly error: number;
  readonly family: Family;
  /** The rule in a few sentences. */
  readonly words: string;
  /** Which rungs of its ladders are the same, if any, and why. */
  readonly notes: readonly string[];
  /** For each wish. */
  readonly chances: readonly Chance[];
}

export interface Fit {
  /** The best of each family: the nearest first, and the simpler among equals. */
  readonly candidates: readonly Candidate[];
  readonly wishes: readonly Wish[];
  /** Why no rule could meet the wishes, if so. */
  readonly notes: readonly string[];
  /** Why the curve that is wished for may be off. */
  readonly warnings: readonly string[];
  /** The title of the game whose curve is wished for. */
  readonly like?: string;
}

/** Where both ladders can slide, a novice adds nothing, and a standard task modifies nothing. */
function tidied({ shape, ladders: { skill, difficulty } }: Found): Found['ladders'] {
  if (!shape.slides) return { skill, difficulty };
  const by = shape.isUnder ? difficulty[RUNGS.difficulty.indexOf('standard')]! : -skill[0]!;
  return {
    skill: skill.map((value) => value + by),
    difficulty: difficulty.map((value) => value + (shape.isUnder ? -by : by)),
  };
}

function mechanicOf(found: Found): Mechanic {
  const { shape, rules } = found;
  const ladders = tidied(found);
  const slider = (kind: LadderKind): [string, Slider] => {
    const rungs = ladders[kind];
    const reach = shape.slides ? shape[kind].step : 0;
    return [
      shape[kind].variable,
      {
        min: Math.min(...rungs) - reach,
        max: Math.max(...rungs) + reach,
        value: rungs[2]!,
        ...(shape.family === 'step' && kind === 'skill' && { only: shape.skill.values }),
      },
    ];
  };
  return {
    name: shape.name,
    program: shape.program,
    notation: 'plain',
    sliders: Object.fromEntries([slider('skill'), slider('difficulty')]),
    bands: bandsOf(rules),
    skill: { variable: shape.skill.variable, ladder: ladders.skill },
    difficulty: { variable: shape.difficulty.variable, ladder: ladders.difficulty },
  };
}

function candidateOf(found: Found, wishes: readonly Wish[]): Candidate {
  const mechanic = mechanicOf(found);
  const { shape, rules } = found;
  const chances = wishes.map((wish) => chanceAt(findMethod(mechanic), wish)!);
  const error = Math.max(...chances.map(({ probability }, i) => Math.abs(probability - wishes[i]!.chance)));
  const words = [shape.words, rules.critical?.words, rules.partial?.words, rules.fumble?.words]
    .filter(Boolean)
    .join(' ');
  const wished = wishedLadders(wishes);
  const notes = (['skill', 'difficulty'] as const).flatMap((kind) =>
    repeatNotes(kind, found.ladders[kind], wished[kind]),
  );
  // The difference of two doubles has noise in its last places.
  return { mechanic, error: Number(error.toFixed(12)), family: shape.family, words, notes, chances };
}

export function answer(request: FitRequest, { progress }: Context): Fit {
  const model = request.like;
  const curve = model ? curveOf(model) : [];
  const wishes = wishesIn(request, curve);
  const candidates = bestOfEachFamily(shapesOf(request.dice, request.most), wishes, progress)
    .sort((a, b) => a.bulk - b.bulk)
    .map((found) => candidateOf(found, wishes))
    .sort((a, b) => (Math.abs(a.error - b.error) < NO_GAP ? 0 : a.error - b.error));
  const warnings = warningsIn(curve.map((wish) => oddsOnRungs(model!, wish)));
  return {
    candidates,
    wishes,
    notes: contradictionsIn(wishes),
    warnings,
    ...(model && { like: shortTitle(model) }),
  };
}

export const result = (fit: Fit): Fit => fit;
