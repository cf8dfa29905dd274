import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { json, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const run = (command) => execSync(command, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  execSync(`npm pack --pack-destination "${folder}"`, { stdio: 'pipe' });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm install ./oddsmith-*.tgz');
});

test('the installed command simulates in its workers', () => {
  const words = 'odds mythras/opposed skill=60 opponent=40 --trials 1e6';
  expect(JSON.parse(run(`npx oddsmith ${words} --format json`))).toEqual(json(words));
});
