import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gameText } from '../../src/game/file.ts';
import { withLineRenamed, withValueRenamed } from '../../src/game/rename.ts';
import { explain, findMethod, odds, readGame, simulate, systems, verdict } from '../../src/index.ts';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

const HOPE = `name: Hope and fear
values:
  trait: { min: -1, max: 5, default: 1 }
  task: { choices: { easy: 10, standard: 15, hard: 20 }, default: standard }
skill: { value: trait, ladder: [0, 1, 2, 3, 5] }
rolls:
  action:
    lines:
      hope: d12
      fear: d12
      bonus: 0
      margin: hope + fear + trait + bonus - task
    outcomes:
      - { name: Critical, when: hope = fear, counts: critical }
      - { name: With hope, when: margin >= 0 and hope > fear, counts: success }
      - { name: With fear, when: margin >= 0, counts: partial }
      - { name: Failure, counts: failure }
    amounts: [margin]
    luck:
      - { name: Add 2, set: { bonus: 2 } }
  flip:
    lines: { coin: d2 }
    outcomes: [{ name: Heads, when: coin = 1, counts: success }, { name: Tails, counts: failure }]
contest: { by: [margin, hope] }
`;

// Of the 144 throws, 66 come to 14 or more, and 6 of the others are doubles.
const AT_DEFAULTS = '1/2';

describe('a file', () => {
  test.each([
    ['as it is', HOPE],
    ['from Windows, with a mark at its start', Buffer.from(`\ufeff${HOPE.replaceAll('\n', '\r\n')}`)],
    ['with carriage returns alone', HOPE.replaceAll('\n', '\r')],
    ['as pasted from a web page', HOPE.replace(/(?<=^ *-?|:) /gm, '\u00a0')],
    ['in UTF-16', Buffer.from(`\ufeff${HOPE}`, 'utf16le')],
    [
      'as people vary it',
      HOPE.replace('counts: critical', 'counts: Critical')
        .replace('[margin]\n', 'MARGIN\n')
        .replace('default: 1', 'default: "+1"')
        .replace('- task', '− Task'),
    ],
  ])('is read %s', async (_, source) => {
    const found = odds(await readGame(source));
    expect([found.success.fraction, found.amounts!.margin.mean]).toEqual([AT_DEFAULTS, -1]);
  });

  test.each([
    [
      'hope + fear',
      'hope + faer',
      12,
      'line “margin”, column 8: there is no value or earlier line called “faer”. Did you mean fear?',
    ],
    ['hope + fear', 'hope + SKILL', 12, '“SKILL”'],
    ['bonus: 0', 'bonus: margin', 11, '“margin” is a later line'],
    ['bonus: 0', 'hope: 0', 11, '“hope” is given twice'],
    ['bonus: 0', 'bonus: 0\n      HOPE: 1', 12, 'another line is called “hope”'],
    ['bonus: 0', 'bonus: count(hope, skull)', 11, '“skull” is a symbol on no face'],
    ['bonus: 0', 'bonus: 1 / (hope - fear)', 11, 'divide by zero'],
    ['bonus: 0', 'bonus: 0\n      unused: 1 / (hope - fear)', 12, 'divide by zero'],
    ['  task:', '  Luck: { min: 0, max: 1 }\n  task:', 4, 'choose another name'],
    ['  task:', '  constructor: { min: 0, max: 1 }\n  task:', 4, 'is reserved'],
    ['easy: 10', '__proto__: 10', 4, 'cannot have an entry called'],
    ['  flip:', '  2:', 21, 'a number alone cannot name'],
    ['when: hope = fear', 'when: min(hope, fear) = 1', 14, 'must be in quotes'],
    ['bonus: 2', 'bonus: d{1, 2}', 20, 'must be in quotes'],
    ['when: hope = fear', 'when: hope = d12', 14, 'outcome “Critical”, when: a when throws no dice'],
    ['when: hope = fear, ', '', 14, 'it needs a when'],
    ['name: With fear', 'name: With hope', 16, 'another outcome'],
    ['counts: partial', 'counts: half', 16, 'must be critical, success'],
    ['amounts: [margin]', 'amount: [margin]', 7, 'Did you mean amounts?'],
    ['amounts: [margin]', 'amounts: [harm]', 18, 'no line called “harm”'],
    ['[0, 1, 2, 3, 5]', '[0, 1, 2, 3]', 5, 'takes 5 entries'],
    ['[0, 1, 2, 3, 5]', '[0, 1, 2, 3, 9]', 5, 'outside the range of trait'],
    ['default: standard', 'default: usual', 4, 'easy, standard or hard'],
    ['[margin, hope]', '[margin, d6]', 24, 'throws no dice'],
  ])('with %j as %j is refused at line %d', async (from, to, line, reason) => {
    const error = await readGame(HOPE.replace(from, to)).catch((caught) => caught);
    expect(error.message).toMatch(new RegExp(`^Line ${line}\\. `));
    expect(error.message).toContain(reason);
  });

  test('that is empty is called that', () => expect(readGame('\n')).rejects.toThrow('is empty'));

  test('starts on its first choice, though the choices are numbers', async () => {
    const text = HOPE.replace(
      '{ easy: 10, standard: 15, hard: 20 }, default: standard',
      '{ 15: 15, 10: 10 }',
    );
    expect(odds(await readGame(text)).success.fraction).toBe(AT_DEFAULTS);
  });

  test.each(systems)('is written for $title, and read back the same', async ({ file }) => {
    expect(odds(await readGame(gameText(file!))).outcomes).toEqual(odds(file!).outcomes);
  });
});

