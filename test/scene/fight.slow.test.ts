import { expect, test } from 'vitest';
import { sixAgainstEight } from '../../bench/large-scenes.js';
import { findSystem } from '../../src/catalogue/catalogue.ts';
import { ask, convert, odds, readGame, scene, simulate } from '../../src/index.ts';
import { partyToTry } from '../../src/party/sample.ts';
import { withChange } from '../../src/questions/scene/fair/change.ts';
import { contentOf } from '../../src/questions/scene/question.ts';
import { fromTemplate, TEMPLATES } from '../../src/questions/scene/templates.ts';
import { withRollersRenamed } from '../../src/scene/edit.ts';
import { fightSteps } from '../../src/scene/fight/steps.ts';
import { parseScene, sceneText } from '../../src/scene/file.ts';
import { planScene } from '../../src/scene/plan/plan.ts';
import { games, systems } from '../../src/systems/index.ts';
import { output } from '../support/cli.ts';

const skirmish = {
  game: 'd20',
  party: [
    { name: 'Ash', skills: { Combat: 5 } },
    { name: '2B', skills: { Combat: 2, Stealth: 9 } },
  ],
  fight: {
    members: [
      { name: 'Ash', hitPoints: 4, damage: 'd4', armour: 1, defence: 14 },
      { name: '2B', hitPoints: 3, damage: 'd3', defence: 12 },
    ],
    foes: [
      { name: 'Rat', number: 2, hitPoints: 2, attack: 0, damage: 'd2', defence: 10 },
      { name: 'Wolf', hitPoints: 3, attack: 6, damage: 'd4', armour: 1, defence: 13 },
    ],
  },
};

/** The rules as the report states them. Gives the chance of a win, the mean rounds, and the chance that Ash falls. */
function foughtByHand(isWise) {
  const fighters = [
    [5, 4, 1, 14],
    [2, 3, 0, 12],
    [0, 2, 0, 10],
    [0, 2, 0, 10],
    [6, 4, 1, 13],
  ];
  const known = new Map();
  const mix = (ways) =>
    [0, 1, 2].map((i) => ways.reduce((sum, [chance, figures]) => sum + chance * figures[i], 0));
  const figuresAt = (turn, hp) => {
    if (hp[2] + hp[3] + hp[4] === 0 || hp[0] + hp[1] === 0)
      return [Number(hp[0] + hp[1] > 0), 0, Number(hp[0] === 0)];
    const key = String([turn, hp]);
    if (!known.has(key)) known.set(key, [0, 0, 0]);
    return known.get(key);
  };
  const play = (turn, hp) => {
    if (turn === 5) return figuresAt(0, hp).with(1, figuresAt(0, hp)[1] + 1);
    if (hp[turn] === 0) return figuresAt(turn + 1, hp);
    const [bonus, sides] = fighters[turn];
    const blow = (target) => {
      const [, , armour, defence] = fighters[target];
      const hits = (21 + bonus - defence) / 20;
      const harmed = Array.from({ length: sides }, (_, i) =>
        hp.with(target, Math.max(0, hp[target] - Math.max(0, i + 1 - armour))),
      );
      return mix([
        [1 - hits, figuresAt(turn + 1, hp)],
        ...harmed.map((after) => [hits / sides, figuresAt(turn + 1, after)]),
      ]);
    };
    // The rats begin with the first member and spread out. The wolf, as the second kind, begins with the second.
    const first = Number(turn > 2);
    if (turn >= 2) return blow(hp[first] > 0 ? first : 1 - first);
    const blows = [4, hp[2] > 0 ? 2 : 3].filter((target) => hp[target] > 0).map(blow);
    return isWise ? blows.toSorted((a, b) => b[0] - a[0])[0] : blows[0];
  };
  figuresAt(0, [4, 3, 2, 2, 3]);
  for (let round = 0; round < 250; round++)
    for (const key of round === 0 ? known.keys() : [...known.keys()].toReversed()) {
      const [turn, ...hp] = key.split(',').map(Number);
      known.set(key, play(turn, hp));
    }
  const [wins, laterRounds, ashFalls] = figuresAt(0, [4, 3, 2, 2, 3]);
  return [wins, laterRounds + 1, ashFalls];
}

test('a fight is played by the rules that it states, and the most dangerous foe is offered first', () => {
  const { success, steps, tracks } = scene(skirmish, { choices: 'first', exact: false });
  expect([success.probability, steps[0].plays, tracks[0].atMin.probability]).toEqual(
    foughtByHand(false).map((figure) => expect.closeTo(figure, 8)),
  );
  expect(odds(skirmish, { exact: false }).success.probability).toBeCloseTo(foughtByHand(true)[0], 8);
});

