// Runs the manual. In a console block, each line that is shown must be in the output; in a js block, each comment after console.log is what it prints.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseStudy } from '../../src/study/link.ts';
import { CLI, scratchFolder } from '../support/cli.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const cwd = scratchFolder();

const shell = (line) =>
  execSync(line.replace(/^(npx )?oddsmith/, `node "${CLI}"`), {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...process.env, NO_COLOR: '1' },
  });

const RUNNERS = {
  sh(lines) {
    for (const line of lines.filter((one) => !/^(#|npm )/.test(one))) shell(line);
  },
  console(lines) {
    const printed = lines
      .filter((line) => line.startsWith('$ '))
      .flatMap((line) => shell(line.slice(2)).split('\n'));
    expect(printed).toEqual(expect.arrayContaining(lines.filter((line) => !line.startsWith('$ '))));
  },
  js(lines) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', lines.join('\n')], {
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
    });
    expect(printed.trimEnd().split('\n')).toEqual(
      lines.flatMap((line) => /\); \/\/ (.*)$/.exec(line)?.[1] ?? []),
    );
  },
  // Its first line names the file that later examples read.
  yaml: (lines) => writeFileSync(join(cwd, lines[0].slice(2)), lines.join('\n')),
  json: (lines) => expect(parseStudy(lines.join('\n'))).toMatchObject(JSON.parse(lines.join('\n'))),
};

const anchorsOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title.toLowerCase().replaceAll(' ', '-'),
  );

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(/^```(sh|console|js|json|yaml(?=\n# ))\n(.*?)\n```/gms)].map(
    ([, language, code]) => [code.split('\n'), language] as const,
  );
  test.each(blocks)('example %#', (lines, language) => RUNNERS[language](lines));

  test('its links lead somewhere', () => {
    const broken = [...text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
