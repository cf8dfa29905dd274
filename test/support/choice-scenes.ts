// Random scenes with choices, conditions, dice and luck that comes back, and a slow solver that shares nothing with the
// real one. Each expression is written twice: as text, and as what it can come to.
import fc from 'fast-check';

const each = (...values) => values.map((value) => [value, 1 / values.length]);
const MOVES = {
  '1': () => each(1),
  '-1': () => each(-1),
  'd3 - 2': () => each(-1, 0, 1),
  '-d2': () => each(-1, -2),
  'hurt - goal': ({ goal, hurt }) => each(hurt - goal),
  '-hurt / 2': ({ hurt }) => each(Math.floor(-hurt / 2)),
  '(hurt)d2': ({ hurt }) => [each(0), each(1, 2), each(2, 3, 3, 4)][hurt],
};
const AMOUNT_MOVES = { 'margin / 2': (_, margin) => each(Math.floor(margin / 2)) };
const CONDITIONS = {
  'hurt = 0': ({ hurt }) => hurt === 0,
  'goal > 1 or hurt': ({ goal, hurt }) => goal > 1 || hurt > 0,
};

/** d6 plus the skill against 5. A point rolls it again. */
const GAME = {
  name: 'Plain',
  values: { bonus: { min: -3, max: 4, default: 0 }, task: { min: 1, max: 9, default: 5 } },
  skill: { value: 'bonus', ladder: [0, 1, 2, 3, 4] },
  rolls: {
    check: {
      lines: { margin: 'd6 + bonus - task' },
      outcomes: [
        { name: 'Hit', when: 'margin >= 0', counts: 'success' },
        { name: 'Miss', counts: 'failure' },
      ],
      amounts: ['margin'],
    },
  },
};
const ENDS = { goal: [0, 3], hurt: [0, 2] };

const sometimes = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const effects = (moves) =>
  fc.record({
    goal: sometimes(fc.tuple(fc.constantFrom('add', 'add', 'set'), fc.constantFrom(...moves)), 4),
    hurt: sometimes(fc.tuple(fc.constantFrom('add', 'add', 'set'), fc.constantFrom(...moves))),
    luck: fc.constantFrom(undefined, undefined, 1),
    go: fc.nat(9),
  });
const rollEffects = effects([...Object.keys(MOVES), ...Object.keys(AMOUNT_MOVES)]);
const drawnSteps = fc.record({
  condition: fc.constantFrom(undefined, undefined, ...Object.keys(CONDITIONS)),
  kind: fc.oneof(
    fc.record({ choose: fc.uniqueArray(fc.nat(9), { minLength: 2, maxLength: 3 }) }),
    fc.record({ effect: effects(Object.keys(MOVES)) }),
    fc.record({ isOwn: fc.constant(true), tires: fc.boolean(), success: rollEffects, failure: rollEffects }),
    fc.record({ isOwn: fc.boolean(), tires: fc.boolean(), success: rollEffects, failure: rollEffects }),
  ),
});

export const choiceScenes = fc
  .record({
    luck: fc.nat(2),
    drawn: fc.array(drawnSteps, { minLength: 2, maxLength: 4 }),
    first: fc.uniqueArray(fc.nat(9), { minLength: 2, maxLength: 3 }),
  })
  .map(({ luck, drawn, first }) => {
    const all = [{ condition: undefined, kind: { choose: first } }, ...drawn];
    const place = (n) => (n === 9 ? 'Failure' : `S${n % all.length}`);
    const effectOf = ({ goal, hurt, luck: back, go }) => {
      const moves = (part) =>
        Object.fromEntries(
          Object.entries({ goal, hurt }).flatMap(([track, move]) =>
            move?.[0] === part ? [[track, move[1]]] : [],
          ),
        );
      return { add: moves('add'), set: moves('set'), luck: back, go: go === 8 ? undefined : place(go) };
    };
    const fieldsOf = (kind) => {
      if (kind.choose) return { choose: [...new Set(kind.choose.map(place))] };
      if (kind.effect) return { effect: effectOf(kind.effect) };
      return {
        skill: kind.isOwn ? 'Wits' : undefined,
        params: { task: kind.tires ? '4 + hurt' : 5, ...(!kind.isOwn && { bonus: 2 }) },
        on: { success: effectOf(kind.success), failure: effectOf(kind.failure) },
      };
    };
    return {
      game: GAME,
      party: [{ name: 'Ash', luck, skills: { Wits: 1 } }],
      tracks: { goal: { start: 2, max: 3, atMin: 'Success' }, hurt: { max: 2, atMax: 'Failure' } },
      steps: all.map(({ condition, kind }, i) => ({ name: `S${i}`, if: condition, ...fieldsOf(kind) })),
    };
  });

