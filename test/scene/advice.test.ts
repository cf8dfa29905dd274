import { expect, test } from 'vitest';
import { odds, scene } from '../../src/index.ts';
import { partyToTry } from '../../src/party/sample.ts';
import { withChange } from '../../src/questions/scene/fair/change.ts';
import { contentOf } from '../../src/questions/scene/question.ts';
import { fromTemplate, TEMPLATES } from '../../src/questions/scene/templates.ts';
import { games, systems } from '../../src/systems/index.ts';

function template(name, gameId) {
  const game = systems.find(({ id }) => id === gameId)!;
  const party = partyToTry(game);
  return { ...contentOf(fromTemplate(TEMPLATES[name], game, party)), party: party.characters };
}

const shareKept = ({ success, advised, luck }) =>
  (advised.probability - luck.without.probability) / (success.probability - luck.without.probability);

const debate = {
  game: 'mythras',
  party: [{ name: 'Bo', luck: 2, skills: { Influence: 70 } }],
  tracks: { ours: { max: 5, atMax: 'Success' }, theirs: { max: 5, atMax: 'Failure' } },
  steps: [
    {
      name: 'Exchange',
      skill: 'Influence',
      method: 'mythras/differential',
      params: { opponent: 60 },
      on: {
        success: { add: { ours: 'levels' }, go: 'Exchange' },
        failure: { add: { theirs: '-levels' }, go: 'Exchange' },
      },
    },
  ],
};

/** The debate played over raw dice. `decide` gets the levels as rolled and as swapped, and says 'swap', 'again' or nothing. */
function debatePlayedBy(decide) {
  const level = (roll, skill) => (roll >= 99 ? 0 : roll <= Math.ceil(skill / 10) ? 3 : roll <= skill ? 2 : 1);
  const levels = (own, theirs) => (Math.max(level(own, 70), theirs) >= 2 ? level(own, 70) - theirs : 0);
  const rolls = Array.from({ length: 100 }, (_, i) => i + 1);
  const ways = new Map<string, number>();
  const add = (key, chance) => ways.set(String(key), (ways.get(String(key)) ?? 0) + chance);
  for (const theirs of rolls.map((roll) => level(roll, 60)))
    for (const own of rolls) {
      const swapped = levels(own === 100 ? 100 : (own % 10) * 10 + Math.floor(own / 10), theirs);
      const canWin = swapped > 0 || theirs < 3;
      const deed = decide(levels(own, theirs), swapped, canWin);
      add([0, levels(own, theirs), 0], 1e-4);
      if (deed === 'again') for (const again of rolls) add([1, levels(again, theirs), 1], 1e-6);
      else add([1, deed ? swapped : levels(own, theirs), Number(deed === 'swap')], 1e-4);
    }
  const known = new Map<string, number>();
  const worth = (ours, theirs, points) => {
    if (ours >= 5 || theirs >= 5) return Number(ours >= 5);
    const key = String([ours, theirs, points]);
    if (known.has(key)) return known.get(key);
    let [sum, moving] = [0, 0];
    for (const [way, chance] of ways) {
      const [hasPoints, by, spent] = way.split(',').map(Number);
      if (hasPoints !== Math.sign(points) || (by === 0 && !spent)) continue;
      sum += chance * worth(ours + Math.max(0, by), theirs + Math.max(0, -by), points - spent);
      moving += chance;
    }
    known.set(key, sum / moving);
    return sum / moving;
  };
  return worth(0, 0, 2);
}

test('in a debate, following the printed advice over raw dice gives the chance that is printed with it', () => {
  const report = scene(debate, { exact: false });
  expect(report.advised.lines).toEqual([
    'On “2 levels down”, spend a point if spending can succeed.',
    'Otherwise, on any result, swap the digits where that is sure to raise it to “1 level down” or better.',
    'Otherwise, keep the point.',
    'To spend, swap the digits if that wins, or else roll again.',
  ]);
  const followed = debatePlayedBy((rolled, swapped, canWin) => {
    if (rolled === -2 && canWin) return swapped > 0 ? 'swap' : 'again';
    return swapped > rolled && swapped >= -1 ? 'swap' : undefined;
  });
  expect(report.advised.probability).toBeCloseTo(followed, 9);
  expect(report.luck!.without.probability).toBeCloseTo(
    debatePlayedBy(() => undefined),
    9,
  );
  expect(shareKept(report)).toBeGreaterThan(0.8);
});

const withLuck = Object.keys(TEMPLATES).filter((name) => !['A fight', 'Death saves'].includes(name));

test.each(games.flatMap(({ id }) => withLuck.map((name) => [name, id])))(
  'the advice for %s in %s keeps four fifths of what luck gains',
  (name, game) => {
    const report = scene(template(name, game), { exact: false });
    expect(shareKept(report)).toBeGreaterThan(0.8);
    expect(report.advised.lines.length).toBeLessThanOrEqual(7);
  },
);

