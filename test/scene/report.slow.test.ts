import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { odds, scene, simulate } from '../../src/index.ts';
import { contentOf } from '../../src/questions/scene/question.ts';
import { fromTemplate, TEMPLATES } from '../../src/questions/scene/templates.ts';
import { sampleParty } from '../../src/party/sample.ts';
import { withoutEnding, withoutStep, withPlaceRenamed, withTrackRenamed } from '../../src/scene/edit.ts';
import { parseScene, sceneText } from '../../src/scene/file.ts';
import { games } from '../../src/systems/index.ts';
import { json, output, refusal } from '../support/cli.ts';

const FILE = 'test/fixtures/vault.yaml';
const vault = parseScene(readFileSync(FILE, 'utf8'));
const withYard = (changes) => ({ ...vault, steps: [{ ...vault.steps[0], ...changes }, vault.steps[1]] });

test('says what luck is worth, and where to save it for', () => {
  const { luck, success, steps, length } = scene(vault);
  expect([success, luck!.without.probability]).toEqual([
    odds('mythras', { skill: 50, grade: 'hard', luck: true }).success,
    0.34,
  ]);
  expect(luck!.advice).toEqual([
    'On a failure at “Yard”, keep the point.',
    'Otherwise, spend a point on any failure.',
    'To spend, swap the digits if that succeeds, or else roll again.',
  ]);
  expect([luck!.members[0].spent, steps[1].sunk.probability]).toEqual([
    expect.closeTo(0.66),
    expect.closeTo(1 - success.probability),
  ]);
  expect(length).toMatchObject({ mean: expect.closeTo(2), distribution: [0, expect.closeTo(1)], longer: 0 });
});

test('each change that would make it fair has the chance that it says', () => {
  const { changes } = scene(vault, { target: 0.85 });
  expect(changes![0].label).toBe('Lock: hard → standard');
  for (const { params, success } of changes!) {
    const steps = vault.steps.map((step) => ({ ...step, params: { ...step.params, ...params[step.name] } }));
    expect(odds({ ...vault, steps }).success.probability).toBeCloseTo(success.probability, 9);
  }
});

test.each([
  [
    withYard({ on: { failure: 'Lok' } }),
    'Step “Yard”: There is no step or ending called “Lok”. Did you mean Lock?',
  ],
  [withYard({ on: { failure: { add: { alram: 1 } } } }), 'Step “Yard”: There is no track called “alram”'],
  [withYard({ on: { fumbel: 'Caught' } }), 'Step “Yard”: There is no outcome called “fumbel”'],
  [withYard({ who: 'Bo' }), 'Step “Yard”: There is no member called “Bo”'],
  [withYard({ who: 'each', need: 2 }), 'Step “Yard”: need must be from 1 to the 1'],
  [withYard({ need: 'any' }), 'need goes with who: each'],
  [withYard({ name: 'away' }), 'The step “away” has the same name as an ending'],
  [withYard({ params: { luck: true } }), 'members spend their own luck'],
  [withYard({ method: 'spycraft/check' }), 'no method of Mythras'],
  [withYard({ whom: 'Ash' }), 'Step “Yard”: it has no part called whom'],
  [
    { ...vault, tracks: { alarm: { max: 3, start: 4 } } },
    'Track “alarm”: start is 4, but the track runs from 0 to 3',
  ],
  [{ ...vault, party: [] }, 'needs a party'],
])('a fault is refused by name: %#', (definition, message) => {
  expect(() => odds(definition)).toThrow(message);
});

test('what is seldom meant is pointed out', () => {
  const steps = [
    { name: 'Yard', skill: 'Stealth', on: { success: 'Door', failure: 'Door' } },
    vault.steps[1],
    { name: 'Door', skill: 'Stealth', on: { failure: {} } },
  ];
  expect(scene({ ...vault, steps }).notes).toEqual([
    'Play can never reach “Lock”.',
    'A failure at “Door” runs on into “Away”, which is a win.',
    '“alarm” can never arrive at 3, so it never leads to “Caught”.',
  ]);
});

describe('a scene that is too big', () => {
  const tracks = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { max: 200, atMax: 'Caught' }]));
  const step = (name, go) => ({
    name,
    skill: 'Stealth',
    on: { critical: 'Away', success: go, failure: { add: { [name]: 1 }, go } },
  });
  const huge = { ...vault, tracks, steps: [step('a', 'b'), step('b', 'c'), step('c', 'a')] };

  test('is refused by odds, and simulated with the policy named', async () => {
    expect(() => odds(huge)).toThrow(/By the step .* over 400,000 states\. Use simulate/);
    expect(await simulate(huge, {}, { trials: 1000, workers: 1 })).toMatchObject({
      params: { spend: 'always' },
      warnings: [expect.stringContaining('“always”')],
      cut: 0,
    });
  });

  test('is simulated by the command line, which says so', () => {
    expect(output('scene -', { input: sceneText(huge) })).toMatch(
      /spent on every failure[^]*Too big to solve[^]*95% interval/,
    );
  });

  test('says so in an export, which has no other words', () => {
    const csv = output('scene - --format csv --trials 1000', { input: sceneText(huge) });
    expect(csv).toMatch(/each ending comes from 1,000 trials[^]*on every failure \(“always”\)/);
  });
});

