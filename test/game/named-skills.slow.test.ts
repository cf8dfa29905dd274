import { expect, test } from 'vitest';
import { join } from 'node:path';
import { writeFileSync } from 'node:fs';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();

function written(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}

/** A d10 and twice the talent against a task. */
const gameWith = (choices) =>
  written(
    'talents.json',
    JSON.stringify({
      name: 'Talents',
      values: { talent: { choices }, task: { min: 1, max: 30 } },
      skill: { value: 'talent', ladder: [0, 0, 1, 2, 2].map((place) => Object.keys(choices)[place]) },
      difficulty: { value: 'task', ladder: [4, 6, 8, 10, 12, 14] },
      rolls: {
        action: {
          lines: { total: 'd10 + 2 * talent' },
          outcomes: [
            { name: 'Made', when: 'total >= task', counts: 'success' },
            { name: 'Missed', counts: 'failure' },
          ],
        },
      },
    }),
  );

// Each with the chance that its first and its last choice have of reaching 8.
const SKILLS = [
  ['dice', { d4: 1, d6: 2, d8: 3 }, 0.5, 0.9],
  ['words that stand for numbers of either sign', { Poor: -1, Fair: 0, Good: 1 }, 0.1, 0.5],
  ['words that stand for fractions', { Raw: '1/2', Sound: 1, Fine: '3/2' }, 0.4, 0.6],
  ['numbers that stand for other numbers', { 1: 3, 2: 2, 3: 1 }, 0.9, 0.5],
];

test.each(SKILLS)('a skill made of %s has parties and scenes', (_, choices, ofFirst, ofLast) => {
  const [first, , last] = Object.keys(choices);
  const game = gameWith(choices);
  expect(json(['odds', game, `talent=${last}`, 'task=8']).success.probability).toBeCloseTo(ofLast, 12);

  const sheet = written(
    'party.csv',
    `Name,Stealth,Lockpicking\nAda,${first},${last}\nBo,${first},${first}\n`,
  );
  expect(output(['party', sheet, '--system', game])).toMatch(new RegExp(`Ada +${first} +${last}`));

  const scene = join(folder, 'scene.json');
  const converted = ['convert', 'mythras', '--scene', 'test/fixtures/vault.yaml', '--to', game];
  output([...converted, '--out', scene]);
  expect(json(['scene', scene]).success.probability).toBeCloseTo(
    json(converted).through.after.probability,
    9,
  );
  expect(output(['scene', scene])).toMatch(new RegExp(`Ash \\((${Object.keys(choices).join('|')})\\)`));

  const fair = ['fair', game, '--party', sheet, '--skill', 'Stealth', '--target', `${100 * ofFirst}%`];
  expect(output(fair)).toMatch(/task 8/i);
});

test('a Savage Worlds sheet is read in dice', () => {
  const sheet = written('dice.csv', 'Name;Fighting;Notice\nAda;D8;d4\nBo;d12;6\n');
  expect(json(['party', sheet, '--system', 'savage']).characters.map(({ skills }) => skills)).toEqual([
    { Fighting: 8, Notice: 4 },
    { Fighting: 12, Notice: 6 },
  ]);
  const legendary = written('legend.csv', 'Name,Fighting\nAda,d12+1\nBo,d6\nCy,d8\n');
  expect(refusal(['party', legendary, '--system', 'savage'])).toMatch(/cannot hold the rating “d12\+1”/);
});

test('a misspelt choice of a skill is refused by the names of the choices', () => {
  expect(refusal(['odds', gameWith(SKILLS[1][1]), 'talent=goood'])).toMatch(
    /poor, fair or good.*Did you mean .?good/,
  );
});
