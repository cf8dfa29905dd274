// Installs the package into empty folders, as a stranger would. The git install takes what has been committed.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { describeInBrowser, serveApp, textOf } from '../support/browser.ts';
import { json, scratchFolder } from '../support/cli.ts';
import { serveFolder } from '../support/site.ts';

const scratch = scratchFolder();
const tool = (name) => `"${resolve('node_modules/.bin', name)}"`;
const WORDS = 'odds mythras/opposed skill=60 opponent=40 --trials 1e6';

const PROGRAM = `
  import { odds, runAnyDice, simulate, table, writeTable, type Odds } from 'oddsmith';
  const exact: Odds = odds('mythras/opposed', { skill: 60, opponent: 40 });
  // @ts-expect-error The types are real, not any.
  exact.nothing;
  const { success } = await simulate('mythras/opposed', exact.params);
  const csv = await writeTable(await table('ffrpg', { skill: [5], modifier: 'skill' }), 'csv');
  const line = [exact.success.fraction, success.count, runAnyDice('output 2d6').outputs[0]?.outcomes.length, String(csv).trim().split(',').at(-1)].join(' ');
  if (globalThis.document) document.body.textContent = line;
  else console.log(line);`;

const SOURCES = {
  tarball() {
    execSync(`npm pack --pack-destination "${scratch}"`, { stdio: 'pipe' });
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  git: () => `git+${pathToFileURL('.').href}`,
};

describe.each(Object.entries(SOURCES))('installed from %s', (name, source) => {
  const cwd = join(scratch, name);
  const run = (command) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const expected = () => `5179/10000 ${json(WORDS).success.count} 11 0.1`;

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(cwd, 'main.ts'), PROGRAM);
    writeFileSync(
      join(cwd, 'index.html'),
      '<link rel="icon" href="data:,"><script type="module" src="./main.ts"></script>',
    );
    run(`npm install "${source()}"`);
  });

  test('it holds only what was built, and its papers', () => {
    const files = readdirSync(join(cwd, 'node_modules/oddsmith'), { recursive: true, encoding: 'utf8' });
    expect(
      files.filter((file) => !file.startsWith('dist') || /\.map$|(?<!\.d)\.tsx?$/.test(file)).sort(),
    ).toEqual(['LICENSE', 'README.md', 'package.json']);
  });

  test('the command simulates in its workers, and draws', () => {
    expect(JSON.parse(run(`npx oddsmith ${WORDS} --format json`))).toEqual(json(WORDS));
    expect(run('npx oddsmith compare --format png').slice(1, 4)).toBe('PNG');
  });

  test('the library compiles against its types, and runs in Node', () => {
    run(`${tool('tsc')} main.ts --strict --module nodenext --target es2023 --outDir compiled`);
    expect(run('node compiled/main.js').trim()).toBe(expected());
  });

  describeInBrowser(
    'oddsmith app',
    (open) => {
      test('serves the page', async () => {
        await textOf((await open({ view: 'odds' })).locator('.verdict')).toContain('trials agree');
      });
    },
    () => serveApp(join(cwd, 'node_modules/oddsmith/dist/cli.js')),
  );

  describeInBrowser(
    'another Vite project',
    (open) => {
      test('bundles the library, and simulates in Web Workers', async () => {
        await textOf((await open()).locator('body')).toBe(expected());
      });
    },
    () => {
      run(`${tool('vite')} build`);
      return serveFolder(join(cwd, 'dist'));
    },
  );
});
