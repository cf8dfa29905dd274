import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { oddsmith, output, refusal, scratchFolder } from '../support/cli.ts';

const cwd = scratchFolder();

test('a table in Markdown', () => {
  expect(output('table ffrpg/opposed skill=20..100:40 opponent=40,100 --format markdown')).toMatch(
    /\| 60 +\| 51\.8% \| 17\.7% \|/,
  );
});

test('--out picks the format by its ending', () => {
  output('table mythras/opposed skill=60..70:10 opponent=skill-20 --out odds.CSV', { cwd });
  expect(readFileSync(join(cwd, 'odds.CSV'), 'utf8')).toMatch(/^Skill,Chance of winning\r\n60,0\.5179\r\n/);
  expect(refusal('table ffrpg skill=1..3 --out odds.doc', { cwd })).toContain('.xlsx');
  expect(refusal('table ffrpg skill=1..3 --out none/odds.md', { cwd })).toContain('Cannot write');
});

test('a chart is a standalone SVG whose text stays text', () => {
  const svg = output([
    'chart',
    'mythras/check',
    'skill=1..120',
    'grade=easy,standard,hard',
    '--title',
    '<script>&\u0007',
    '--width',
    '4in',
  ]);
  expect(svg).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  for (const part of ['width="4in"', '>&lt;script&gt;&amp;</text>', '>Standard</text>'])
    expect(svg).toContain(part);
});

test.each(['skill=1..120 grade=easy,hard', 'skill=1..120 --kind stack', 'skill=10..90:10 cap=10..90:10'])(
  'the print style of %s has only greys',
  (sweep) => {
    const colours = output(`chart mythras/check ${sweep} --print`).match(/#[\da-f]{6}|rgb\(.*?\)/g)!;
    expect(colours.filter((colour) => !/^#(..)\1\1$|^rgb\((\d+), \2, \2\)$/.test(colour))).toEqual([]);
  },
);

test('a PNG is 300 ppi at the chosen width', () => {
  output('compare --out games.png --width 127mm', { cwd });
  const png = readFileSync(join(cwd, 'games.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(png.indexOf('pHYs') + 4)]).toEqual([1500, 11_811]);
});

test('an export keeps the answer, the simulation and any warning', () => {
  expect(output('odds ffrpg skill=100 --trials 1000 --format csv')).toContain(
    'Outcome,Exact,Simulated\r\nSuccess,1,1',
  );
  expect(output('balance bfrp task=normal --format markdown')).toContain('jumps from 49% to 100%');
  expect(output('fair mythras skill=65 --target 40% --format markdown')).toContain(
    'The fair setting is Hard: 44%.',
  );
  expect(output('character mythras STR=12 DEX=14 --format csv')).toContain('Athletics,26');
  expect(oddsmith('anydice - --format csv', { input: 'output [explode d6]' }).stderr).toContain('cut short');
});