test('advice about a choice, written into the scene as conditions, gives the chance that is printed with it', () => {
  const definition = { ...template('A debate', 'mythras'), spend: 'never' };
  const { advised } = scene(definition, { exact: false });
  const [, bluffWhen] = /^At “Your turn”, choose “Bluff” if (.*)\.$/.exec(advised.lines[0])!;
  expect(advised.lines.slice(1)).toEqual(['Otherwise, at “Your turn”, choose “Argue”.']);
  const condition = bluffWhen.replace(/is (\d+) or less/g, '<= $1').replace(/is (\d+) or more/g, '>= $1');
  const [turn, argue, bluff] = definition.steps;
  const steps = [
    { ...turn, choose: ['Bluff', 'Argue'] },
    argue,
    { ...bluff, if: `${bluff.if} and ${condition}` },
  ];
  expect(odds({ ...definition, steps }, { choices: 'first' }).success.probability).toBeCloseTo(
    advised.probability,
    9,
  );
});

test.each([
  ['best', (report) => report.success],
  ['advice', (report) => report.advised],
  ['no-luck', (report) => report.luck.without],
])('each fair change, assuming %s, has the chance that it says once it is made', (assume, chanceIn) => {
  const heist = template('A heist', 'mythras');
  const { changes } = scene(heist, { exact: false, target: 0.45, assume });
  expect(changes!.length).toBeGreaterThan(1);
  for (const change of changes!)
    expect(chanceIn(scene(withChange(heist, change), { exact: false })).probability).toBeCloseTo(
      change.success.probability,
      9,
    );
});

test('fair changes keep to the game’s ladder, move tracks, and are never idle', () => {
  const duel = template('A duel', 'mythras');
  const now = odds(duel).success.probability;
  const { changes } = scene(duel, { exact: false, target: 0.1 });
  const opponents = changes!.flatMap(({ params }) => params.Exchange?.opponent ?? []);
  // The opponent starts at 40, on a ladder from 20 to 100.
  expect([Math.max(...opponents), changes!.some(({ tracks }) => tracks)]).toEqual([80, true]);
  for (const { success } of changes!)
    expect(Math.abs(success.probability - 0.1)).toBeLessThan((2 / 3) * (now - 0.1));
  expect(scene(duel, { exact: false, target: now }).changes).toEqual([]);
});

test('where a game has no difficulty it says so, and a roll on no skill has its rating moved', () => {
  const { changes, notes } = scene(template('Death saves', 'pbta'), { target: 0.9 });
  expect(notes).toContain(
    'These rolls of PbtA have no difficulty to change, so only tracks and foes can be.',
  );
  expect(changes!.some(({ params }) => params.Save?.stat)).toBe(true);
  expect(() => scene(debate, { assume: 'advice' })).toThrow('goes with target');
});

test('a choice that is always right is said once', () => {
  const steps = [
    { name: 'Turn', choose: ['Wait', 'Go'] },
    { name: 'Wait', effect: 'Turn' },
    { name: 'Go', params: { skill: 60 } },
  ];
  expect(scene({ game: 'mythras', steps }).advised).toMatchObject({
    fraction: '3/5',
    lines: ['At “Turn”, choose “Go”.'],
  });
});

test('a long track that runs down can be made longer', () => {
  const step = (name, track, go) => ({ name, effect: { add: { [track]: '-100 * d3' }, go } });
  const tracks = {
    fuel: { start: 600, max: 600, atMin: 'Failure' },
    road: { start: 900, max: 900, atMin: 'Success' },
  };
  const { changes } = scene(
    { game: 'd20', tracks, steps: [step('Drive', 'road', 'Burn'), step('Burn', 'fuel', 'Drive')] },
    { target: 0.8 },
  );
  expect(changes!.map(({ label }) => label.replace(/\d+$/, ''))).toContain('fuel: starts at 600 → ');
});

test('where round values miss the chance that is wanted, one between them is offered', () => {
  const siege = (length) => ({
    game: 'd20',
    tracks: {
      Gate: { min: 0, max: length, start: length, atMin: 'Success' },
    },
    steps: [
      {
        name: 'Ram',
        params: { bonus: 0, dc: 2 },
        on: { success: { add: { Gate: -1 }, go: 'Ram' }, failure: 'Failure' },
      },
    ],
  });
  // Each length has a chance of 0.95 to that power.
  for (const length of [15, 17, 19, 21]) {
    const { changes } = scene(siege(14), { exact: false, target: 0.95 ** length });
    const { success } = changes.find(({ tracks }) => tracks);
    expect(Math.abs(success.probability - 0.95 ** length)).toBeLessThanOrEqual(0.025);
  }
  expect(scene(siege(14), { exact: false, target: 0.95 ** 15 }).changes[0].label).toBe(
    'Gate: starts at 14 → 15',
  );
});
