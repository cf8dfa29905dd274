// The rules of play: what state a scene is in before each roll, and what state each result leads to.
import { sceneRoll, type SceneRoll } from './moments.ts';
import { destinationsOf, type Destination, type PlannedScene } from './planned.ts';

export interface SceneState {
  readonly step: number;
  /** Where each rolls: how many have rolled, and how many of them succeeded. */
  readonly rolled: number;
  readonly successes: number;
  readonly tracks: readonly number[];
  readonly luck: readonly number[];
}

export const stateKey = ({ step, rolled, successes, tracks, luck }: SceneState): string =>
  // A track may be negative, but the code of a character is taken modulo 2¹⁶.
  String.fromCharCode(step, rolled, successes, ...tracks, ...luck);

export class SceneRules {
  /** By step, then by roller. */
  readonly rolls: readonly (readonly SceneRoll[])[];
  /** By step: the members who may still roll. Forgetting the others' points makes many states one. */
  readonly #stillToRoll: readonly ReadonlySet<number>[];

  constructor(readonly scene: PlannedScene) {
    const { steps, members, spend } = scene;
    this.rolls = steps.map((step) =>
      step.rollers.map((roller) =>
        sceneRoll(step, roller, spend === 'never' ? 0 : members[roller.member]!.luck),
      ),
    );
    this.#stillToRoll = steps.map((_, first) => {
      const ahead = new Set([first]);
      for (const place of ahead)
        for (const effect of steps[place]?.effects ?? [])
          destinationsOf(scene, effect).forEach((to) => ahead.add(to));
      return new Set([...ahead].flatMap((place) => steps[place]?.rollers.map(({ member }) => member) ?? []));
    });
  }

  start(luck = this.scene.members.map((member) => member.luck)): SceneState {
    const { tracks, spend } = this.scene;
    return this.#at(
      0,
      tracks.map(({ start }) => start),
      spend === 'never' ? luck.map(() => 0) : luck,
    ) as SceneState;
  }

  rollAt({ step, rolled }: SceneState): SceneRoll {
    return this.rolls[step]![rolled]!;
  }

  rollerAt({ step, rolled }: SceneState): number {
    return this.scene.steps[step]!.rollers[rolled]!.member;
  }

  pointsAt(state: SceneState): number {
    return state.luck[this.rollerAt(state)]!;
  }

  /** The place of the effect that a roll's result comes to, or undefined while others have yet to roll. */
  effectOf(state: SceneState, result: number): number | undefined {
    const { need, rollers, effects } = this.scene.steps[state.step]!;
    const effect = result % effects.length;
    if (need === undefined) return effect;
    const successes = state.successes + Number(effects[effect]!.isSuccess);
    return successes >= need || successes + rollers.length - state.rolled - 1 < need ? effect : undefined;
  }

  /** The next state, or an ending. */
  after(state: SceneState, result: number): SceneState | Destination {
    const { effects } = this.scene.steps[state.step]!;
    const [spent, roller] = [Math.floor(result / effects.length), this.rollerAt(state)];
    const luck = spent > 0 ? state.luck.with(roller, state.luck[roller]! - spent) : state.luck;
    const { add, go, isSuccess } = effects[result % effects.length]!;
    if (this.effectOf(state, result) === undefined)
      return { ...state, luck, rolled: state.rolled + 1, successes: state.successes + Number(isSuccess) };

    let sentTo: Destination | undefined;
    const tracks = this.scene.tracks.map(({ min, max, atMin, atMax }, i) => {
      const value = Math.min(max, Math.max(min, state.tracks[i]! + add[i]!));
      if (value !== state.tracks[i]) sentTo ??= value === max ? atMax : value === min ? atMin : undefined;
      return value;
    });
    return this.#at(sentTo ?? go, tracks, luck);
  }

  #at(step: Destination, tracks: readonly number[], luck: readonly number[]): SceneState | Destination {
    if (step < 0) return step;
    const toRoll = this.#stillToRoll[step]!;
    return {
      step,
      rolled: 0,
      successes: 0,
      tracks,
      luck:
        toRoll.size === luck.length ? luck : luck.map((points, member) => (toRoll.has(member) ? points : 0)),
    };
  }
}