test('a scene whose fractions are too long is solved in floating point, and simulated with that policy', () => {
  const on = { success: { add: { ahead: 1 }, go: 'Yard' }, failure: { add: { behind: 1 }, go: 'Yard' } };
  const tracks = { ahead: { max: 300, atMax: 'Away' }, behind: { max: 200, atMax: 'Caught' } };
  const long = {
    ...vault,
    tracks,
    steps: [{ name: 'Yard', skill: 'Stealth', method: 'mythras/reattempt', params: { grade: 'hard' }, on }],
  };
  const { whyTooBig, success, simulation, verdict } = json('scene - --trials 2000', {
    input: sceneText(long),
  });
  expect([whyTooBig, success.isApproximate, simulation.params.spend, verdict.agrees]).toEqual([
    expect.stringContaining('too long'),
    true,
    'best',
    true,
  ]);
});

test('trials that are cut short are counted', async () => {
  const on = { success: { add: { up: 1 }, go: 'Yard' }, failure: { add: { up: -50 }, go: 'Yard' } };
  const run = await simulate(
    { ...vault, tracks: { up: { max: 50, atMax: 'Away' } }, steps: [{ ...vault.steps[0], on }] },
    {},
    { trials: 20 },
  );
  expect(run).toMatchObject({
    cut: 20,
    success: { count: 0 },
    warnings: [expect.stringContaining('20 trials had not ended')],
  });
});

test('the command line runs a file, with another party or policy, and writes a sheet', () => {
  expect(json(`scene ${FILE}`)).toEqual(JSON.parse(JSON.stringify(scene(vault))));
  expect(json(`scene ${FILE} --spend never`).success.fraction).toBe('17/50');
  expect(
    json(`scene ${FILE} --party -`, { input: 'Name,Stealth,Lockpicking\nBo,50,90' }).success.fraction,
  ).toBe('3/5');
  expect(output(`scene ${FILE} --format html`)).toMatch(
    /<h1>The &#60;vault&#62;<\/h1>[^]*Failure: alarm \+1, then Lock/,
  );
  expect(refusal('scene -', { input: 'steps: [' })).toContain('not YAML or JSON');
});

test('renaming keeps a scene as it was', () => {
  const renamed = withTrackRenamed(
    withPlaceRenamed(withPlaceRenamed(vault, 'Caught', 'Jail'), 'Lock', 'Safe'),
    'alarm',
    'Noise',
    () => [],
  );
  expect(odds(parseScene(sceneText(renamed))).success).toEqual(odds(vault).success);
  expect(() => withPlaceRenamed(vault, 'Lock', 'yard')).toThrow('is taken');
});

test.each(
  games.flatMap((game) =>
    Object.keys(TEMPLATES)
      .filter((name) => name !== 'A fight')
      .map((name) => [name, game.id, game] as const),
  ),
)('%s is an open question for the %s sample party', (name, _id, game) => {
  const party = sampleParty(game);
  const definition = contentOf(fromTemplate(TEMPLATES[name], game, party));
  const { success, length } = scene(definition, { party });
  expect([success.probability > 0.02 && success.probability < 0.999, length.mean !== null]).toEqual([
    true,
    true,
  ]);
});

test('advice never says to keep a point that the best play spends only at the last', () => {
  const on = { success: { add: { hits: 1 }, go: 'Blow' }, failure: { add: { wounds: 1 }, go: 'Blow' } };
  const tracks = { hits: { max: 1, atMax: 'Success' }, wounds: { max: 3, atMax: 'Failure' } };
  const duel = {
    game: 'pbta',
    party: [{ name: 'Ash', luck: 1, skills: { Fight: 0 } }],
    tracks,
    steps: [{ name: 'Blow', skill: 'Fight', on }],
  };
  expect(scene(duel).luck!.advice).toEqual(['Spend a point on any failure.', 'To spend, roll again.']);
});

test('a slip in a file does not pass in silence', () => {
  const withSkills = (skills) => ({ ...vault, party: [{ name: 'Bo', skills }, ...vault.party!] });
  expect(() => odds(withSkills({ 'Stealth:90': null }))).toThrow(
    'Put a space after the colon in “Stealth:90”',
  );
  expect(scene(withSkills({ Stelth: 90, Lockpicking: 1 })).notes).toEqual([
    'Left out, with no rating in Stealth: Bo.',
    expect.stringContaining('“alarm” can never'),
  ]);
  expect(
    scene({
      ...vault,
      endings: { Caught: 'lose', Away: 'win' },
      steps: [{ ...vault.steps[1], on: { failure: 'Caught' } }],
    }).notes[0],
  ).toContain('Nothing leads to a winning ending');
  expect(() => odds(withYard({ skill: undefined }))).toThrow(
    'Step “Yard”: It needs one of the party’s skills, or else a value for skill.',
  );
});

