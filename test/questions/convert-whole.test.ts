import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { convert, fit, games, odds, sweep } from '../../src/index.ts';
import { parseScene } from '../../src/scene/file.ts';
import { json, output, refusal } from '../support/cli.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

test.each([
  [30, 'standard'],
  [30, 'formidable'],
  [72, 'hard'],
  [95, 'easy'],
])(
  'Mythras %i at %s becomes the nearest pair there is, with the rating nearest its own match',
  (skill, grade) => {
    const wanted = odds('mythras', { skill, grade }).success.probability;
    const own = convert('mythras', { skill }, { to: 'spycraft' }).best.setting.ranks;
    const all = sweep('spycraft', {}, { ranks: range(0, 23), dc: range(0, 100) }).cells.map(
      ({ params, success }) => ({ ...params, gap: Math.abs(success.probability - wanted) }),
    );
    const least = Math.min(...all.map(({ gap }) => gap));
    const nearest = Math.min(
      ...all.filter(({ gap }) => gap < least + 1e-9).map(({ ranks }) => Math.abs(ranks - own)),
    );

    const { setting, error } = convert('mythras', { skill, grade }, { to: 'spycraft' }).best;
    expect([Object.keys(setting), Math.abs(setting.ranks - own)]).toEqual([['ranks', 'dc'], nearest]);
    expect(error).toBeCloseTo(least, 12);
    expect(Math.abs(odds('spycraft', setting).success.probability - wanted)).toBeCloseTo(error, 12);
  },
);

test('the command line converts a check', () => {
  // 72 at two thirds is 48, and +8 against 19 needs 11 or more.
  expect(json('convert mythras skill=72 grade=hard --to spycraft').best).toMatchObject({
    setting: { ranks: 8, dc: 19 },
    error: 0.02,
  });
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
    expect(error).toBeLessThan(0.05);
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
  for (const to of ['savage', mechanic]) {
    const sizes = convert('mythras', {}, { to, table: true }).checks.map((check) => Number(check.to));
    expect(sizes.filter((sides) => ![4, 6, 8, 10, 12, 20].includes(sides))).toEqual([]);
  }
});

test('a step stays with whoever had it, though two ratings become one', () => {
  const party = [95, 99].map((Stealth, i) => ({ name: 'AB'[i], skills: { Stealth } }));
  const { scene, notes } = convert(
    'mythras',
    {},
    { to: 'pbta', scene: { game: 'mythras', party, steps: [{ name: 'Yard', skill: 'Stealth' }] } },
  );
  expect([scene.party[0].skills, scene.steps[0].who]).toEqual([scene.party[1].skills, 'B']);
  expect(notes.join(' ')).toContain('folded into the ratings');
});

test.each([
  ['mythras skill=50 --table --to bfrp', 'leave out skill'],
  ['mythras/opposed --table --to bfrp', 'between whole games'],
  ['mythras --table --party sample --to bfrp', '--table cannot be asked together with --party'],
  ['bfrp --scene test/fixtures/vault.yaml --to ffrpg', 'This scene is for Mythras'],
])('"convert %s" is refused', (words, message) => {
  expect(refusal(`convert ${words}`)).toContain(message);
});
