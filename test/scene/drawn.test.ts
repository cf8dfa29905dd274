// A scene as it is edited, drawn and printed.
import { expect, test } from 'vitest';
import { ask, odds } from '../../src/index.ts';
import { withoutStep, withPlaceRenamed, withTrackRenamed } from '../../src/scene/edit.ts';
import { sceneText } from '../../src/scene/file.ts';
import { output } from '../support/cli.ts';

const party = [{ name: 'Ash', skills: { Stealth: 65 } }];
const tracks = { Successes: { max: 5, atMax: 'Success' }, Failures: { max: 3, atMax: 'Failure' } };
const tries = (name, go) => ({
  name,
  skill: 'Stealth',
  params: { grade: name === 'A' ? 'hard' : 'standard' },
  on: { success: { add: { Successes: 1 }, go }, failure: { add: { Failures: 1 }, go } },
});
const challenge = (...steps) => ({ game: 'mythras', party, tracks, steps });

test.each([
  ['names the next', 'C'],
  ['goes on by itself', undefined],
])('removing the last step of a loop leaves a loop, where the one before it %s', (_, go) => {
  const left = withoutStep(challenge(tries('A', 'B'), tries('B', go), tries('C', 'A')), 'C');
  expect(odds(left).success).toEqual(odds(challenge(tries('A', 'B'), tries('B', 'A'))).success);
});

const debate = {
  game: 'mythras',
  party,
  tracks: { doubt: { start: 4, max: 4, atMin: 'Success' }, hard: { max: 3, atMax: 'Failure' } },
  steps: [
    { name: 'Turn', choose: ['Argue', 'Bluff'] },
    { name: 'Bluff', if: 'hard = 0', effect: { set: { doubt: 'doubt - d2', hard: 'Hard + 1' }, go: 'Turn' } },
    {
      name: 'Argue',
      skill: 'Stealth',
      params: { grade: 'hard', modifier: '-5 * hard' },
      on: { success: { add: { doubt: -1 }, go: 'Turn' }, failure: { add: { hard: 1 }, go: 'Turn' } },
    },
  ],
};

test('renaming follows into choices and expressions, and removing a step takes it off the choice', () => {
  const renamed = withTrackRenamed(withPlaceRenamed(debate, 'Bluff', 'Lie'), 'hard', 'bad blood', () => [
    'modifier',
  ]);
  expect(renamed.steps[2].params).toEqual({ grade: 'hard', modifier: '-5 * bad_blood' });
  expect(odds(renamed).success).toEqual(odds(debate).success);
  expect(() => withTrackRenamed(debate, 'hard', 'd6', () => [])).toThrow('An expression uses this track');
  expect(withoutStep(debate, 'Bluff').steps[0].choose).toEqual(['Argue']);
});

const arrowsOf = async (definition, from) => {
  const { diagram } = (await ask('scene', { scene: definition })).report as never as { diagram };
  return diagram.arrows
    .filter((arrow) => arrow.from === from)
    .map(({ chance, lines }) => [chance, ...lines].join(' '));
};

test('a success and a failure that lead to one place each have their own arrow', async () => {
  const definition = {
    game: 'mythras',
    party,
    steps: [
      { name: 'A', skill: 'Stealth', on: { failure: 'B' } },
      { name: 'B', skill: 'Stealth' },
    ],
  };
  expect(await arrowsOf(definition, 0)).toEqual(
    ['65% success', '35% failure'].map((text) => text.replace('%', '.0%')),
  );
});

test('a choice’s arrows say how often each is chosen', async () => {
  expect(await arrowsOf({ ...debate, choices: 'first' }, 0)).toEqual(['100% chosen', ' never chosen']);
});

test('the sheet has the number to roll, boxes for each track, and the house rule by name', () => {
  const definition = {
    ...challenge(tries('A', 'B'), tries('B', 'A')),
    houseRule: { name: 'Gritty', options: { criticals: 'twentieth' } },
  };
  const sheet = output('scene - --format html', { input: sceneText(definition) });
  expect(sheet).toMatch(/Gritty[^]*Ash \(≤44\)[^]*Ash \(≤65\)[^]*Successes<\/b><\/td><td>□{5}<[^]*<td>□{3}</);
});

test('a roll whose value goes by a track has no one number, so the sheet calls the rating a rating', () => {
  expect(output('scene - --format html', { input: sceneText(debate) })).toContain(
    '<td>Stealth, grade hard, modifier -5 * hard</td><td>Ash (rating 65)</td>',
  );
});
