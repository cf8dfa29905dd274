import { MEASURES } from '../../analysis/measures.ts';
import { numeral, quoted, spellOut, toldApart } from '../../base/index.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import { gameOfMechanic } from '../../game/mechanic.ts';
import { RUNGS, type Mechanic } from '../../method/index.ts';
import { namedAxis } from '../../report/axes.ts';
import { linesAs } from '../../report/blocks.ts';
import { defaultsNote } from '../../report/captions.ts';
import { hedged } from '../../report/gist.ts';
import { points, type NumberFormat } from '../../report/numbers.ts';
import type { Report } from '../../report/report.ts';
import type { Chart, Slice } from '../../report/slice.ts';
import type { Candidate, Fit } from './answer.ts';
import type { FitRequest } from './question.ts';
import { FAMILIES } from './shapes.ts';
import { chanceAt, wishLabel, type Wish } from './wish.ts';

interface FitReport extends Report<Mechanic> {
  /** The wishes, where they come from a game's curve. */
  readonly fromCurve: readonly Wish[];
}

const wished = ({ chance }: Wish): Chance => toChance(Fraction.near(chance));

/** "SKILL, novice to master: 0, 1, 2, 3, 4". */
function ladderLines({ mechanic }: Candidate): string[] {
  return (['skill', 'difficulty'] as const).map((kind) => {
    const { variable, ladder } = mechanic[kind]!;
    const ends = [RUNGS[kind][0], RUNGS[kind].at(-1)!].map((rung) => spellOut(rung).toLowerCase());
    return `${variable}, ${ends.join(' to ')}: ${ladder.map(numeral).join(', ')}`;
  });
}

function nearness({ error }: Candidate, numbers: NumberFormat): string {
  if (error === 0) return 'It meets every wish.';
  return `Its widest gap from a wish is ${points(Fraction.near(error), numbers)}.`;
}

function gistOf({ candidates: [nearest], warnings }: Fit, numbers: NumberFormat): string {
  if (!nearest) return 'No rule can be made from these dice.';
  const { mechanic, error, chances } = nearest;
  const mayBeOff = warnings.length > 0 || chances.some(({ isApproximate }) => isApproximate);
  if (error === 0 && !mayBeOff) return `${quoted(mechanic.name)} meets every wish.`;
  const gap = hedged(points(Fraction.near(error), numbers), mayBeOff);
  return `No rule tried comes nearer than ${quoted(mechanic.name)}, whose widest gap is ${gap}.`;
}

function chartsOf({ candidates, wishes, like }: Fit): [curves: Chart, table: Chart] {
  const common: Pick<Slice, 'unit' | 'columns'> = {
    unit: 'chance',
    columns: namedAxis(
      'series',
      '',
      toldApart(['Wished for', ...candidates.map(({ mechanic }) => mechanic.name)]),
    ),
  };
  const { measure, difficulty } = wishes[0]!;
  const curves: Slice = {
    ...common,
    title: 'The candidates on the wished-for curve',
    subtitle: [`${spellOut(difficulty)} difficulty`, like && `Like ${like}`].filter(Boolean).join(' · '),
    measure: MEASURES[measure],
    rows: namedAxis('skill', 'Skill', RUNGS.skill.map(spellOut)),
    cells: RUNGS.skill.map((skill) => {
      const wish = wishes.find(
        (one) => one.measure === measure && one.difficulty === difficulty && one.skill === skill,
      );
      const chances = candidates.map(({ mechanic }) =>
        chanceAt(findMethod(mechanic), { measure, skill, difficulty })!,
      );
      return [wish ? wished(wish) : null, ...chances];
    }),
  };
  const table: Slice = {
    ...common,
    title: 'Wish by wish',
    subtitle: like ? `Like ${like}` : '',
    measure: 'Chance',
    rows: namedAxis('wish', 'Wish', wishes.map(wishLabel)),
    cells: wishes.map((wish, i) => [wished(wish), ...candidates.map(({ chances }) => chances[i]!)]),
  };
  return [
    { kind: 'lines', slice: curves, zoomed: measure !== 'success' },
    { kind: 'heatmap', slice: table },
  ];
}

export function report(fit: Fit, { like }: FitRequest, numbers: NumberFormat): FitReport {
  const [curves, table] = chartsOf(fit);
  const [nearest] = fit.candidates;
  const held = like ? defaultsNote(like, fit.like!) : [];
  const panels = fit.candidates.map((candidate) => ({
    title: { code: candidate.mechanic.program },
    label: FAMILIES[candidate.family],
    lines: [
      candidate.words,
      ...ladderLines(candidate).map((faint) => ({ faint })),
      ...candidate.notes,
      { strong: nearness(candidate, numbers) },
    ],
    offer: { label: 'Make it a game', action: candidate.mechanic },
  }));
  return {
    gist: gistOf(fit, numbers),
    file: nearest
      ? { format: 'yaml', ownGame: gameOfMechanic(nearest.mechanic) }
      : { format: 'yaml', whyNot: gistOf(fit, numbers) },
    fromCurve: fit.like ? fit.wishes : [],
    charts: [curves, table],
    notes: held.concat(
      fit.candidates.map(
        (one) =>
          `${one.mechanic.name}: ${one.words} ${ladderLines(one).join('. ')}. ${[...one.notes, nearness(one, numbers)].join(' ')}`,
      ),
    ),
    warnings: [...fit.notes, ...fit.warnings],
    blocks: [
      linesAs('problem', fit.notes),
      linesAs('warning', fit.warnings),
      { kind: 'panels', panels },
      linesAs('note', held),
      { kind: 'chart', chart: curves, onlyIn: 'page' },
      { kind: 'chart', chart: table, startsAsTable: true },
    ],
  };
}