test('the advice names the order of attack, and a blank is the usual value', () => {
  expect(scene(skirmish, { exact: false }).advised.lines.at(-1)).toMatch(/ttack Wolf first, then Rat\.$/);
  const withFoe = (foe) =>
    odds({ ...skirmish, fight: { ...skirmish.fight, foes: [{ name: 'Rat', hitPoints: 1, ...foe }] } })
      .success;
  expect(withFoe({ damage: null })).toEqual(withFoe({ damage: 'd6' }));
});

test('a change that makes a fight too big to solve is still offered, simulated', () => {
  const members = skirmish.fight.members.map((member) => ({ ...member, hitPoints: 30, damage: 'd8' }));
  const foes = [{ name: 'Troll', hitPoints: 60, attack: 5, damage: 'd8' }];
  const { changes } = scene({ ...skirmish, fight: { members, foes } }, { exact: false, target: 0.005 });
  expect(changes!.find(({ label }) => label === 'Troll: how many 1 → 2')!.success.earnedPlaces).toBeDefined();
});

test('it is the same scene as steps, as a file, and with a member renamed', () => {
  const { success } = odds(skirmish, { exact: false });
  const asSteps = {
    ...skirmish,
    fight: undefined,
    ...fightSteps(planScene(skirmish).roster!, findSystem('d20')),
  };
  const renamed = withRollersRenamed(
    { ...skirmish, steps: [], party: skirmish.party.with(0, { ...skirmish.party[0], name: 'Cy' }) },
    new Map([['Ash', 'Cy']]),
  );
  for (const same of [asSteps, { ...skirmish, steps: [] }, renamed])
    expect(odds(parseScene(sceneText(same)), { exact: false }).success).toEqual(success);
});

test('each change of a foe has the chance that it says, and a conversion is still a fight', () => {
  const { changes } = scene(skirmish, { exact: false, target: 0.85 });
  expect(changes!.length).toBeGreaterThan(1);
  for (const change of changes!)
    expect(
      odds(withChange({ ...skirmish, steps: [] }, change), { exact: false }).success.probability,
    ).toBeCloseTo(change.success.probability, 9);
  const { scene: converted, through } = convert('d20', {}, { to: 'mythras', scene: skirmish });
  expect([converted.fight!.foes[1].hitPoints, converted.steps]).toEqual([3, []]);
  expect(odds(converted, { exact: false }).success.probability).toBeCloseTo(through!.before.probability, 0);
});

test('six against eight is simulated, says so, and its sheet has the numbers to roll and boxes', () => {
  const sheet = output('scene - --format html', { input: sceneText({ ...sixAgainstEight, steps: [] }) });
  expect(sheet).toMatch(
    /95% interval[^]*in the best fixed order that was found[^]*rounds on average[^]*Likeliest to fall/,
  );
  expect(sheet).toMatch(/≥8 \(Orc\); ≥6 \(Ogre\)[^]*24\s(?:□{5} ){4}□{4}<[^]*It leaves out/);
});

test.each([
  [{ foes: [] }, 'at least one foe'],
  [{ foes: [{ name: 'ash' }] }, 'called “Ash” and “ash”'],
  [{ foes: [{ name: 'Orc', number: 2 }, { name: 'Orc 1' }] }, 'called “Orc 1” and “Orc 1”'],
  [{ foes: [{ name: 'Orc+' }, { name: 'Orc*' }] }, 'differ in a letter or a digit'],
  [
    { foes: [{ name: 'Rat', damage: 'd6 + str' }] },
    'Foe “Rat”: Damage: There is no track or amount called “str”',
  ],
  [{ foes: [{ name: 'Rat', hitPoints: 0 }] }, 'Foe “Rat”: hitPoints must be a whole number from 1'],
  [{ foes: [{ name: 'Rat', number: 20 }, { name: 'Bat' }] }, 'at most 20 foes, not 21'],
])('a fault in a fight is refused by name: %j', (changes, message) => {
  expect(() => odds({ ...skirmish, fight: { ...skirmish.fight, ...changes } })).toThrow(message);
});

test('what is taken for granted is said', () => {
  const fight = { members: [{ name: 'Ahs', hitPoints: 3 }], foes: [{ name: 'Rat', hitPoints: 1 }] };
  expect(scene({ ...skirmish, fight }, { exact: false }).notes).toEqual([
    'No hit points were given for Ash and 2B, so 10 are taken.',
    'Not in the party, and so left out of the fight: “Ahs”.',
  ]);
});

function template(system) {
  const party = partyToTry(system);
  return { ...contentOf(fromTemplate(TEMPLATES['A fight'], system, party)), party: party.characters };
}

