// A scene as boxes and arrows.
import { counted, numeral } from '../../../base/index.ts';
import type { Chance } from '../../../dice/index.ts';
import { percent, type NumberFormat } from '../../../report/numbers.ts';
import {
  effectsInUse,
  onwardFrom,
  type Destination,
  type PlannedScene,
} from '../../../scene/plan/planned.ts';
import type { StepFigures } from '../figures.ts';
import { effectsText, outcomesText, rollersText, stepText } from './wording.ts';

export interface FlowBox {
  /** That of its ending, or of its first step. */
  readonly id: Destination;
  readonly kind: 'roll' | 'choice' | 'effect' | 'group' | 'win' | 'lose';
  readonly name: string;
  readonly lines: readonly string[];
}

export interface FlowArrow {
  readonly from: number;
  readonly to: Destination;
  /** Empty where it has none: it is never taken, is the only way on, or leaves a group. */
  readonly chance: string;
  readonly share: number;
  readonly lines: readonly string[];
  /** It is taken where its step is passed over. */
  readonly isPassing?: boolean;
}

export interface FlowDiagram {
  readonly boxes: readonly FlowBox[];
  readonly arrows: readonly FlowArrow[];
}

type Way = Omit<StepFigures['arrows'][number], 'chance'> & { readonly chance?: Chance };

/** The ways that play takes, and then those that it never does, which still show where an effect leads. */
function waysFrom(scene: PlannedScene, from: number, { arrows }: StepFigures): Way[] {
  const { effects } = scene.steps[from]!;
  const unused = effectsInUse(scene.steps, scene.steps[from]!).filter(
    (effect) => !arrows.some((arrow) => arrow.effects.includes(effects.indexOf(effect))),
  );
  const keyOf = ({ go, isSuccess }: (typeof effects)[number]): string => `${go} ${isSuccess}`;
  return [
    ...arrows,
    ...[...new Set(unused.map(keyOf))].map((key) => {
      const alike = unused.filter((effect) => keyOf(effect) === key);
      return { to: alike[0]!.go, track: null, effects: alike.map((effect) => effects.indexOf(effect)) };
    }),
  ];
}

function arrowsFrom(
  scene: PlannedScene,
  from: number,
  figures: StepFigures,
  numbers: NumberFormat,
): FlowArrow[] {
  const step = scene.steps[from]!;
  const ways = waysFrom(scene, from, figures);
  const arrows = ways.map(({ to, track, effects, chance }): FlowArrow => {
    const chosen = effects.map((i) => step.effects[i]!);
    const { name, min, max, atMin, atMax } = scene.tracks[track ?? -1] ?? {};
    const ends = [...(atMin === to ? [numeral(min!)] : []), ...(atMax === to ? [numeral(max!)] : [])].join(
      ' or ',
    );
    const byTrack = [outcomesText(step, chosen), `${name} at ${ends}`].filter(Boolean).join(': ');
    const isNoneOffered = step.isChoice && effects.includes(step.effects.length - 1);
    const ifChosen = chance ? 'chosen' : figures.arrows.length > 0 ? 'never chosen' : '';
    const ofChoice = isNoneOffered
      ? effects.length > 1
        ? 'chosen, or none offered'
        : 'none offered'
      : ifChosen;
    const told = step.isChoice ? [ofChoice] : effectsText(scene, step, chosen);
    return {
      from,
      to,
      chance: chance && (step.roll || ways.length > 1) ? percent(chance, numbers) : '',
      share: chance?.probability ?? 0,
      lines: (track === null ? told : [byTrack]).filter(Boolean),
    };
  });
  const passing = {
    from,
    to: onwardFrom(from, scene.steps.length),
    chance: '',
    share: 0,
    lines: ['passed over'],
    isPassing: true,
  };
  return figures.isPassedOver ? [...arrows, passing] : arrows;
}

export function diagramOf(
  scene: PlannedScene,
  figures: readonly StepFigures[],
  endings: readonly Chance[],
  numbers: NumberFormat,
): FlowDiagram {
  const { steps } = scene;
  const groupOf = (step: number): number[] =>
    steps[step]?.group === undefined
      ? [step]
      : [...steps.keys()].filter((other) => steps[other]!.group === steps[step]!.group);
  const boxOf = (to: Destination): Destination => groupOf(to)[0]!;
  const boxes = steps.flatMap((step, id): FlowBox[] => {
    const group = groupOf(id);
    if (group.length > 1)
      return group[0] === id
        ? [{ id, kind: 'group', name: step.group!, lines: [counted(group.length, 'step')] }]
        : [];
    const [what, ...when] = stepText(step);
    const lines = step.roll
      ? [what!, rollersText(scene, step.roll), ...when]
      : step.isChoice
        ? [what!, ...when]
        : when;
    return [
      {
        id,
        kind: step.roll ? 'roll' : step.isChoice ? 'choice' : 'effect',
        name: step.name,
        lines: lines.filter(Boolean),
      },
    ];
  });

  const arrows = new Map<string, FlowArrow>();
  steps.forEach((_, step) => {
    for (const [i, arrow] of arrowsFrom(scene, step, figures[step]!, numbers).entries()) {
      const [from, to] = [boxOf(step), boxOf(arrow.to)];
      if (groupOf(step).length === 1) arrows.set(`${step} ${i} alone`, { ...arrow, to });
      else if (from !== to && (arrow.share > 0 || arrow.isPassing))
        arrows.set(`${from} ${to}`, { from, to, chance: '', share: 0.3, lines: [] });
    }
  });
  const endingBoxes = scene.endings.map(({ name, isWin }, i): FlowBox => ({
    id: ~i,
    kind: isWin ? 'win' : 'lose',
    name,
    lines: [percent(endings[i]!, numbers)],
  }));
  return { boxes: [...boxes, ...endingBoxes], arrows: [...arrows.values()] };
}
