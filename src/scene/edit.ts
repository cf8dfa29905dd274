// Changes to a scene that keep its names in step with one another.
import { InputError } from '../dice/index.ts';
import { bare, quoted } from '../method/index.ts';
import { ENDLESS, USUAL_ENDINGS, type Effect, type Scene, type SceneStep } from './definition.ts';

export const endingsOf = (scene: Scene): Readonly<Record<string, string>> => scene.endings ?? USUAL_ENDINGS;

export const placesIn = (scene: Scene): string[] => [
  ...scene.steps.map(({ name }) => name),
  ...Object.keys(endingsOf(scene)),
];

export const inFull = (effect: Effect | string): Effect =>
  typeof effect === 'string' ? { go: effect } : effect;

const mapEntries = <T>(
  table: Readonly<Record<string, T>>,
  change: (name: string, value: T) => [string, T][],
): Record<string, T> =>
  Object.fromEntries(Object.entries(table).flatMap(([name, value]) => change(name, value)));

/** The same table in the same order, with one name changed, or with that entry gone. */
const rekeyed = <T>(
  table: Readonly<Record<string, T>>,
  from: string,
  to: string | undefined,
): Record<string, T> =>
  mapEntries(table, (name, value) =>
    bare(name) !== bare(from) ? [[name, value]] : to === undefined ? [] : [[to, value]],
  );

function withEffects<S extends Scene>(scene: S, change: (effect: Effect) => Effect): S {
  const changed = (step: SceneStep): SceneStep =>
    step.on
      ? { ...step, on: mapEntries(step.on, (outcome, effect) => [[outcome, change(inFull(effect))]]) }
      : step;
  return { ...scene, steps: scene.steps.map(changed) };
}

function checkName(name: string | undefined, from: string, taken: readonly string[]): void {
  if (name === undefined) return;
  // An object puts a key that is a whole number first, which would change the order of endings or tracks.
  if (/^\s*\d*\s*$/.test(name)) throw new InputError('A name needs a letter in it.');
  if (taken.some((other) => other !== from && bare(other) === bare(name)))
    throw new InputError(`${quoted(name)} is taken.`);
}

/** Renames a step or an ending, or with no new name removes it. Whatever led to it then leads onward. */
export function withPlaceRenamed<S extends Scene>(scene: S, from: string, to: string | undefined): S {
  checkName(to, from, [ENDLESS, ...placesIn(scene)]);
  const renamed = (name: string | undefined): string | undefined =>
    name !== undefined && bare(name) === bare(from) ? to : name;
  const { steps, tracks } = withEffects(scene, (effect) => ({ ...effect, go: renamed(effect.go) }));
  return {
    ...scene,
    steps: steps.flatMap((step) =>
      step.name !== from ? [step] : to === undefined ? [] : [{ ...step, name: to }],
    ),
    endings: rekeyed(endingsOf(scene), from, to),
    tracks:
      tracks &&
      mapEntries(tracks, (name, track) => [
        [name, { ...track, atMin: renamed(track.atMin), atMax: renamed(track.atMax) }],
      ]),
  };
}

/** Renames a track, or with no new name removes it. */
export function withTrackRenamed<S extends Scene>(scene: S, from: string, to: string | undefined): S {
  checkName(to, from, Object.keys(scene.tracks ?? {}));
  return {
    ...withEffects(scene, (effect) => ({ ...effect, add: effect.add && rekeyed(effect.add, from, to) })),
    tracks: rekeyed(scene.tracks ?? {}, from, to),
  };
}

/** "Step 3", or the next such name that is free. */
export function freeName(kind: string, first: number, taken: readonly string[]): string {
  for (let number = first; ; number++)
    if (!taken.some((name) => bare(name) === bare(`${kind} ${number}`))) return `${kind} ${number}`;
}
