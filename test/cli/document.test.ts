import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();
const [write, read] = [
  (name, content) => writeFileSync(join(cwd, name), content),
  (name) => readFileSync(join(cwd, name), 'utf8'),
];
mkdirSync(join(cwd, 'book'));
write('book/party.csv', 'Name,Stealth\nAsh,65\n');
write('outside.csv', 'Name,Stealth\nBo,30\n');
symlinkSync('../outside.csv', join(cwd, 'book/link.csv'));

test('it is made from its own folder, and made again, lists what has moved', () => {
  const body =
    'Set `oddsmith fair mythras --party party.csv --target 44%`, for `oddsmith odds mythras skill=65 grade=hard`.\n\n```oddsmith\nchart ffrpg skill=1..9\n```\n';
  write('book/odds.md', body);
  expect(output('document book/odds.md --out made.md', { cwd })).toBe('');
  expect(read('made.md')).toMatch(/^Set hard, for 44%\.[^]*\(made-figure-1\.svg\)/);
  expect(read('made-figure-1.svg')).toContain('<svg');

  write('book/odds.md', `---\nhouse-rules: "Grim: mythras grades=flat"\n---\n${body}`);
  expect(output('document book/odds.md --out made.html', { cwd })).toMatch(
    /^1 figure has moved\.\n\nLine 4: oddsmith odds mythras skill=65 grade=hard\n\n +44% +→ +45%\n$/,
  );
  expect(read('made.html')).toMatch(/for 45%[^]*<img alt="[^"]+" src="data:image\/svg\+xml;base64,/);
  expect(output('document book/odds.md --out made.html', { cwd })).toBe('No figure has moved.\n');
});

test.each(['../outside.csv', 'link.csv', join(cwd, 'outside.csv'), '-'])(
  'it does not read %s, and writes nothing',
  (path) => {
    write('book/nosy.md', `\n\`oddsmith fair mythras --party ${path}\`\n`);
    expect(refusal('document book/nosy.md --out nosy.docx', { cwd })).toContain(
      'Line 2: A document reads nothing outside its own folder',
    );
    expect(['nosy.docx', 'book/nosy.figures.json'].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
  },
);

test('it never writes over its source, and needs a place for its figures', () => {
  write('own.md', '```oddsmith\nchart ffrpg skill=1..9\n```\n');
  expect(refusal('document own.md --out own.md', { cwd })).toContain('is what was read');
  expect(refusal('document own.md', { cwd })).toContain('add --out');
  expect(refusal('document own.md --out own.pdf', { cwd })).toContain('.docx, .html, .md or .brew');
});

test('a study’s document is made by its name, with its own images where it is a file', () => {
  const documents = ['One', 'Two'].map((name, i) => ({
    id: `d${i}`,
    name,
    text: `${name}: \`oddsmith dice d${4 + i}\``,
  }));
  write('study.json', JSON.stringify({ version: 1, documents }));
  expect(output('document study.json#two', { cwd })).toBe('Two: 3\n');

  output('chart ffrpg skill=1..9 --width 2in --out book/map.png', { cwd });
  write('book/map.md', '![A map](map.png)');
  expect(output('document book/map.md --format html', { cwd })).toMatch(
    /src="data:image\/png;base64,iVBOR[^"]+" alt="A map" width="192"/,
  );
  output('document book/map.md --out map.md', { cwd });
  expect(read('map.md')).toBe('![A map](book/map.png)\n');
});
