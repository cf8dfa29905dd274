import { expect, test } from 'vitest';
import { odds, simulate } from '../../src/index.ts';
import { json, output, refusal } from '../support/cli.ts';

test('with no command it prints help', () => {
  expect(output('')).toMatch(/Usage: oddsmith[^]*odds \[options\] <method>/);
});

test('odds prints bars, figures, the working and its rulings', () => {
  const text = output('odds mythras/check skill=65% grade=Hard');
  expect(text).toMatch(/Any success +44\.0% +1 in 2\.3 +11\/25/);
  expect(text).toMatch(/Failure +█{13} /);
  expect(text).toContain('Skill 65, hard ×2/3 → 44');
  expect(text).toContain('Second-hand');
});

test('JSON is what the library returns', async () => {
  const params = { skill: 50, helpers: [30, 25], modifier: -10 };
  expect(json('odds ffrpg/groupwork skill = 50 helpers=30, 25 modifier=−10')).toEqual(
    odds('ffrpg/groupwork', params),
  );
  expect(
    json('odds ffrpg/groupwork skill=50 helpers=30,25 modifier=-10 --trials 1e5 --seed 4'),
  ).toMatchObject(await simulate('ffrpg/groupwork', params, { trials: 1e5, seed: 4 }));
});

test('methods lists and describes', () => {
  expect(output('methods')).toContain('forgotten-futures/matrix');
  expect(output('methods mythras/opposed')).toMatch(/opponent \(required\) a whole number from 0 to 500/);
  expect(json('methods bfrp/check').parameters.task.default).toBe('difficult');
});

test.each([
  ['odds mythras/chek skill=5', 'Did you mean mythras/check?'],
  ['odds mythras/check skill=5 grde=hard', 'Did you mean grade?'],
  ['odds mythras/check skill=900', 'from 0 to 500'],
  ['odds mythras/check 65', 'name=value'],
  ['odds mythras/check skill=5 skill=6', 'given twice'],
  ['odds mythras/check skill=5 --trials lots', 'trials must be'],
  ['ods', 'Did you mean odds?'],
])('%s is refused', (command, message) => {
  expect(refusal(command)).toContain(message);
});
