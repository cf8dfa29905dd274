// What the shared rungs mean in each method, and the ladders that users write for themselves.
import { InputError, type Phrase } from '../dice/index.ts';
import {
  ladderOf,
  listOf,
  parametersPhrase,
  phrase,
  pickName,
  readParams,
  rungIndex,
  type LadderedParameter,
  type LadderEdits,
  type LadderKind,
  type Method,
  type Setting,
} from '../method/index.ts';
import { methodPhrase, methods } from './catalogue.ts';

export function ladderParameters(laddered: LadderedParameter | undefined): string[] {
  return Object.keys(laddered?.ladder[0] ?? {});
}

/** The parameters that a method's two ladders set. */
export function onLadders(method: Method): string[] {
  return [...ladderParameters(method.skill), ...ladderParameters(method.difficulty)];
}

export function missingLadder(method: Method, kind: LadderKind): Phrase {
  const names = Object.keys(method.parameters);
  return phrase`${methodPhrase(method)} has no ${kind}. Its parameters are ${names.length > 0 ? parametersPhrase(method, names) : 'none'}.`;
}

export function requireLadder(method: Method, kind: LadderKind): LadderedParameter {
  const laddered = method[kind];
  if (!laddered) throw new InputError(missingLadder(method, kind));
  return laddered;
}

export function rungSetting(method: Method, kind: LadderKind, rung: string, edits?: LadderEdits): Setting {
  const index = rungIndex(kind, rung);
  return method[kind] ? ladderOf(method[kind], edits)[index]! : {};
}

/** A contest's other side, on a rung of the skill ladder. */
export function opponentSetting(method: Method, rung: string, edits?: LadderEdits): Setting {
  const rating = rungSetting(method, 'skill', rung, edits)[method.skill?.parameter ?? ''];
  return method.opponent && rating !== undefined ? { [method.opponent]: rating } : {};
}

/** A ladder by its id, with a method that uses it. */
export function findLadder(typed: string): { laddered: LadderedParameter; method: Method; names: string[] } {
  const all = methods.flatMap((method) =>
    [method.skill, method.difficulty].flatMap((laddered) => (laddered ? [{ laddered, method }] : [])),
  );
  const idsOf = ({ id, partIds = {} }: LadderedParameter): string[] => [id, ...Object.keys(partIds)];
  const id = pickName(typed, [...new Set(all.flatMap(({ laddered }) => idsOf(laddered)))], 'ladder');
  const found = all.find(({ laddered }) => idsOf(laddered).includes(id))!;
  const part = found.laddered.partIds?.[id];
  return { ...found, names: part === undefined ? ladderParameters(found.laddered) : [part] };
}

function readLadder(
  { method, laddered, names }: ReturnType<typeof findLadder>,
  rungs: readonly Setting[],
): Setting[] {
  if (
    rungs.length !== laddered.ladder.length ||
    rungs.some((rung) => String(Object.keys(rung).sort()) !== String(names.toSorted()))
  )
    throw new InputError(
      `The ladder ${laddered.id} takes ${laddered.ladder.length} rungs, each giving ${listOf(names)}.`,
    );
  return rungs.map((rung) => {
    const checked = readParams(method, rung);
    return Object.fromEntries(
      ladderParameters(laddered).map((name) => [
        name,
        [checked[name] ?? method.parameters[name]!.default!].flat()[0]!,
      ]),
    );
  });
}

export function readLadders(edits: LadderEdits = {}): LadderEdits {
  return Object.fromEntries(
    Object.entries(edits).map(([typed, rungs]) => {
      const found = findLadder(typed);
      return [found.laddered.id, readLadder(found, rungs)];
    }),
  );
}
