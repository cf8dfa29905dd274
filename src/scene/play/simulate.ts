import type { ChunkRunner } from '../../analysis/chunks.ts';
import { runTrials, type SimulateOptions, type Simulation } from '../../analysis/simulate.ts';
import { counted, InputError, quoted } from '../../base/index.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { grouped } from '../../report/numbers.ts';
import { ENDLESS } from '../definition.ts';
import { hasChoices, hasLuck, type PlannedScene } from '../plan/planned.ts';
import { byHabit, MAX_TURNS } from './player.ts';
import { playOf, solvedIfPossible } from './solve.ts';

export interface SceneSimulation extends Simulation {
  /** The trials that were stopped before any ending. They count as no success. */
  readonly cut: number;
}

/** The first step that has odds but no dice to throw, if any has. */
export const stepWithoutDice = ({ steps }: PlannedScene): string | undefined =>
  steps.find(({ roll }) => roll && findMethod(roll.method).exactOnly)?.name;

/** Says where habit took the place of the best play, if it did. */
function habitWarning(scene: PlannedScene): string[] {
  const choosing = scene.roster
    ? 'attack the foes in the best fixed order that was found'
    : 'take the first choice that is offered (“first”)';
  const habits = [
    scene.spend === 'best' && hasLuck(scene) && 'spend luck on every failure (“always”)',
    scene.choices === 'best' && hasChoices(scene) && choosing,
  ].filter(Boolean);
  return habits.length > 0
    ? [
        `The scene is too big to find the best play, so the players ${habits.join(', and ')}. The best play may do better.`,
      ]
    : [];
}

/** `isKnownTooBig` spares solving the scene again, where the caller has already tried. */
export async function simulateScene(
  runner: ChunkRunner,
  scene: PlannedScene,
  options: SimulateOptions,
  isKnownTooBig?: boolean,
): Promise<SceneSimulation> {
  const diceless = stepWithoutDice(scene);
  if (diceless !== undefined)
    throw new InputError(
      `Step ${quoted(diceless)} is worked out from a program, so it is exact only: there are no dice to simulate.`,
    );
  const isTooBig = isKnownTooBig ?? !solvedIfPossible(scene);
  const outcomes = [
    ...scene.endings.map(({ name, isWin }) => ({ name, success: isWin })),
    { name: ENDLESS, success: false },
    { name: '', success: false },
  ];
  const described = (run: Simulation): SceneSimulation => {
    const { count: cut } = run.outcomes.at(-1)!;
    const warnings = [...run.warnings, ...(isTooBig ? habitWarning(scene) : [])];
    if (cut > 0)
      warnings.push(
        `${counted(cut, 'trial')} had not ended after ${grouped(MAX_TURNS)} rolls, choices and effects, and ${cut === 1 ? 'was' : 'were'} cut short.`,
      );
    return { ...run, outcomes: run.outcomes.slice(0, -1), cut, warnings };
  };
  const onProgress = (soFar: Simulation): void => options.onProgress?.(described(soFar));
  const heading = { method: 'scene', params: playOf(isTooBig ? byHabit(scene) : scene), outcomes };
  return described(await runTrials(runner, { scene, isTooBig }, heading, { ...options, onProgress }));
}