test('the template fits every game', () => {
  for (const system of systems)
    expect(planScene(template(system)).notes.filter((note) => !note.includes('ntrained'))).toEqual([]);
});

test.each(games.map((game) => [game.id, game] as const))(
  'in %s, either side can win the template’s fight',
  async (_id, game) => {
    const { report } = await ask('scene', { scene: template(game) });
    expect(report.gist).toMatch(/^The party wins about [1-9]\d\.\d+% of the time\.$/);
  },
);

test('foes are offered in an order that no other beats by much, whatever the first guess was', async () => {
  // The captain's blows fall on the one member who matters, which the first guess does not see.
  const fight = {
    game: 'd20',
    steps: [],
    party: [{ name: 'Ash' }, { name: 'Bo' }, { name: 'Cy' }],
    fight: {
      members: [
        { name: 'Ash', attack: 9, hitPoints: 14, damage: 'd10 + 4' },
        { name: 'Bo', attack: 0, hitPoints: 30, damage: 'd2' },
        { name: 'Cy', attack: 0, hitPoints: 30, damage: 'd2' },
      ],
      foes: [
        { name: 'Captain', attack: 6, hitPoints: 20, damage: 'd8' },
        { name: 'Pirate', number: 2, attack: 6, hitPoints: 12, damage: 'd8' },
      ],
    },
  };
  const { roster } = planScene(fight);
  const chanceOf = async (one) =>
    (await simulate({ ...one, choices: 'first' }, {}, { trials: 20_000, workers: 1 })).success.probability;
  const inOrder = (targets) =>
    chanceOf({ ...fight, fight: undefined, ...fightSteps(roster, findSystem('d20'), targets) });
  const [guessed, best] = [await inOrder(undefined), await inOrder(['Captain', 'Pirate'])];
  expect(best - guessed).toBeGreaterThan(0.1);
  expect(await chanceOf(fight)).toBe(best);
  expect((await ask('scene', { scene: fight })).report.targets).toEqual(['Captain', 'Pirate']);
});

test('one more foe of a kind changes nobody else’s target, so it never helps the party', () => {
  const chanceAgainst = (number) =>
    odds(
      {
        ...skirmish,
        fight: {
          members: [
            { name: 'Ash', hitPoints: 3, damage: 'd6' },
            { name: '2B', hitPoints: 6, damage: '1', armour: 9 },
          ],
          foes: [
            { name: 'Gnat', number, hitPoints: 1, attack: -5, damage: '1', defence: 2 },
            { name: 'Ogre', hitPoints: 8, attack: 8, damage: 'd4 + 9' },
          ],
        },
      },
      { exact: false },
    ).success.probability;
  const chances = [1, 2, 3, 4].map(chanceAgainst);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
});

test('a fight that is given its own trials says which figures come from them', async () => {
  const { report } = await ask('scene', { scene: { ...sixAgainstEight, steps: [] }, trials: 100 });
  const claims = [report, ...report.charts.map(({ slice }) => slice)]
    .flatMap(({ warnings }) => warnings)
    .filter((warning) => warning.includes('trials'));
  expect([...new Set(claims)]).toEqual([
    expect.stringMatching(/each ending comes from 100 trials, and its other figures from \d+,000\.$/),
  ]);
});

test.each([15, 17])(
  'a simulated fight is offered the one hit point that its rough guesses miss, from %i',
  async (hitPoints) => {
    const game = await readGame(`
values: { pool: { min: 1, max: 5 }, cut: { min: 0, max: 2 } }
skill: { value: pool, ladder: [1, 2, 3, 4, 5] }
difficulty: { value: cut, ladder: [0, 0, 0, 1, 2, 2] }
rolls:
  check:
    lines:
      dice: (pool)d10
      top: if pool > cut then best(cut + 1, dice) - best(cut, dice) else d10
    outcomes:
      - { name: Hit, when: (top >= 6 and pool > cut) or top = 10, counts: success }
      - { name: Miss, counts: failure }
`);
    const members = [4, 2, 3, 1].map((attack, i) => ({
      name: 'ABCD'[i],
      attack,
      hitPoints: 12,
      damage: 'd8',
      armour: 1,
    }));
    const foes = [
      { name: 'Ghoul', number: 3, attack: 2, hitPoints: 8 },
      { name: 'Angel', attack: 4, damage: 'd12', hitPoints, armour: 2, defence: 1 },
    ];
    const fight = { game, steps: [], party: members.map(({ name }) => ({ name })), fight: { members, foes } };
    const { report } = await ask('scene', { scene: fight, target: 0.65 });
    expect(report.fair.changes.map(({ label }) => label)).toContain(`Angel: hit points ${hitPoints} → 16`);
  },
);
