import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oddsmith, output, refusal, scratchFolder } from '../support/cli.ts';
import { block, front, png } from '../support/documents.ts';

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

test('an image’s address is decoded, and Markdown needs no image to be there', () => {
  write('book/café.png', png(7));
  write('book/cafe.md', '![Café](caf%C3%A9.png?raw=true "Inside")');
  expect(output('document book/cafe.md --format html', { cwd })).toContain('width="7"');
  write('book/site.md', '![Café](caf%C3%A9.png "Inside") ![Map](/assets/map.png)');
  output('document book/site.md --out site.md', { cwd });
  expect(read('site.md')).toBe('![Café](book/caf%C3%A9.png "Inside") ![Map](/assets/map.png)\n');
  expect(refusal('document book/site.md --format html', { cwd })).toMatch(
    /Line 1: DOCX and HTML need .*outside its own folder/,
  );
});

test('a figure replaces only one that a document made, and that nobody has changed', () => {
  const make = 'document charted.md --out out.md';
  write('charted.md', block('chart ffrpg skill=1..9'));
  write('out-figure-1.svg', '<svg>Mine</svg>');
  expect(refusal(make, { cwd })).toContain('out-figure-1.svg is in the way');
  expect(read('out-figure-1.svg')).toBe('<svg>Mine</svg>');
  expect(existsSync(join(cwd, 'out.md'))).toBe(false);

  rmSync(join(cwd, 'out-figure-1.svg'));
  output(make, { cwd });
  const figure = read('out-figure-1.svg');
  write('out-figure-1.svg', figure.replace('<title>', '<title>My '));
  expect(refusal(make, { cwd })).toContain('is in the way');

  // As the page saves it, with no seal.
  write('out-figure-1.svg', figure.replace(/<!--.*\n$/, ''));
  output(make, { cwd });
  expect(read('out-figure-1.svg')).toBe(figure);
  write('charted.md', block('chart ffrpg skill=1..19'));
  rmSync(join(cwd, 'out.md'));
  output(make, { cwd });
  expect(read('out-figure-1.svg')).not.toBe(figure);
});

test('each file has its own history, and one kept under the plain name is still read', () => {
  const sentence = '`oddsmith odds mythras skill=65 grade=hard`';
  const movesOf = (name) => output(`document ${name} --out ch.html`, { cwd });
  write('ch.txt', front('house-rules: mythras grades=flat') + sentence);
  write('ch.figures.json', '{ "oddsmith odds mythras skill=65 grade=hard": { "": ["44%", 0.44] } }');
  expect(movesOf('ch.txt')).toMatch(/44% +→ +45%/);
  write('ch.md', sentence);
  expect(['ch.md', 'ch.txt'].map(movesOf)).toEqual(['No figure has moved.\n', 'No figure has moved.\n']);
});

test('the author is told of each warning, with its line', () => {
  write('big.md', '\n`oddsmith dice 1000d100kh500`');
  expect(oddsmith('document big.md', { cwd }).stderr).toMatch(/^Line 2: 1000d100kh500 .* simulated/m);
});
