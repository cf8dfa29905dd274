// Checks the ladders that users write for themselves.
import { InputError } from '../dice/index.ts';
import {
  pickName,
  readParams,
  listOf,
  type LadderEdits,
  type Method,
  type LadderedParameter,
  type Setting,
} from '../method/index.ts';
import { methods } from './catalogue.ts';
import { ladderParameters } from '../analysis/settings.ts';

/** A ladder by its id, with a method that uses it. */
export function findLadder(typed: string): { laddered: LadderedParameter; method: Method } {
  const all = methods.flatMap((method) =>
    [method.skill, method.difficulty].flatMap((laddered) => (laddered ? [{ laddered, method }] : [])),
  );
  const id = pickName(typed, [...new Set(all.map(({ laddered }) => laddered.id))], 'ladder');
  return all.find(({ laddered }) => laddered.id === id)!;
}

function readLadder(method: Method, laddered: LadderedParameter, rungs: readonly Setting[]): Setting[] {
  const names = ladderParameters(laddered);
  if (
    rungs.length !== laddered.ladder.length ||
    rungs.some((rung) => String(Object.keys(rung).sort()) !== String(names.toSorted()))
  ) {
    throw new InputError(
      `The ladder ${laddered.id} takes ${laddered.ladder.length} rungs, each giving ${listOf(names)}.`,
    );
  }
  return rungs.map((rung) => {
    const checked = readParams(method, rung);
    return Object.fromEntries(names.map((name) => [name, [checked[name]!].flat()[0]!]));
  });
}

export function readLadders(edits: LadderEdits = {}): LadderEdits {
  return Object.fromEntries(
    Object.entries(edits).map(([typed, rungs]) => {
      const { laddered, method } = findLadder(typed);
      return [laddered.id, readLadder(method, laddered, rungs)];
    }),
  );
}
