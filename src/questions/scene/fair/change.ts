// A change that would make a scene fairer. It is plain data, so the page can apply it to the scene as that is saved.
import { matchName } from '../../../base/index.ts';
import type { Chance } from '../../../dice/index.ts';
import type { Input, Params } from '../../../method/index.ts';
import { mapValues, type Foe, type Scene, type Track } from '../../../scene/definition.ts';
import { nameFromKey } from '../../../scene/key-order.ts';

/** How the players are taken to play: as the scene says, by the advice, or with no luck spent. */
export const ASSUMED_PLAYS = ['best', 'advice', 'no-luck'] as const;
export type AssumedPlay = (typeof ASSUMED_PLAYS)[number];

/** The new values, by the name of each step, track or foe that changes. */
export interface SceneChange {
  readonly params: Readonly<Record<string, Params>>;
  readonly tracks?: Readonly<Record<string, Partial<Track>>>;
  readonly foes?: Readonly<Record<string, Partial<Foe>>>;
}

export interface FairChange extends SceneChange {
  /** "Lock: hard → formidable". */
  readonly label: string;
  readonly success: Chance;
}

export function merged(changes: readonly SceneChange[]): SceneChange {
  const [params, tracks, foes] = (['params', 'tracks', 'foes'] as const).map((part) =>
    changes.flatMap((change) => Object.entries(change[part] ?? {})),
  );
  return {
    params: Object.fromEntries(params!) as SceneChange['params'],
    ...(tracks!.length > 0 && { tracks: Object.fromEntries(tracks!) }),
    ...(foes!.length > 0 && { foes: Object.fromEntries(foes!) }),
  };
}

/** A value may have been written in other letters. */
const withValues = (written: Input = {}, values: Params): Input => ({
  ...Object.fromEntries(Object.entries(written).filter(([name]) => !matchName(name, Object.keys(values)))),
  ...values,
});

export function withChange<S extends Scene>(scene: S, change: SceneChange): S {
  const [params, tracks, foes] = [change.params, change.tracks, change.foes].map(
    (byName = {}) => new Map(Object.entries(byName)),
  );
  const { fight } = scene;
  return {
    ...scene,
    steps: scene.steps.map((step) =>
      params!.has(step.name)
        ? { ...step, params: withValues(step.params, params!.get(step.name) as Params) }
        : step,
    ),
    ...(scene.tracks && {
      tracks: mapValues(scene.tracks, (track, name) => ({ ...track, ...tracks!.get(nameFromKey(name)) })),
    }),
    ...(fight && {
      fight: { ...fight, foes: fight.foes.map((foe) => ({ ...foe, ...foes!.get(foe.name) })) },
    }),
  };
}
