import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask, convert, fair, fit, games, odds } from '../../src/index.ts';
import { parseScene } from '../../src/scene/file.ts';
import { json, output, refusal } from '../support/cli.ts';

test('a check is its rating’s match with its difficulty’s', () => {
  // 72 at two thirds is 48, and +8 against 20 needs 12 or more.
  expect(json('convert mythras skill=72 grade=hard --to spycraft').best).toMatchObject({
    setting: { ranks: 8, dc: 20 },
    error: 0.03,
  });
});

test('an attribute goes into the rating, and is not counted again in the difficulty', () => {
  const options = { to: 'spycraft', toParams: { attribute: 18 } };
  const { setting } = convert('mythras', { skill: 65, grade: 'hard' }, options).best;
  expect(setting).toEqual({ ranks: 4, dc: 20 });
});

test('a party’s figures are those of its new ratings at the new difficulties, and poor matches are marked', () => {
  const party = {
    characters: [10, 50, 90].map((Stealth, i) => ({ name: 'ABC'[i], skills: { Stealth }, luck: i })),
  };
  const { checks, difficulties, party: converted } = convert('mythras', {}, { to: 'spycraft', party });
  const { setting } = difficulties.find(({ label }) => label === 'Standard');
  expect(checks.map(({ before }) => before.probability)).toEqual([0.1, 0.5, 0.9]);
  expect(checks.map(({ after }) => after.fraction)).toEqual(
    converted.characters.map(
      ({ skills }) => odds('spycraft', { ranks: skills.Stealth, ...setting }).success.fraction,
    ),
  );
  expect(converted.characters.map(({ luck }) => luck)).toEqual([0, 1, 2]);
  // Blades has nothing under the 25% of no dice.
  expect(convert('mythras', {}, { to: 'blades', party }).checks.map(({ isPoor }) => isPoor)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a stat block converts from the command line, and FFRPG’s 60 is BFRP’s', () => {
  const { party } = json('convert ffrpg --party - --to bfrp', {
    input: 'Guard\nSkills: Perception 60%, Stealth 35%\n',
  });
  expect(party.characters).toEqual([{ name: 'Guard', skills: { Perception: 60, Stealth: 35 } }]);
});

const vault = parseScene(readFileSync('test/fixtures/vault.yaml', 'utf8'));

test.each(games.map(({ id }) => id))(
  'a scene converts into one that %s can play, with the chances that it states',
  (to) => {
    const { scene, through, checks, error } = convert('mythras', {}, { to, scene: vault });
    expect(through.before.probability).toBeCloseTo(odds(vault).success.probability, 8);
    expect(through.after.probability).toBeCloseTo(odds(scene).success.probability, 8);
    expect(error).toBeLessThanOrEqual(0.05);
    expect(checks.filter(({ isPoor }) => isPoor)).toEqual([]);
  },
);

test('a scene’s effects follow their outcomes into the other game, or are said to be lost', () => {
  const scene = {
    game: 'mythras',
    party: [
      { name: 'Ash', skills: { Stealth: 60 } },
      { name: 'Bo', skills: { Stealth: 30 } },
    ],
    steps: [
      { name: 'Yard', skill: 'Stealth', on: { fumble: 'Failure', failure: 'Yard' } },
      {
        name: 'Guard',
        skill: 'Stealth',
        method: 'mythras/opposed',
        params: { opponent: 40 },
        on: { lose: 'Yard' },
      },
      { name: 'Gate', skill: 'Stealth', method: 'mythras/team' },
    ],
  };
  expect(convert('mythras', {}, { to: 'spycraft', scene }).scene.steps).toMatchObject([
    { on: { error: 'Failure', failure: 'Yard' } },
    { method: 'spycraft/opposed', on: { lose: 'Yard' } },
    { who: 'Ash' },
  ]);
  const { scene: inBfrp, notes } = convert('mythras', {}, { to: 'bfrp', scene });
  expect(inBfrp.steps.map(({ on }) => on)).toEqual([{ failure: 'Yard' }, { failure: 'Yard' }, undefined]);
  expect(notes.join(' ')).toContain('At “Yard”, what followed on fumble is lost');
});

test('a table between any two games has a row for each usual rating, and prints', () => {
  for (const from of games)
    for (const to of games) {
      const { checks, difficulties, error } = convert(from.id, {}, { to: to.id, table: true });
      expect([checks.length >= 10, difficulties.length, from === to ? error : 0]).toEqual([true, 6, 0]);
    }
  expect(output('convert ffrpg --table --to bfrp --format html')).toMatch(
    /<h1>FFRPG to BFRP<\/h1>[^]*<td>60<\/td><td><b>60<\/b><\/td><td class="r">60%/,
  );
});

test('only dice that exist are offered, in Savage Worlds and in a fitted rule of step dice', () => {
  const { mechanic } = fit({ success: { novice: 0.25, master: 0.75 }, most: 1 }).candidates.find(
    ({ family }) => family === 'step',
  );
  for (const to of ['savage', mechanic])
    for (const check of convert('mythras', {}, { to, table: true }).checks)
      expect(check.to).toMatch(/^d?(4|6|8|10|12|20)$/);
});

test('a step stays with whoever had it, though two ratings become one', () => {
  const party = [95, 99].map((Stealth, i) => ({ name: 'AB'[i], skills: { Stealth } }));
  const { scene } = convert(
    'mythras',
    {},
    { to: 'pbta', scene: { game: 'mythras', party, steps: [{ name: 'Yard', skill: 'Stealth' }] } },
  );
  expect([scene.party[0].skills, scene.steps[0].who]).toEqual([scene.party[1].skills, 'B']);
});

test('a difficulty that the other game has no place for is said to be lost, and marked', () => {
  const { checks, notes } = convert('mythras', {}, { to: 'gurps', scene: vault });
  expect(checks.map(({ isPoor }) => isPoor)).toEqual([false, true]);
  expect(notes.join(' ')).toContain('At “Lock”, the difficulty is lost');
});

const ash = { name: 'Ash', skills: { Stealth: 65, Drive: 65, Swim: 10 } };

test('a kept party holds the attribute that its ratings rest on', () => {
  const options = { to: 'spycraft', toParams: { attribute: 18 }, party: { characters: [ash] } };
  const { party, checks } = convert('mythras', {}, options);
  // Spycraft lists Drive, but not Stealth.
  for (const skill of ['Stealth', 'Drive']) {
    const { best } = fair('spycraft', {}, { party, skill, target: 0.6 });
    expect([party.characters[0].skills[skill], best.setting, best.fraction]).toEqual([4, { dc: 17 }, '3/5']);
  }
  expect(checks[0].after.fraction).toBe('3/5');
});

test('the party and the scene that the command line writes play as promised', () => {
  const written = json('convert mythras --scene test/fixtures/vault.yaml --to spycraft --with attribute=18');
  const played = json('scene -', { input: JSON.stringify(written.scene) });
  expect(played.success.probability).toBeCloseTo(written.through.after.probability, 9);
  const { best } = fair('spycraft', {}, { party: written.party, skill: 'Stealth', target: 0.6 });
  expect([best.setting, best.fraction]).toEqual([
    written.scene.steps[0].params,
    written.checks[0].after.fraction,
  ]);
});

test('no party is offered whose ratings rest on what a sheet cannot hold, though a scene holds it', () => {
  const options = { to: 'd20', toParams: { roll: 'advantage' } };
  const { party, notes } = convert('mythras', {}, { ...options, party: { characters: [ash] } });
  expect(party).toBeUndefined();
  expect(notes.join(' ')).toContain('these ratings rest on roll advantage');
  expect(convert('mythras', {}, { ...options, scene: vault }).scene.steps[0].params.roll).toBe('advantage');
});

test('a trained skill stays trained, an untrained one untrained, and an unlisted one is pointed out', () => {
  const { party, notes } = convert('mythras', {}, { to: 'spycraft', party: { characters: [ash] } });
  expect(party.characters[0].skills).toEqual({ Stealth: 8, Drive: 8, Swim: 1 });
  expect(notes.join(' ')).toContain('The skill list for Spycraft 2.0 has no Stealth or Swim.');

  const characters = [
    { name: 'Knight', skills: { Climbing: 50 }, traits: { STR: 14, AGI: 25, MAG: 5, SPR: 9 } },
    { name: 'Thief', skills: { Stealth: 50 } },
  ];
  const converted = convert('ffrpg', {}, { to: 'spycraft', party: { characters } }).party;
  const { entrants } = fair('spycraft', {}, { party: converted, skill: 'Stealth' }).party;
  expect(entrants.map(({ byDefault }) => byDefault)).toEqual([true, false]);

  const agent = { name: 'Agent', skills: { Drive: 0, Falsify: 7 } };
  const [back] = convert('spycraft', {}, { to: 'mythras', party: { characters: [agent] } }).party.characters;
  expect(Object.keys(back.skills)).toEqual(['Falsify']);
});

test('a scene says who rolls untrained, where the games differ on that', () => {
  const step = { name: 'Lock', skill: 'Lockpicking', who: 'each' };
  const party = (Lockpicking) => [
    { name: 'Ash', skills: { Lockpicking } },
    { name: 'Bo', skills: {} },
  ];
  const toSpycraft = convert(
    'mythras',
    {},
    { to: 'spycraft', scene: { game: 'mythras', party: party(60), steps: [step] } },
  );
  expect(toSpycraft.notes.join(' ')).toContain('Bo must roll too');
  const toMythras = convert(
    'spycraft',
    {},
    { to: 'mythras', scene: { game: 'spycraft', party: party(7), steps: [{ ...step, params: { dc: 15 } }] } },
  );
  expect(toMythras.checks).toHaveLength(2);
  expect(toMythras.notes.join(' ')).toContain('without one: Bo’s Lockpicking');
});

test('an opponent has one rating in a stat block, a contest and a scene, and a modifier makes a step harder', () => {
  const steps = [
    { name: 'Guard', skill: 'Stealth', method: 'mythras/opposed', params: { opponent: 65 } },
    { name: 'Gate', skill: 'Stealth', method: 'mythras/team', params: { grade: 'hard' } },
    { name: 'Wall', skill: 'Stealth', params: { grade: 'hard', modifier: -15 } },
  ];
  const options = { to: 'spycraft', toParams: { attribute: 14 } };
  const { scene } = convert('mythras', {}, { ...options, scene: { game: 'mythras', party: [ash], steps } });
  const opponent = { opponentRanks: 6, opponentAttribute: 14 };
  expect(scene.party[0].skills.Stealth).toBe(6);
  expect(scene.steps.map(({ params }) => params)).toEqual([opponent, { dc: 20 }, { dc: 23 }]);
  const contest = convert(
    'mythras/opposed',
    { skill: 65, opponent: 65 },
    { ...options, to: 'spycraft/opposed' },
  );
  expect(contest).toMatchObject({ best: { setting: { ranks: 6 } }, toParams: opponent });
});

test.each(['text', 'markdown', 'html', 'latex', 'svg'])('a poor match is marked in %s', (format) => {
  const written = (what) => output(`convert mythras ${what} --to spycraft --format ${format}`);
  expect(written('skill=10')).toContain('which is a poor match');
  expect(written('--table')).toMatch(format === 'svg' ? /† 10 → 1/ : /oor match: at very easy/);
});

test('a poor match is marked in the figure that a sentence prints', async () => {
  const { report } = await ask('convert', { method: 'mythras', params: { skill: 10 }, to: 'spycraft' });
  expect(report.headline.figure).toBe('ranks 1 (a poor match)');
});

test.each([
  ['mythras skill=50 --table --to bfrp', 'leave out skill'],
  ['mythras/opposed --table --to bfrp', 'between whole games'],
  ['mythras --table --party sample --to bfrp', '--table cannot be asked together with --party'],
  ['bfrp --scene test/fixtures/vault.yaml --to ffrpg', 'This scene is for Mythras'],
])('"convert %s" is refused', (words, message) => {
  expect(refusal(`convert ${words}`)).toContain(message);
});

test('a step keeps the attribute that it is rolled on', () => {
  const scene = {
    game: 'spycraft',
    party: [{ name: 'Ash', traits: { STR: 8, DEX: 18 }, skills: { Acrobatics: 4 } }],
    steps: [
      { name: 'Leap', skill: 'Acrobatics (STR)', params: { dc: 15 } },
      { name: 'Tumble', skill: 'Acrobatics', params: { dc: 15 } },
    ],
  };
  // +3 and +8 against 15.
  const same = convert('spycraft', {}, { to: 'spycraft', scene });
  expect(same.checks.map(({ after }) => after.probability)).toEqual([0.45, 0.7]);
  expect(odds(same.scene).success.probability).toBeCloseTo(0.45 * 0.7, 9);
  const { party, notes } = convert('spycraft', {}, { to: 'mythras', scene });
  expect(party.characters[0].skills).toEqual({ Acrobatics: 67, 'Acrobatics (STR)': 46 });
  expect(notes[0]).toContain('Acrobatics (STR) has a rating of its own');
});