test('a roll takes only the values that it uses, and the opponent follows the skill', async () => {
  const game = await readGame(HOPE);
  expect(() => odds({ game, method: 'flip' }, { trait: 2 })).toThrow('no parameter');
  expect(odds({ game, method: 'action' }).success.fraction).toBe(AT_DEFAULTS);
  expect(odds({ game, method: 'opposed' }, { trait: 4 }).params.opponent).toBe(4);
  expect(explain(game, { task: 'hard' }).working).toContain('margin: hope + fear + trait + bonus - task');
});

test('a contest has a difficulty only where that bears on what is compared', () => {
  expect(
    ['vampire', 'warhammer'].map((game) => findMethod({ game, method: 'opposed' }).difficulty?.parameter),
  ).toEqual([undefined, findMethod('warhammer').difficulty!.parameter]);
});

test('an outcome that can never occur is pointed out, and one that needs other values is not', async () => {
  const game = await readGame(
    HOPE.replace('margin >= 0, counts', 'hope = 3 and fear = 3, counts').replace(
      'hope > fear',
      'hope > fear and trait = 5',
    ),
  );
  expect(odds(game).notes).toEqual(['“With fear” can never occur.']);
});

test('a scene spends luck as a single roll does, and keeps a point that cannot help', async () => {
  const game = await readGame(HOPE);
  const scene = (steps) => ({
    game,
    spend: 'always',
    party: [{ name: 'Ash', skills: { Climb: 1 }, luck: 1 }],
    steps,
  });
  const [plain, lucky] = [false, true].map((luck) => odds(game, { luck }).success.probability);
  const wall = { name: 'Wall', skill: 'Climb' };
  expect(odds(scene([wall])).success.probability).toBeCloseTo(lucky, 12);
  // The point is spent at the first step only where it turns a failure into a success.
  const second = odds(
    scene([
      { ...wall, on: { failure: 'Roof' } },
      { ...wall, name: 'Roof', method: 'action' },
    ]),
  );
  expect(second.success.probability).toBeCloseTo((lucky - plain) * plain + (1 - lucky + plain) * lucky, 12);
});

test('a roll that is too big to solve is simulated, says so, and can be thrown for longer', async () => {
  const outcomes = [
    { name: 'Over', when: 'a > 2 * b', counts: 'success' },
    { name: 'Under', counts: 'failure' },
  ];
  const game = { rolls: { check: { lines: { a: 'd4000', b: 'd4000' }, outcomes } } };
  const found = odds(game);
  expect(found).toMatchObject({
    isSimulated: true,
    success: { isApproximate: true },
    warnings: [expect.stringContaining('simulated')],
  });
  expect(found.success.probability).toBeCloseTo(1999 / 8000, 2);
  const exactly = odds({ rolls: { check: { lines: { a: 'd8000 <= 1999', b: 0 }, outcomes } } });
  expect(verdict(exactly, await simulate(game, {}, { trials: 20_000, workers: 1 })).agrees).toBe(true);
});

