import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orMessage } from '../../src/base/index.ts';
import { readAssignments, readGroups } from '../../src/questions/declare/words.ts';
import { trials } from '../../src/questions/declare/simulation-options.ts';
import { odds, simulate } from '../../src/index.ts';
import { CLI, json, output, refusal } from '../support/cli.ts';

test('with no command it prints help', () => {
  expect(output('')).toMatch(/Usage: oddsmith[^]*odds \[options\] <method>/);
});

test('every command has help, however it is asked for', () => {
  const commands = output('--help').match(/(?<=^ {2})[a-z]+(?= \[)/gm)!;
  expect(commands).toEqual(expect.arrayContaining(['app', 'odds', 'document', 'run']));
  for (const name of commands) expect(output(`${name} --help`)).toContain(`Usage: oddsmith ${name} `);
  expect(output('help odds')).toMatch(/--seed <seed> .*\(default: 1\)[^]*Output:\n {2}--format/);
  expect(output('odds mythras -h')).toBe(output('help odds'));
  expect(output('--version')).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('odds prints bars, figures, the working and its rulings', () => {
  const text = output('odds mythras/check skill=65% grade=Hard');
  expect(text).toMatch(/Any success +44% +1 in 2\.3 +11\/25/);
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
  ['--verison', 'Did you mean --version?'],
  ['odds mythras/check skill=5 --trails 10', 'Did you mean --trials?'],
  ['party a.csv b.csv --system mythras', 'one word too many'],
])('%s is refused', (command, message) => {
  expect(refusal(command)).toContain(message);
});

test('a reader that leaves early ends the command quietly', async () => {
  const command = spawn(process.execPath, [
    CLI,
    'table',
    'ffrpg',
    'skill=0..300',
    'modifier=-100..100',
    '--format',
    'json',
  ]);
  let errors = '';
  command.stderr.on('data', (text) => (errors += text));
  command.stdout.once('data', () => command.stdout.destroy());
  expect([await once(command, 'close'), errors]).toEqual([[0, null], '']);
});

test('Ctrl-C ends a simulation with its totals so far', async () => {
  // The signal is raised from inside, once the run is listening for it.
  const interrupt = `data:text/javascript,process.on('newListener', (name) => name === 'SIGINT' && setTimeout(() => process.kill(process.pid, name), 1500))`;
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', interrupt, CLI, 'odds', 'ffrpg', 'skill=30', '--trials', '1e12', '--format', 'json'],
    { encoding: 'utf8' },
  );
  expect([status, JSON.parse(stdout).status, stderr]).toEqual([130, 'cancelled', '']);
});

const readCount = (name, word) => trials('').read(word, { library: name, cli: name, page: name });

test('any words are read as assignments or refused clearly, and what is written is read back', () => {
  const word = fc
    .array(fc.constantFrom('a', 'b', '=', ',', '5', '%', ' ', '__proto__', 'e', 'k'), { maxLength: 4 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      for (const read of [
        () => readAssignments(words),
        () => readGroups(words),
        () => readCount('trials', words[0]),
      ])
        orMessage(read);
      const count = orMessage(() => readCount('trials', words[0] ?? '1'));
      expect(typeof count === 'string' || Number.isInteger(count)).toBe(true);
    }),
    { numRuns: 2000 },
  );
  const assignments = fc.dictionary(fc.stringMatching(/^[a-z]{1,5}$/), fc.stringMatching(/^[\w.:+-]{1,8}$/), {
    noNullPrototype: true,
  });
  fc.assert(
    fc.property(assignments, fc.constantFrom('=', ' = ', '= ', ' ='), (written, equals) => {
      expect(
        readAssignments(Object.entries(written).flatMap((pair) => pair.join(equals).split(' '))),
      ).toEqual(written);
    }),
  );
});
