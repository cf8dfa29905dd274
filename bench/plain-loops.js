// Rolls too big for wide tables, as anyone would write them by hand: one rule each, and a function that throws a die.
const state = Int32Array.of(0x1e3779b9, 0x243f6a88, 0x37e15162, 1);

/** sfc32, scaled. Its bias is under one in ten million. */
function d(sides) {
  const word = (state[0] + state[1] + state[3]++) | 0;
  state[0] = state[1] ^ (state[1] >>> 9);
  state[1] = state[2] + (state[2] << 3);
  state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
  return 1 + Math.floor(((word >>> 0) * sides) / 2 ** 32);
}

export const OPPONENTS = Array.from({ length: 16 }, (_, i) => 20 + 3 * i);

/** FFRPG 70 against sixteen. Returns the counts of win, tie, standoff and lose. */
export function contestLoop(trials) {
  const counts = [0, 0, 0, 0];
  for (let trial = 0; trial < trials; trial++) {
    let best = 0;
    for (let i = 0; i < OPPONENTS.length; i++) {
      const roll = d(100);
      if (roll <= OPPONENTS[i] && roll > best) best = roll;
    }
    const roll = d(100);
    const own = roll <= 70 ? roll : 0;
    counts[own > best ? 0 : own < best ? 3 : own > 0 ? 1 : 2]++;
  }
  return counts;
}

/** Returns how often the largest set in 30d10 had each size, from 0. */
export function setsLoop(trials) {
  const [counts, showing] = [new Int32Array(31), new Int32Array(11)];
  for (let trial = 0; trial < trials; trial++) {
    showing.fill(0);
    let largest = 0;
    for (let die = 0; die < 30; die++) largest = Math.max(largest, ++showing[d(10)]);
    counts[largest]++;
  }
  return [...counts];
}

const SKILLS = [60, 65, 70, 75];
const STEPS = 40;

/** Four members with 3 Luck Points take turns at forty checks. A failure moves one of two tracks, and 7 on either loses. */
export const longScene = {
  game: 'mythras',
  party: SKILLS.map((skill, i) => ({ name: `Member ${i}`, luck: 3, skills: { Stealth: skill } })),
  tracks: { even: { max: 7, atMax: 'Failure' }, odd: { max: 7, atMax: 'Failure' } },
  steps: Array.from({ length: STEPS }, (_, i) => ({
    name: `Step ${i}`,
    skill: 'Stealth',
    who: `Member ${i % 4}`,
    on: { failure: { add: { [i % 2 ? 'odd' : 'even']: 1 } } },
  })),
};

const swapped = (roll) => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

/** That scene, with a point spent on any failure. Returns the counts of success and failure. */
export function sceneLoop(trials) {
  let losses = 0;
  for (let trial = 0; trial < trials; trial++) {
    const [luck, tracks] = [
      [3, 3, 3, 3],
      [0, 0],
    ];
    for (let step = 0; step < STEPS; step++) {
      const skill = SKILLS[step % 4];
      let roll = d(100);
      if (roll > skill && luck[step % 4] > 0) {
        luck[step % 4]--;
        roll = swapped(roll) <= skill ? swapped(roll) : d(100);
      }
      if (roll > skill && ++tracks[step % 2] === 7) {
        losses++;
        break;
      }
    }
  }
  return [trials - losses, losses];
}
