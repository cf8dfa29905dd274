// Scenes with many states, and for two of them a loop that knows only that scene.
const NAMES = ['Ash', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const skillOf = (member, step) => 42 + 5 * member + 3 * (step % 3);
const [STEPS, ALARM] = [10, 4];

/** Members with 3 Luck Points all roll at ten steps, and half must pass. A failure raises the alarm. */
export const heist = (members) => ({
  game: 'mythras',
  party: NAMES.slice(0, members).map((name, member) => ({
    name,
    luck: 3,
    skills: Object.fromEntries([0, 1, 2].map((skill) => [`Skill ${skill}`, skillOf(member, skill) - 20])),
  })),
  tracks: { alarm: { max: ALARM, atMax: 'Failure' } },
  steps: Array.from({ length: STEPS }, (_, step) => ({
    name: `Step ${step + 1}`,
    skill: `Skill ${step % 3}`,
    who: 'each',
    need: 'half',
    on: { failure: { add: { alarm: 1 } } },
  })),
});

const swapped = (roll) => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

/** That heist's chance with the best play. Each member's points are two bits of an index. */
export function heistLoop(members) {
  const lucks = 4 ** members;
  const need = Math.ceil(members / 2);
  const lost = new Float64Array(lucks);
  let later = Array.from({ length: ALARM }, () => new Float64Array(lucks).fill(1));
  for (let step = STEPS - 1; step >= 0; step--) {
    later = later.map((passed, alarm) => {
      const failed = later[alarm + 1] ?? lost;
      // By the successes so far, once those before this member have rolled.
      let after = Array.from({ length: need }, () => failed);
      for (let member = members - 1; member >= 0; member--) {
        const skill = skillOf(member, step % 3) - 20;
        let swaps = 0;
        for (let roll = skill + 1; roll <= 100; roll++) if (swapped(roll) <= skill) swaps += 0.01;
        const hits = skill / 100;
        const point = 4 ** member;
        after = after.map((ifFailed, successes) => {
          if (successes > member || successes + members - member < need) return failed;
          const ifPassed = after[successes + 1] ?? passed;
          const worths = new Float64Array(lucks);
          for (let luck = 0; luck < lucks; luck++) {
            let [swap, again] = [0, 0];
            if ((luck >> (2 * member)) & 3) {
              swap = ifPassed[luck - point];
              again = hits * swap + (1 - hits) * ifFailed[luck - point];
            }
            const stand = ifFailed[luck];
            worths[luck] =
              hits * ifPassed[luck] +
              swaps * Math.max(stand, swap) +
              (1 - hits - swaps) * Math.max(stand, again);
          }
          return worths;
        });
      }
      return after[0];
    });
  }
  return later[0][lucks - 1];
}

const HIT_POINTS = 250;
const BLOWS = [
  { name: 'Jab', skill: 70, sides: 6 },
  { name: 'Swing', skill: 35, sides: 12 },
];
const FOE = { skill: 55, sides: 8 };

const strike = (track, sides, go) => ({ success: { add: { [track]: `-d${sides}` }, go }, failure: go });

/** Two sides of 250 hit points take turns, and one has a choice of blows. */
export const duel = {
  game: 'mythras',
  party: [{ name: 'Ash', skills: Object.fromEntries(BLOWS.map(({ name, skill }) => [name, skill])) }],
  tracks: {
    foe: { start: HIT_POINTS, max: HIT_POINTS, atMin: 'Success' },
    own: { start: HIT_POINTS, max: HIT_POINTS, atMin: 'Failure' },
  },
  steps: [
    { name: 'Turn', choose: BLOWS.map(({ name }) => name) },
    ...BLOWS.map(({ name, sides }) => ({ name, skill: name, on: strike('foe', sides, 'Reply') })),
    { name: 'Reply', params: { skill: FOE.skill }, on: strike('own', FOE.sides, 'Turn') },
  ],
};

/** That duel's chance with the best play. */
export function duelLoop() {
  const width = HIT_POINTS + 1;
  const [ourTurn, theirTurn] = [new Float64Array(width * width), new Float64Array(width * width)];
  const theyHit = FOE.skill / 100;
  for (let foe = 1; foe <= HIT_POINTS; foe++) {
    for (let own = 1; own <= HIT_POINTS; own++) {
      let ifWeAreHit = 0;
      for (let harm = 1; harm <= FOE.sides && harm < own; harm++)
        ifWeAreHit += ourTurn[foe * width + own - harm] / FOE.sides;
      let best = 0;
      for (const { skill, sides } of BLOWS) {
        const hits = skill / 100;
        let ifWeHit = 0;
        for (let harm = 1; harm <= sides; harm++)
          ifWeHit += (harm >= foe ? 1 : theirTurn[(foe - harm) * width + own]) / sides;
        best = Math.max(
          best,
          (hits * ifWeHit + (1 - hits) * theyHit * ifWeAreHit) / (1 - (1 - hits) * (1 - theyHit)),
        );
      }
      ourTurn[foe * width + own] = best;
      theirTurn[foe * width + own] = theyHit * ifWeAreHit + (1 - theyHit) * best;
    }
  }
  return ourTurn[width * width - 1];
}

/** Four runners with 3 points each, in one step, over a gap of ±5. */
export const chase = {
  game: 'mythras',
  party: NAMES.slice(0, 4).map((name, i) => ({ name, luck: 3, skills: { Athletics: 28 + 4 * i } })),
  tracks: { gap: { min: -5, max: 5, atMin: 'Failure', atMax: 'Success' } },
  steps: [
    {
      name: 'Run',
      skill: 'Athletics',
      who: 'each',
      need: 'half',
      on: { success: { add: { gap: 1 }, go: 'Run' }, failure: { add: { gap: -1 }, go: 'Run' } },
    },
  ],
};

const tug = (name, track, go) => ({
  name,
  skill: 'Brawn',
  on: { success: { add: { [track]: 1 }, go }, failure: { add: { [track]: -1 }, go } },
});

/** Two tracks of ±30, each pulled both ways in turn. */
export const tugOfWar = {
  game: 'mythras',
  party: [{ name: 'Ash', luck: 2, skills: { Brawn: 50 } }],
  tracks: Object.fromEntries(
    ['north', 'east'].map((name) => [name, { min: -30, max: 30, atMin: 'Failure', atMax: 'Success' }]),
  ),
  steps: [tug('North', 'north', 'East'), tug('East', 'east', 'North')],
};

export const sixAgainstEight = {
  game: 'd20',
  party: NAMES.map((name) => ({ name, luck: 1, skills: { Combat: 5 } })),
  fight: {
    members: NAMES.map((name) => ({ name, hitPoints: 24, damage: 'd8 + 3', defence: 15 })),
    foes: [
      { name: 'Orc', number: 6, hitPoints: 15, attack: 5, damage: 'd12 + 3', defence: 13 },
      { name: 'Ogre', number: 2, hitPoints: 30, attack: 6, damage: '2d8 + 4', defence: 11 },
    ],
  },
};
