import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reply } from '../../workers/topics.ts';
import * as library from '../../src/index.ts';
import { requestIn } from '../../src/questions/declare/request.ts';
import { questions } from '../../src/questions/index.ts';
import { readStudy } from '../../src/study/study.ts';
import { questionIn } from '../../src/study/views.ts';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();
const plain = (value) => JSON.parse(JSON.stringify(value));
const run = (study) => json('run -', { input: JSON.stringify({ version: 1, ...study }) });

const party = {
  characters: [
    { id: 'a', name: 'Ash', skills: { Stealth: 60 } },
    { id: 'b', name: 'Bo', skills: { Stealth: 30 } },
  ],
};
const ladders = { 'mythras/skill': [30, 45, 60, 75, 90].map((skill) => ({ skill })) };
const program = 'output 2d6 + BONUS';
const mechanic = {
  id: 'mechanic/1',
  name: 'Mine',
  program,
  sliders: { BONUS: { min: 0, max: 5, value: 2 } },
  bands: [{ name: 'Hit', counts: 'success' }],
};
writeFileSync(join(cwd, 'party.csv'), 'Name,Stealth\nAsh,60\nBo,30\n');
const heist = { game: 'mythras', steps: [{ name: 'Yard', skill: 'Stealth', who: 'each' }] };
writeFileSync(join(cwd, 'heist.json'), JSON.stringify(heist));
writeFileSync(join(cwd, 'mine.dice'), program);
writeFileSync(join(cwd, 'mine.json'), JSON.stringify(mechanic));

const duel = { method: 'mythras/opposed', params: { skill: 60, opponent: 40 } };
const CASES = {
  dice: {
    values: { dice: '2d6+BONUS;d6r1', variables: { BONUS: 2 }, dialect: 'foundry' },
    words: '2d6+BONUS d6r1 bonus=2 --dialect Foundry',
    study: { view: 'dice', dice: { text: '2d6+BONUS\nd6r1', sliders: mechanic.sliders, dialect: 'foundry' } },
  },
  odds: {
    values: { ...duel, trials: 1000, seed: 7 },
    words: 'mythras/opposed skill=60 opponent=40 --trials 1k --seed 7',
    study: { view: 'odds', odds: duel, simulation: { trials: 1000, seed: 7 } },
  },
  compare: {
    values: { series: ['mythras', 'bfrp'], difficulty: 'hard', layout: 'difference', baseline: 2, ladders },
    words:
      'mythras bfrp --difficulty Hard --layout difference --baseline 2 --ladder mythras/skill=30,45,60,75,90',
    study: {
      view: 'compare',
      compare: {
        series: [{ method: 'mythras' }, { method: 'bfrp' }],
        difficulty: 'hard',
        layout: 'difference',
        baseline: 2,
        skill: 'master',
      },
      ladders,
    },
  },
  convert: {
    values: { method: 'mythras', params: { skill: 50 }, to: 'spycraft', toParams: { attribute: 14 } },
    words: 'mythras skill=50 --to spycraft --with attribute=14',
    study: {
      view: 'compare',
      compare: { tab: 'convert' },
      convert: { params: { skill: 50 }, toParams: { attribute: 14 } },
    },
  },
  balance: {
    values: { method: 'mythras', params: { grade: 'hard' }, ladders },
    words: 'mythras grade=hard --ladder mythras/skill=30,45,60,75,90',
    study: {
      view: 'compare',
      compare: { tab: 'balance' },
      balance: { method: 'mythras', params: { grade: 'hard' } },
      ladders,
    },
  },
  diff: {
    values: { game: 'bfrp', changes: { normalFrom: 60 }, name: 'Ours' },
    words: 'bfrp normalFrom=60 --name Ours',
    study: {
      view: 'compare',
      compare: { tab: 'diff' },
      diff: { game: 'bfrp' },
      houseRules: { bfrp: { name: 'Ours', options: { normalFrom: 60 } } },
    },
  },
  fair: {
    values: { method: 'mythras', party, need: 'all', target: 0.4, ladders },
    words: 'mythras --party party.csv --need all --target 40% --ladder mythras/skill=30,45,60,75,90',
    study: {
      view: 'difficulty',
      difficulty: { forParty: true, need: 'all', target: 0.4 },
      parties: { mythras: party },
      ladders,
    },
  },
  scene: {
    values: { scene: heist, party, target: 0.4 },
    words: 'heist.json --party party.csv --target 40%',
    study: {
      view: 'scene',
      scene: { target: 0.4 },
      scenes: [{ id: 'a', ...heist }],
      parties: { mythras: party },
    },
  },
  table: {
    values: {
      method: 'mythras/opposed',
      terms: { skill: '30..90:30', opponent: 'skill-20' },
      title: 'Duels',
    },
    words: 'mythras/opposed skill=30..90:30 opponent=skill-20 --title Duels',
    study: {
      view: 'tables',
      tables: {
        method: 'mythras/opposed',
        sweeps: [{ name: 'skill', values: '30..90:30' }],
        formulas: { opponent: 'skill-20' },
        title: 'Duels',
      },
    },
  },
  character: {
    values: { game: 'mythras', character: { traits: { DEX: 14 }, skills: { Stealth: 10 } } },
    words: 'mythras DEX=14 Stealth=10',
    study: {
      view: 'characters',
      characters: { built: { mythras: { traits: { DEX: 14 }, skills: { Stealth: 10 } } } },
    },
  },
  party: {
    values: { system: 'mythras', party },
    words: 'party.csv --system mythras',
    study: { view: 'characters', characters: { tab: 'party' }, parties: { mythras: party } },
  },
  fit: {
    values: { success: { novice: 0.25, 'master/hard': 0.75 }, dice: [4], most: 2 },
    words: 'novice=25% master/hard=75% --dice d4 --most 2',
    study: { view: 'fit', fit: { success: { novice: 0.25, 'master/hard': 0.75 }, dice: [4], most: 2 } },
  },
  game: {
    values: { method: mechanic, params: { BONUS: 2 } },
    words: 'mine.json BONUS=2',
    study: { view: 'mechanic', mechanics: [mechanic] },
  },
};

