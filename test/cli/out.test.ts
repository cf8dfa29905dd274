import { spawnSync } from 'node:child_process';
import {
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();
const at = (name) => join(cwd, name);
const shell = (line) =>
  spawnSync('sh', ['-c', line.replace('oddsmith', `"${process.execPath}" "${CLI}"`)], {
    cwd,
    encoding: 'utf8',
  });

writeFileSync(at('study.json'), '{"version":1}');
linkSync(at('study.json'), at('hard.json'));
symlinkSync(at('study.json'), at('soft.json'));

test.each([
  'run study.json --out ./study.json',
  'run study.json --out hard.json',
  'run soft.json --out study.json',
  'run - --out study.json < study.json',
  'run /dev/stdin --out soft.json < hard.json',
])('%s leaves the file that it read alone', (words) => {
  const { status, stderr } = shell(`oddsmith ${words}`);
  expect([status, readFileSync(at('study.json'), 'utf8')]).toEqual([2, '{"version":1}']);
  expect(stderr).toContain('is what was read');
});

test('a write that fails half way leaves the old file whole, and nothing beside it', () => {
  writeFileSync(at('odds.csv'), 'old');
  const before = readdirSync(cwd);
  const { status, stderr } = shell('ulimit -f 1; oddsmith table ffrpg skill=0..300 --out odds.csv');
  expect([status, readFileSync(at('odds.csv'), 'utf8'), readdirSync(cwd)]).toEqual([2, 'old', before]);
  expect(stderr).toContain('Cannot write odds.csv');
});

test('a replaced file keeps its permissions and its links, and a pipe is written to', () => {
  writeFileSync(at('private.md'), 'old', { mode: 0o600 });
  symlinkSync(at('private.md'), at('alias.md'));
  output('odds ffrpg skill=40 --out alias.md', { cwd });
  expect(readFileSync(at('private.md'), 'utf8')).toContain('40%');
  expect([statSync(at('private.md')).mode & 0o777, lstatSync(at('alias.md')).isSymbolicLink()]).toEqual([
    0o600,
    true,
  ]);
  expect(shell('oddsmith odds ffrpg skill=40 --format csv --out /dev/stdout | cat').stdout).toContain('0.4');
});

// A run of this length would take an hour.
test.each([
  ['--out none/odds.md', 'Cannot write none/odds.md: no such file'],
  ['--out study.json/odds.md', 'not a directory'],
  ['--out . --format csv', 'names a folder'],
  ['--out odds.svg --width 1mm', 'width must be'],
  ['--locale nowhere!', 'locale must be'],
])('%s is refused before the work', (words, message) => {
  expect(refusal(`odds ffrpg skill=40 --trials 1e12 ${words}`, { cwd, timeout: 30_000 })).toContain(message);
});
