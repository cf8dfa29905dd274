// Checks the ladders that users write for themselves.
import { InputError } from '../dice/index.ts';
import {
  pickName,
  readParams,
  series,
  type LadderEdits,
  type Method,
  type Scale,
  type Setting,
} from '../method/index.ts';
import { methods } from './catalogue.ts';
import { scaleNames } from './dials.ts';

/** A scale by its id, with a method that uses it. */
export function findScale(typed: string): { scale: Scale; method: Method } {
  const all = methods.flatMap((method) =>
    [method.skill, method.difficulty].flatMap((scale) => (scale ? [{ scale, method }] : [])),
  );
  const id = pickName(typed, [...new Set(all.map(({ scale }) => scale.id))], 'ladder');
  return all.find(({ scale }) => scale.id === id)!;
}

function readLadder(method: Method, scale: Scale, rungs: readonly Setting[]): Setting[] {
  const names = scaleNames(scale);
  if (
    rungs.length !== scale.ladder.length ||
    rungs.some((rung) => String(Object.keys(rung).sort()) !== String(names.toSorted()))
  ) {
    throw new InputError(
      `The ladder ${scale.id} takes ${scale.ladder.length} rungs, each giving ${series(names)}.`,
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
      const { scale, method } = findScale(typed);
      return [scale.id, readLadder(method, scale, rungs)];
    }),
  );
}
