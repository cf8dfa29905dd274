// Changes to a scene that keep its names in step with one another.
import { bare, InputError, matchName, quoted } from '../base/index.ts';
import { renamedIn } from '../game/rename.ts';
import { whyNoName } from '../notation/names.ts';
import {
  endingsOf,
  ENDLESS,
  mapValues,
  type Effect,
  type Moves,
  type Scene,
  type SceneStep,
} from './definition.ts';
import { wordFor } from './track-words.ts';

export const placesIn = (scene: Scene): string[] => [
  ...scene.steps.map(({ name }) => name),
  ...Object.keys(endingsOf(scene)),
];

export const inFull = (effect: Effect | string): Effect =>
  typeof effect === 'string' ? { go: effect } : effect;

/** The same table in the same order, with one name changed, or with that entry gone. */
function rekeyed<T>(
  table: Readonly<Record<string, T>>,
  from: string,
  to: string | undefined,
): Record<string, T> {
  const entries = Object.entries(table).map(([name, value]) => [
    bare(name) === bare(from) ? to : name,
    value,
  ]);
  return Object.fromEntries(entries.filter(([name]) => name !== undefined)) as Record<string, T>;
}

/** `change` is also given the outcome that leads to the effect, where a roll does. */
function withEffects<S extends Scene>(scene: S, change: (effect: Effect, outcome?: string) => Effect): S {
  const changed = (step: SceneStep): SceneStep => ({
    ...step,
    ...(step.on && { on: mapValues(step.on, (effect, outcome) => change(inFull(effect), outcome)) }),
    ...(step.effect !== undefined && { effect: change(inFull(step.effect)) }),
  });
  return { ...scene, steps: scene.steps.map(changed) };
}

function checkName(name: string | undefined, from: string, taken: readonly string[]): void {
  if (name === undefined) return;
  // As a key, a whole number would change the order of endings or tracks.
  if (/^\s*\d*\s*$/.test(name)) throw new InputError('A name needs a letter in it.');
  if (taken.some((other) => other !== from && bare(other) === bare(name)))
    throw new InputError(`${quoted(name)} is taken.`);
}

/** `to` is given the outcome that leads to `from`, where a roll does. */
function redirected<S extends Scene>(
  scene: S,
  from: string,
  to: (outcome?: string) => string | undefined,
): S {
  const changed = (name: string | undefined, outcome?: string): string | undefined =>
    name !== undefined && bare(name) === bare(from) ? to(outcome) : name;
  const tracks =
    scene.tracks &&
    mapValues(scene.tracks, (track) => ({
      ...track,
      atMin: changed(track.atMin),
      atMax: changed(track.atMax),
    }));
  const { steps } = withEffects(scene, (effect, outcome) => ({ ...effect, go: changed(effect.go, outcome) }));
  const offered = (options: readonly string[]): string[] =>
    options
      .flatMap((name) => changed(name) ?? [])
      .filter((name, i, all) => all.findIndex((other) => bare(other) === bare(name)) === i);
  return {
    ...scene,
    tracks,
    steps: steps.map((step) => (step.choose ? { ...step, choose: offered(step.choose) } : step)),
  };
}

/** Renames a step or an ending. */
export function withPlaceRenamed<S extends Scene>(scene: S, from: string, to: string): S {
  checkName(to, from, [ENDLESS, ...placesIn(scene)]);
  const renamed = redirected(scene, from, () => to);
  return {
    ...renamed,
    steps: renamed.steps.map((step) => (step.name === from ? { ...step, name: to } : step)),
    endings: rekeyed(endingsOf(scene), from, to),
  };
}

/** Where play goes from a step when all goes well, if that is somewhere else that it names. */
function namedWayOn({ name, on = {}, effect, choose }: SceneStep): string | undefined {
  const success = on[matchName('success', Object.keys(on)) ?? ''];
  const to = choose?.[0] ?? inFull(effect ?? success ?? {}).go;
  return to !== undefined && bare(to) !== bare(name) ? to : undefined;
}

/** Where whatever led to a step leads once it is gone. Undefined after the last step, where a scene ends by itself. */
export function heirOf({ steps }: Scene, name: string): string | undefined {
  const index = steps.findIndex((step) => step.name === name);
  return namedWayOn(steps[index]!) ?? steps[index + 1]?.name;
}