test('every question that a study can ask is tried here', () => {
  expect(new Set(Object.keys(CASES))).toEqual(
    new Set(questions.filter(({ view }) => view).map(({ name }) => name)),
  );
});

test.each(Object.entries(CASES))(
  '%s has one answer in the library, the command line and a study',
  async (name, { values, words, study }) => {
    const { result, report } = await library.ask(name, values);
    const expected = plain(result ?? JSON.parse(String(await library.writeTable(report.charts[0], 'json'))));
    expect(json(`${name} ${words}`, { cwd })).toEqual(expected);
    expect(run(study)).toEqual(expected);

    const opened = readStudy({ version: 1, ...study });
    expect(plain(await reply(name, requestIn(questionIn(opened), opened), () => {}))).toEqual(
      plain({ report }),
    );
  },
);

describe('an option that could not act', () => {
  const one = { method: 'mythras', params: { skill: 65 } };
  test.each([
    [
      'fair',
      { ...one, need: 'all' },
      'mythras skill=65 --need all',
      ['need goes with party', '--need goes with --party', '“Who must succeed” goes with “The party”'],
    ],
    [
      'fair',
      { method: 'mythras/team', party, need: 'all' },
      'mythras/team --party party.csv --need all',
      ['need cannot act', '--need cannot act', '“Who must succeed” cannot act'],
    ],
    [
      'fair',
      { ...one, step: 5 },
      'mythras skill=65 --step 5',
      ['step cannot act', '--step cannot act', '“In steps of” cannot act'],
    ],
    [
      'compare',
      { series: ['bfrp'], baseline: 1 },
      'bfrp --baseline 1',
      [
        'baseline goes with layout difference',
        '--baseline goes with --layout difference',
        '“Baseline” goes with “Layout”',
      ],
    ],
    [
      'balance',
      { method: 'bfrp', ladders },
      'bfrp --ladder mythras/skill=30,45,60,75,90',
      ['ladders names no ladder', '--ladder names no ladder', '“The ladders” names no ladder'],
    ],
    [
      'table',
      { method: 'mythras', terms: { skill: '1..3' }, seed: 2 },
      'mythras skill=1..3 --seed 2',
      ['seed goes with trials', '--seed goes with --trials', '“Seed” goes with'],
    ],
  ])(
    'is refused by %s in each front end’s own words: %j',
    async (name, values, words, [inLibrary, inCli, inPage]) => {
      await expect(library.ask(name, values)).rejects.toThrow(new RegExp(`^${inLibrary}`));
      expect(refusal(`${name} ${words}`, { cwd })).toContain(inCli);
      expect(await reply(name, values, () => {})).toMatchObject({ refusal: expect.stringContaining(inPage) });
    },
  );

  test('is left out where a study holds it', () => {
    const difficulty = { params: { skill: 65 }, need: 'all', skill: 'Stealth', step: 5 };
    expect(run({ view: 'difficulty', difficulty })).toEqual(plain(library.fair('mythras', { skill: 65 })));
  });

  test.each([
    ['odds mythras skill=5 --width 3in', '--width goes with a figure'],
    ['table mythras skill=1..3 --print --format html', '--print goes with a figure'],
    ['odds mythras skill=5 --digits 3 --format json', '--digits cannot act'],
    ['odds mythras skill=5 --title Mine --format json', '--title cannot act'],
    ['odds mythras skill=5 --numbers fraction --digits 3', '--digits cannot act'],
    ['character mythras --numbers decimal', '--numbers cannot act'],
    ['character mythras --difficulty hard', '--difficulty goes with --grow'],
  ])('is refused among the output’s too: %s', (words, message) => {
    expect(refusal(words)).toContain(message);
  });
});

test('the number format reaches simulations, balance reports and sentences', () => {
  expect(output('odds mythras skill=50 --trials 1e4 --numbers decimal --locale de')).toMatch(
    /Success .* 0,450 +0,4\d\d +0,4\d\d–0,4\d\d/,
  );
  expect(output('balance bfrp --digits 2')).toContain('jumps from 89.00% to 100%');
  expect(output('fair mythras skill=65 --target 40% --numbers fraction')).toContain('Hard: 11/25');
});

test('the page names a method and its parameters as it shows them', async () => {
  const { refusal: message } = await reply(
    'fair',
    { method: 'spycraft/opposed', params: { ranks: 3 }, by: 'attribute' },
    () => {},
  );
  expect(message).toMatch(/^Opposed check needs opponent’s ranks/);
  expect(message).not.toContain('opponentRanks');
});
