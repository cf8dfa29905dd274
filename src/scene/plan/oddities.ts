// What a scene may say, but seldom means.
import { bare, listOf, numeral, quoted } from '../../base/index.ts';
import { reachable } from '../../dice/solver/index.ts';
import type { Scene, SceneStep } from '../definition.ts';
import { inFull } from '../edit.ts';
import { destinationsFrom, endsInReach, nameOf, type PlannedScene } from './planned.ts';

const MOST_NAMED = 6;

export function oddities(planned: PlannedScene, scene: Scene): string[] {
  const { steps, endings } = planned;
  const reached = reachable([0], (step) => destinationsFrom(planned, step));
  const stranded = steps.filter((_, i) => !reached.has(i)).map(({ name }) => quoted(name));
  const namesAnEnding = ({ on = {} }: SceneStep, ending: string): boolean =>
    Object.entries(on).some(
      ([outcome, effect]) => bare(outcome) !== 'success' && bare(inFull(effect).go ?? '') === bare(ending),
    );
  const notes: string[] = [];
  if (!endings.some(({ isWin }, i) => isWin && reached.has(~i)))
    notes.push(
      `Nothing leads to a winning ending. After the last step, play goes to the first ending, which is ${quoted(endings[0]!.name)}.`,
    );
  if (stranded.length > MOST_NAMED)
    stranded.splice(MOST_NAMED - 1, Infinity, `${stranded.length - MOST_NAMED + 1} other steps`);
  if (stranded.length > 0) notes.push(`Play can never reach ${listOf(stranded, 'or')}.`);
  steps.forEach(({ name, effects }, i) => {
    const afterFailure = effects.flatMap(({ isSuccess, go }) =>
      isSuccess === false && go < 0 ? [endings[~go]!] : [],
    );
    const won = afterFailure.find((ending) => ending.isWin && !namesAnEnding(scene.steps[i]!, ending.name));
    if (won) notes.push(`A failure at ${quoted(name)} runs on into ${quoted(won.name)}, which is a win.`);
  });
  return notes;
}

/** Whether a track can ever send play on from one of its ends. */
export type CanFire = (track: number, end: 'atMin' | 'atMax') => boolean;

/** A sentence for each end that never does. Without `canFire`, it goes by the effects alone, and finds fewer. */
export function idleEnds(scene: PlannedScene, canFire?: CanFire): string[] {
  const moves = scene.steps.flatMap(({ effects }) => effects.flatMap((effect) => effect.moves));
  const isMovedTo: CanFire = (track, end) =>
    moves.some((move) => move.track === track && endsInReach(move, scene.tracks[track]!).includes(end));
  return scene.tracks.flatMap((track, i) =>
    (['atMin', 'atMax'] as const).flatMap((end) => {
      const to = track[end];
      if (to === undefined || (canFire ?? isMovedTo)(i, end)) return [];
      const value = numeral(end === 'atMin' ? track.min : track.max);
      return `${quoted(track.name)} can never arrive at ${value}, so it never leads to ${quoted(nameOf(scene, to))}.`;
    }),
  );
}
