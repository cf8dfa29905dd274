import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandFor } from '../../src/study/command.ts';
import { decodeStudy, fromLink, parseStudy, toFragment } from '../../src/study/link.ts';
import { readStudy } from '../../src/study/study.ts';
import { InputError } from '../../src/index.ts';
import { CLI, json, output, refusal } from '../support/cli.ts';

// These two were saved by format 1, and stay as they are for good.
const FILE = 'test/fixtures/study-v1.json';
const [saved, link] = [FILE, 'test/fixtures/study-v1.link'].map((path) => readFileSync(path, 'utf8'));

test('oddsmith run takes either', () => {
  expect(json(`run ${FILE} --view difficulty`).best).toMatchObject({ label: 'Standard', probability: 0.666 });
  expect(output(['run', link.trim()])).toBe(output(`run ${FILE}`));
  expect(refusal('run -', { input: '{"version":3}' })).toContain('newer Oddsmith');
});

test.each([
  { view: 'odds' },
  {
    view: 'compare',
    compare: {
      series: [
        { method: 'ffrpg', label: 'It’s "ours"' },
        { method: 'bfrp', params: { category: -5 } },
      ],
      by: 'difficulty',
      layout: 'difference',
    },
  },
  { view: 'compare', compare: { tab: 'convert' } },
  { view: 'compare', compare: { tab: 'balance' } },
  { view: 'difficulty', difficulty: { method: 'ffrpg/groupwork', target: 0.07, step: 5 }, ladders: {} },
  { view: 'tables' },
  { view: 'characters', characters: { system: 'spycraft' } },
])('the command shown for %j repeats it', (changes) => {
  const study = readStudy({ ...JSON.parse(saved), ...changes });
  const { command, needsFile } = commandFor(study, 'study.json');
  const inJson = `${command.replace(/ --format \w+/, '')} --format json`;
  const printed = execSync(inJson.replace('oddsmith', `node "${CLI}"`), { encoding: 'utf8' });
  expect([needsFile, JSON.parse(printed)]).toEqual([false, json('run -', { input: JSON.stringify(study) })]);
});

test.each([
  ['[]', 'has no version'],
  ['{version: 1}', 'not JSON'],
  ['{"version":1,"veiw":"odds"}', 'no part called veiw'],
  ['{"version":1,"compare":{"difficulty":"hrad"}}', 'compare.difficulty must be very-easy'],
  ['{"version":1,"odds":{"params":{"skill":900}}}', 'from 0 to 500'],
  ['{"version":1,"ladders":{"ffrpg/skill":[]}}', 'takes 5 rungs'],
])('%s is refused', (text, message) => {
  expect(() => parseStudy(text)).toThrow(message);
});

test('any name survives a link, also with a sentence’s full stop after it', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'binary' }),
      (name) =>
        fromLink(`See https://example.org/${toFragment(readStudy({ version: 1, name }))}.`)!.name === name,
    ),
  );
});

test('a damaged link is refused or unchanged, never misread', () => {
  const fragment = link.trim().slice(link.indexOf('#'));
  const whole = fromLink(fragment);
  const damage = fc.tuple(
    fc.integer({ min: 7, max: fragment.length - 1 }),
    fc.integer({ min: 0, max: 2000 }),
    fc.constantFrom('', 'A', 'z', '-', '%20'),
    fc.boolean(),
  );
  fc.assert(
    fc.property(damage, ([at, cut, put, small]) => {
      let study;
      try {
        study = fromLink(fragment.slice(0, at) + put + fragment.slice(at + (small ? 1 : cut)));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(study).toEqual(whole);
    }),
    { numRuns: 1500 },
  );
});

test('a study’s file is UTF-8, wherever its first accent comes, and any other is refused', () => {
  const text = `${' '.repeat(300_000)}{ "oddsmith": 1, "name": "Zoë’s" }`;
  expect(decodeStudy(Buffer.from(`\ufeff${text}`)).slice(-9)).toBe('"Zoë’s" }');
  expect(decodeStudy(Buffer.from(text)).slice(-9)).toBe('"Zoë’s" }');
  expect(() => decodeStudy(Buffer.from('{ "name": "Zoë" }', 'latin1'))).toThrow('save it as UTF-8');
});