test('removing a step or an ending turns no failure into a win', () => {
  expect(
    odds(withoutStep(withYard({ on: { failure: 'Lock' } }), 'Lock'), { spend: 'never' }).success.fraction,
  ).toBe('3/5');
  const three = { ...vault, endings: { Away: 'win', Fled: 'lose', Caught: 'lose' } };
  expect(odds(withoutEnding(three, 'Caught', 'Fled')).success).toEqual(odds(vault).success);
});

describe('a tiny chance in floating point', () => {
  const run = (max, failure) => ({
    game: 'mythras',
    party: [{ name: 'Ash', skills: { Athletics: 5 } }],
    tracks: { laps: { max, atMax: 'Last' } },
    steps: [
      { name: 'Lap', skill: 'Athletics', on: { success: { add: { laps: 1 }, go: 'Lap' }, failure } },
      { name: 'Last', skill: 'Athletics' },
    ],
  });

  test('keeps its size', () =>
    expect(scene(run(12, 'Failure')).steps[1].reached.probability / 0.05 ** 12).toBeCloseTo(1, 9));

  test('is never 0, even where no float can hold it', () => {
    const text = output('scene -', { input: sceneText(run(300, 'Failure')) });
    expect(text).toMatch(/^Last +<0\.1% +— +<0\.1%$/m);
    expect(scene(run(300, 'Failure')).steps[0].sunk.isApproximate).toBe(true);
  });

  test('of ever leaving a loop is refused', () =>
    expect(() => scene(run(300, { add: { laps: -1 }, go: 'Lap' }))).toThrow('come back to “Lap” more often'));
});

describe('names', () => {
  const file = (rest) =>
    `game: mythras\nparty: [{ name: Ash, skills: { Stealth: 60 } }]\nsteps: [{ name: 1, skill: Stealth }]\n${rest}`;
  const chances = (definition) =>
    odds(definition).outcomes.map(({ outcome, probability }) => [outcome, probability]);

  test('that are numbers keep their order in a file, also once it is saved or stored', () => {
    const read = parseScene(file('endings: { Away: win, 7: win, Held: lose, 13: lose }'));
    const expected = [
      ['Away', 0.6],
      ['7', 0],
      ['Held', 0],
      ['13', 0.4],
      ['endless', 0],
    ];
    for (const same of [read, parseScene(sceneText(read)), JSON.parse(JSON.stringify(read))])
      expect(chances(same)).toEqual(expected);
    expect(sceneText(read)).toContain('"13": lose');
  });

  test('that are numbers keep the order of tracks, and can be gone to', () => {
    const text = file(
      'tracks: { lead: { max: 1, atMax: 2 }, 1: { max: 1, atMax: 3 } }\nendings: { 3: lose, 2: win }',
    );
    const step = 'skill: Stealth, on: { success: { add: { 1: 1, lead: 1 } }, failure: 3 }';
    expect(odds(parseScene(text.replace('skill: Stealth', step))).success.fraction).toBe('3/5');
  });

  test('that are numbers stay as they are written', () => {
    const steps = '[{ name: 1.1, skill: Stealth, on: { success: 1.10 } }, { name: 1.10, skill: Stealth }]';
    const text = file('endings: { 007: win, 13: lose }').replace(/steps: .*/, `steps: ${steps}`);
    expect(chances(parseScene(text))[0]).toEqual(['007', 0.36]);
  });

  test('that are numbers in an object are put in order where that is plain, and otherwise refused', () => {
    const base = parseScene(file(''));
    expect(odds({ ...base, endings: { Away: 'win', 13: 'lose' } }).success.fraction).toBe('3/5');
    expect(() => odds({ ...base, endings: { Away: 'win', Held: 'lose', 13: 'lose' } })).toThrow(
      'The ending “13” has lost its place',
    );
  });

  test.each([
    [
      { party: [{ name: 'Ash', skills: { Stealth: 60, stealth: 20 } }] },
      'Member “Ash”: “Stealth” and “stealth”',
    ],
    [{ tracks: { alarm: { max: 3 }, Alarm: { max: 2 } } }, 'Tracks: “alarm” and “Alarm”'],
    [
      {
        tracks: { alarm: { max: 3 } },
        steps: [{ name: 'Yard', skill: 'Stealth', on: { failure: { add: { alarm: 1, Alarm: 2 } } } }],
      },
      'Step “Yard”: “alarm” and “Alarm” are the same name',
    ],
  ])('that differ only in case are refused: %j', (changes, message) =>
    expect(() => odds({ ...parseScene(file('')), ...changes })).toThrow(message),
  );

  test.each(['mechanics: &all [{ name: Mine, bands: *all }]', 'tracks: &t { *t : 1 }'])(
    'an alias inside what it refers to is refused: %s',
    (rest) => expect(() => parseScene(file(rest))).toThrow('stands inside what it refers to'),
  );
});