const mean = (ways, worthOf) => ways.reduce((sum, [value, chance]) => sum + chance * worthOf(value), 0);

/** Improves its guesses from 0 until they stop moving, so that going round for ever is worth nothing. */
export function bruteForceChoices({ party: [{ luck: full }], steps, spend, choices }) {
  const guesses = new Map<string, number>();
  const indexOf = (name) => steps.findIndex((step) => step.name === name);
  const onward = (i) => steps[i + 1]?.name ?? 'Success';
  const isOpen = (name, tracks) => CONDITIONS[steps[indexOf(name)]?.if]?.(tracks) ?? true;
  const worth = (name, tracks, luck) => {
    if (indexOf(name) < 0) return Number(name === 'Success');
    if (!isOpen(name, tracks)) return worth(onward(indexOf(name)), tracks, luck);
    const key = JSON.stringify([name, tracks, luck]);
    if (!guesses.has(key)) guesses.set(key, 0);
    return guesses.get(key)!;
  };
  const after = (i, { add, set, luck: back = 0, go }, tracks, luck, margin?) => {
    const values = (track) => {
      const ways = { ...MOVES, ...AMOUNT_MOVES }[add[track] ?? set[track]]?.(tracks, margin) ?? each(0);
      const from = track in set ? 0 : tracks[track];
      return ways.map(([value, chance]) => [Math.min(ENDS[track][1], Math.max(0, from + value)), chance]);
    };
    return mean(values('goal'), (goal) =>
      mean(values('hurt'), (hurt) => {
        const sent =
          goal === 0 && tracks.goal > 0 ? 'Success' : hurt === 2 && tracks.hurt < 2 ? 'Failure' : undefined;
        return worth(sent ?? go ?? onward(i), { goal, hurt }, Math.min(full, luck + back));
      }),
    );
  };
  const play = (name, tracks, luck) => {
    const i = indexOf(name);
    const { choose, effect, skill, params, on } = steps[i];
    if (effect) return after(i, effect, tracks, luck);
    if (choose) {
      const offered = choose
        .filter((option) => isOpen(option, tracks))
        .map((option) => worth(option, tracks, luck));
      return offered.length === 0
        ? worth(onward(i), tracks, luck)
        : choices === 'first'
          ? offered[0]
          : Math.max(...offered);
    }
    const margins = each(1, 2, 3, 4, 5, 6).map(([die, chance]) => [
      die + (skill ? 1 : 2) - (params.task === 5 ? 5 : 4 + tracks.hurt),
      chance,
    ]);
    const standing = (margin, points) =>
      after(i, margin >= 0 ? on.success : on.failure, tracks, points, margin);
    if (!skill || luck === 0 || spend === 'never') return mean(margins, (margin) => standing(margin, luck));
    const again = mean(margins, (margin) => standing(margin, luck - 1));
    return mean(margins, (margin) =>
      spend === 'best'
        ? Math.max(again, standing(margin, luck))
        : margin < 0
          ? again
          : standing(margin, luck),
    );
  };

  const start = () => worth('S0', { goal: 2, hurt: 0 }, full);
  start();
  for (let round = 0, moved = 1; moved > 1e-12 && round < 20_000; round++) {
    moved = round < 3 ? 1 : 0;
    for (const [key, before] of guesses) {
      const [name, tracks, luck] = JSON.parse(key);
      guesses.set(key, play(name, tracks, luck));
      moved = Math.max(moved, guesses.get(key)! - before);
    }
  }
  return start();
}