test('renaming a line or a value moves no figure, and leaves a symbol of that name alone', () => {
  const game = {
    values: { dice: { min: 1, max: 4, default: 2 } },
    faces: { runes: ['hit', 'blank', 'blank'] },
    rolls: {
      check: {
        lines: { hit: 'count(throw(DICE, runes), hit)', most: 'max(0, hit)' },
        outcomes: [
          { name: 'Yes', when: 'most and Hit', counts: 'success' },
          { name: 'No', counts: 'failure' },
        ],
      },
    },
  };
  const renamed = withValueRenamed(withLineRenamed(game, 'check', 'hit', 'hits'), 'dice', 'pool');
  expect(renamed.rolls.check.lines).toEqual({ hits: 'count(throw(pool, runes), hit)', most: 'max(0, hits)' });
  expect(odds(renamed).success.fraction).toBe('5/9');
  expect(() => withLineRenamed(game, 'check', 'hit', 'Dice')).toThrow('taken');
});

describe('on the command line', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'hope.yaml'), HOPE);

  test('a file stands wherever a method does', async () => {
    writeFileSync(join(cwd, 'hope.json'), JSON.stringify(await readGame(HOPE)));
    writeFileSync(join(cwd, 'd20.yaml'), HOPE.replace('bonus: 0', 'bonus: 1'));
    expect(json('odds hope.json', { cwd }).success.fraction).toBe(AT_DEFAULTS);
    expect(json('odds hope.yaml/flip', { cwd }).success.fraction).toBe('1/2');
    expect(json('odds d20.yaml/opposed trait=2 opponent=1', { cwd }).amounts.margin.mean).toBe(1);
    expect(output('diff hope.yaml d20.yaml', { cwd })).toMatch(/succeeds/);
    expect(output('methods hope.yaml', { cwd })).toContain('hope.yaml/flip, hope.yaml/opposed');
  });

  test('a folder may be named like a file', () => {
    mkdirSync(join(cwd, 'drafts.yaml'));
    writeFileSync(join(cwd, 'drafts.yaml/hope.yaml'), HOPE);
    expect(json('odds drafts.yaml/hope.yaml/flip', { cwd }).success.fraction).toBe('1/2');
  });

  test('a scene finds its game from its own folder', () => {
    mkdirSync(join(cwd, 'scenes'));
    const scene =
      'game: ../hope.yaml\nparty: [{ name: Ash, skills: { Climb: 1 } }]\nsteps: [{ name: Wall, skill: Climb }]';
    writeFileSync(join(cwd, 'scenes/wall.yaml'), scene);
    expect(output('scene scenes/wall.yaml', { cwd })).toContain('50%');
  });

  test.each(['fit.json', 'fit.yaml'])('what fit writes as %s is compared', (name) => {
    output(`fit novice=35% master=90% --dice d20 --most 1 --out ${name}`, { cwd });
    expect(output(`compare ${name} mythras`, { cwd })).toMatch(/Novice +35% +20%/);
  });

  test('a copy is a file that gives its original’s odds, and never replaces another', () => {
    output('copy mythras --out mine.yaml', { cwd });
    expect(json('odds mine.yaml skill=65 grade=hard', { cwd }).success.fraction).toBe('11/25');
    expect(output('game mine.yaml', { cwd })).toMatch(/No fault was found.*It leaves out/s);
    expect(refusal('copy pbta --out hope.yaml', { cwd })).toContain('exists already');
    expect(readFileSync(join(cwd, 'hope.yaml'), 'utf8')).toBe(HOPE);
  });

  test('a check finds a ladder that runs backwards', () => {
    writeFileSync(join(cwd, 'back.yaml'), HOPE.replace('+ trait', '- trait'));
    expect(json('game back.yaml', { cwd })).toEqual({ never: [], backwards: ['skill'], unused: [] });
  });
});