/** Whatever led to it leads to its heir, so a loop stays a loop. With no heir, a success goes on and the rest go to the last ending. */
export function withoutStep<S extends Scene>(scene: S, name: string): S {
  const index = scene.steps.findIndex((step) => step.name === name);
  const heir = heirOf(scene, name);
  const others = (options: readonly string[]): string[] =>
    options.filter((option) => bare(option) !== bare(name));
  const steps = scene.steps.map((step) =>
    step.choose && others(step.choose).length > 0 ? { ...step, choose: others(step.choose) } : step,
  );
  // The step before it went there without naming it.
  const before = steps[index - 1];
  if (before && !before.choose && heir !== scene.steps[index + 1]?.name) {
    const named = (effect: Effect | string): Effect => ({ ...inFull(effect), go: inFull(effect).go ?? name });
    const on = matchName('success', Object.keys(before.on ?? {}))
      ? before.on!
      : { success: {}, ...before.on };
    steps[index - 1] =
      before.effect === undefined
        ? { ...before, on: mapValues(on, named) }
        : { ...before, effect: named(before.effect) };
  }
  const left = redirected(
    { ...scene, steps },
    name,
    (outcome = '') => heir ?? (bare(outcome) === 'success' ? undefined : placesIn(scene).at(-1)),
  );
  return { ...left, steps: left.steps.filter((step) => step.name !== name) };
}

/** Another ending that counts the same, which could take this one's place. */
export function standInFor(scene: Scene, ending: string): string | undefined {
  const endings = endingsOf(scene);
  return Object.keys(endings).find(
    (other) => other !== ending && bare(endings[other]!) === bare(endings[ending]!),
  );
}

/** Its stand-in also takes over as the first or the last ending, where play goes by itself. */
export function withoutEnding<S extends Scene>(scene: S, name: string, standIn: string): S {
  const names = Object.keys(endingsOf(scene));
  const isAtAnEnd = name === names[0] || name === names.at(-1);
  const endings = isAtAnEnd
    ? rekeyed(rekeyed(endingsOf(scene), standIn, undefined), name, standIn)
    : rekeyed(endingsOf(scene), name, undefined);
  return { ...redirected(scene, name, () => standIn), endings };
}

/** A step's effects, for a roll with these outcomes. Those for any other are kept, unused, in case it comes back. */
export function effectsFor({ on }: SceneStep, outcomes: readonly string[]): SceneStep['on'] {
  const names = ['success', 'failure', ...outcomes];
  return (
    on &&
    mapValues(on, (effect, outcome) => ({
      ...inFull(effect),
      unused: matchName(outcome, names) === undefined || undefined,
    }))
  );
}

/** Keeps each step with its roller, where members have been renamed. */
export function withRollersRenamed<S extends Scene>(scene: S, names: ReadonlyMap<string, string>): S {
  const { fight } = scene;
  const members = fight?.members?.map((member) => ({
    ...member,
    name: names.get(member.name) ?? member.name,
  }));
  return {
    ...scene,
    ...(members && { fight: { ...fight!, members } }),
    steps: scene.steps.map((step) =>
      step.who !== undefined && names.has(step.who) ? { ...step, who: names.get(step.who) } : step,
    ),
  };
}

/** Renames a track, in the expressions that use it too. With no new name it is removed, and those that do are then faults.
 * `expressionsAt` names the values of a step's roll that are expressions. */
export function withTrackRenamed<S extends Scene>(
  scene: S,
  from: string,
  to: string | undefined,
  expressionsAt: (step: SceneStep) => readonly string[],
): S {
  checkName(to, from, Object.keys(scene.tracks ?? {}));
  const inText = <T>(written: T): T => {
    if (typeof written !== 'string' || to === undefined) return written;
    const renamed = renamedIn(written, wordFor(from), wordFor(to));
    const why = renamed !== written && whyNoName(wordFor(to));
    if (why) throw new InputError(`An expression uses this track. ${why}`);
    return renamed;
  };
  const inMoves = (moves: Moves | undefined): Moves | undefined =>
    moves && mapValues(rekeyed(moves, from, to), inText);
  const { steps } = withEffects(scene, (effect) => ({
    ...effect,
    add: inMoves(effect.add),
    set: inMoves(effect.set),
  }));
  return {
    ...scene,
    tracks: rekeyed(scene.tracks ?? {}, from, to),
    steps: steps.map((step) => {
      const varying = expressionsAt(step);
      return {
        ...step,
        ...(step.if !== undefined && { if: inText(step.if) }),
        ...(step.params && {
          params: mapValues(step.params, (value, name) => (varying.includes(name) ? inText(value) : value)),
        }),
      };
    }),
  };
}

/** "Step 3", or the next such name that is free. */
export function freeName(kind: string, first: number, taken: readonly string[]): string {
  for (let number = first; ; number++)
    if (!taken.some((name) => bare(name) === bare(`${kind} ${number}`))) return `${kind} ${number}`;
}
