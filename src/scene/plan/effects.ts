// Where a step can lead, and what each way on does to the tracks.
import { bare, InputError, pickName, quoted, refuseTwins, within, type Phrase } from '../../base/index.ts';
import { parseWhole, plainMinus, readWhole, type Outcome } from '../../method/index.ts';
import { SCENE_LIMITS, type Effect, type Moves, type SceneStep } from '../definition.ts';
import { inFull } from '../edit.ts';
import { readExpression, type Scope } from './expressions.ts';
import { amountsIn, onwardFrom, type Destination, type PlannedEffect, type PlannedMove } from './planned.ts';

export interface Names {
  readonly steps: readonly string[];
  readonly endings: readonly string[];
  readonly tracks: readonly string[];
}

export const trackValue = (name: string | Phrase, input: unknown): number =>
  readWhole(name, input, -SCENE_LIMITS.trackValue, SCENE_LIMITS.trackValue);

export function destination({ steps, endings }: Names, input: string): Destination {
  const name = pickName(input, [...steps, ...endings], 'step or ending');
  return steps.includes(name) ? steps.indexOf(name) : ~endings.indexOf(name);
}

function planMoves(moves: Moves, isSet: boolean, scope: Scope): PlannedMove[] {
  refuseTwins(Object.keys(moves));
  return Object.entries(moves).map(([name, written]) => ({
    track: scope.tracks.indexOf(pickName(name, scope.tracks, 'track')),
    isSet,
    value:
      typeof written === 'string' && parseWhole(written) === undefined
        ? readExpression(written, scope)
        : trackValue(name, written),
  }));
}

const goingTo = (go: Destination): PlannedEffect => ({
  moves: [],
  luck: 0,
  go,
  isSuccess: undefined,
  labels: [],
});

export function planEffect(
  { add = {}, set = {}, luck = 0, go }: Effect,
  step: number,
  names: Names,
  scope: Scope = names,
): PlannedEffect {
  const moves = [...planMoves(add, false, scope), ...planMoves(set, true, scope)].filter(
    ({ isSet, value }) => isSet || value !== 0,
  );
  const twice = moves.find(({ track }, i) => moves.findIndex((other) => other.track === track) < i);
  if (twice)
    throw new InputError(`${quoted(names.tracks[twice.track]!.trim())} is both added to and set. Keep one.`);
  return {
    ...goingTo(go === undefined ? onwardFrom(step, names.steps.length) : destination(names, go)),
    moves: moves.sort((a, b) => a.track - b.track),
    luck: within('Luck back', () => readWhole('it', luck, 0, SCENE_LIMITS.trackValue)),
  };
}

export function planChoice(options: readonly string[], step: number, names: Names): PlannedEffect[] {
  if (options.length === 0) throw new InputError('It needs a step or an ending to choose.');
  if (new Set(options.map(bare)).size < options.length)
    throw new InputError('It lists one thing to choose twice.');
  return [...options.map((option) => destination(names, option)), onwardFrom(step, names.steps.length)].map(
    goingTo,
  );
}

/** Outcomes that come to the same thing share an effect. `effectOf` has its index for each. */
export function planOutcomes(
  { on = {} }: SceneStep,
  step: number,
  outcomes: readonly Outcome[],
  names: Names,
  scope: Scope,
): { effects: PlannedEffect[]; effectOf: number[] } {
  const known = [...new Set([...outcomes.map(({ name }) => String(name)), 'success', 'failure'])];
  const used = Object.entries(on).filter(([, effect]) => !inFull(effect).unused);
  const listed = new Map(
    used.map(([input, effect]) => [
      pickName(known.includes(input) ? input : plainMinus(input), known, 'outcome'),
      planEffect(inFull(effect), step, names, scope),
    ]),
  );
  if (listed.size < used.length) throw new InputError('It lists one outcome twice.');

  const effects = new Map<string, PlannedEffect>();
  const keys = outcomes.map(({ name, label, success: isSuccess }) => {
    const usual = goingTo(isSuccess ? onwardFrom(step, names.steps.length) : ~(names.endings.length - 1));
    const effect = listed.get(String(name)) ?? listed.get(isSuccess ? 'success' : 'failure') ?? usual;
    // With amounts, one outcome is not as good as another, and advice has to be able to tell them apart.
    const key = JSON.stringify([effect, isSuccess, amountsIn(effect).length > 0 && name]);
    effects.set(key, { ...effect, isSuccess, labels: [...(effects.get(key)?.labels ?? []), label] });
    return key;
  });
  return { effects: [...effects.values()], effectOf: keys.map((key) => [...effects.keys()].indexOf(key)) };
}
