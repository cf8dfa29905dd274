import { ladderParameters } from '../analysis/settings.ts';
import { findLadder, readLadders } from '../catalogue/ladders.ts';
import type { LadderEdits } from '../method/index.ts';
import { readAssignments } from './arguments.ts';

export interface LadderOption {
  readonly ladder?: readonly string[];
}

/** `mythras/skill=30,45,60,75,90`. A rung that sets two parameters is written `taxing:-10`. */
export function laddersOf({ ladder = [] }: LadderOption): LadderEdits {
  const edits = Object.entries(readAssignments(ladder)).map(([id, typed]) => {
    const names = ladderParameters(findLadder(id).laddered);
    return [
      id,
      typed
        .split(',')
        .map((rung) => Object.fromEntries(rung.split(':').map((value, i) => [names[i] ?? '', value]))),
    ] as const;
  });
  return readLadders(Object.fromEntries(edits));
}
