// Each format is written, read back by other code, and compared.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { table, writeTable } from '../../src/index.ts';
import { scratchFolder } from '../support/cli.ts';

const TITLE = String.raw`=1+1 | 50% & <b>#1</b> &amp; $x_y$ {{z}} \page "q" [a](b) ^c^ *d* ~e~`;
// A lone d4 or d12 against 2, 6 and 40.
const chart = await table('savage/trait', { die: '4,12', target: '2,6,40', wild: false }, { title: TITLE });
const PRINTED = [
  ['d4', '75.0%', '18.8%', '<0.1%'],
  ['d12', '91.7%', '58.3%', '<0.1%'],
];
const REAL = [
  ['d4', 3 / 4, 3 / 16, 1 / 4 ** 10],
  ['d12', 11 / 12, 7 / 12, 9 / 12 ** 4],
];

const text = async (format, style = {}, of = chart) => String(await writeTable(of, format, style));

function fromHtml(source) {
  const { document } = parseHTML(`<main>${source}</main>`);
  const rows = [...document.querySelectorAll('thead + tbody tr')].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  );
  const heading = document.querySelector('h3, h5')!;
  return { title: heading.textContent, markup: heading.children.length, rows };
}

test.each(['markdown', 'homebrewery', 'html'])('%s', async (format) => {
  const source = await text(format);
  expect(fromHtml(format === 'html' ? source : await marked(source))).toEqual({
    title: TITLE,
    markup: 0,
    rows: PRINTED,
  });
});

test('Homebrewery’s own syntax is not left in the text, and a wide table spans the page', async () => {
  expect(await text('homebrewery')).not.toMatch(/\{\{|\\page|[$^]/);
  expect(await text('homebrewery', {}, await table('ffrpg', { skill: [1], modifier: '0..9' }))).toMatch(
    /^\{\{wide\n[^]*\n\}\}\n$/,
  );
});

test('LaTeX', async () => {
  const body = /\\midrule\n([^]*)\\bottomrule/.exec(await text('latex'))![1];
  const rows = body
    .trim()
    .split('\n')
    .map((line) =>
      line
        .replace(/ \\\\$/, '')
        .replaceAll('\\%', '%')
        .replaceAll('\\textless{}', '<')
        .split(' & '),
    );
  expect(rows).toEqual(PRINTED);
});

test('Typst', async () => {
  const source = await text('typst');
  expect(JSON.parse(/caption: (".*"),/.exec(source)![1])).toBe(TITLE);
  expect([...source.matchAll(/^ {6}("d.*),$/gm)].map(([, cells]) => JSON.parse(`[${cells}]`))).toEqual(
    PRINTED,
  );
});

test('JSON holds real numbers and fractions', async () => {
  const { title, cells } = JSON.parse(await text('json'));
  expect([title, cells[1][1]]).toEqual([TITLE, { probability: 7 / 12, fraction: '7/12', text: '58.3%' }]);
});

test('XLSX holds real numbers, and its title as text', async () => {
  const rows = await readSheet(Buffer.from(await writeTable(chart, 'xlsx')));
  expect([rows[0][0], rows[3], rows.slice(4)]).toEqual([TITLE, ['Trait die', 2, 6, 40], REAL]);
});

describe('CSV', () => {
  const cells = async (style, delimiter = ',') =>
    Papa.parse(await text('csv', style), { delimiter, dynamicTyping: true, skipEmptyLines: true })
      .data as unknown[][];

  test('holds real numbers, and a title that cannot run', async () => {
    const rows = await cells({});
    expect([rows[0], rows.slice(2)]).toEqual([
      [
        `\u2060${TITLE}`,
        'Chance of success by trait die and target · Savage Worlds: Trait roll · No wild die',
      ],
      REAL,
    ]);
  });

  test('rounds when asked, but never to a false 0', async () => {
    expect((await cells({ digits: 0 }))[2]).toEqual(['d4', 0.75, 0.19, 1 / 4 ** 10]);
  });

  test('has semicolons between cells that have decimal commas', async () => {
    expect((await cells({ locale: 'de' }, ';'))[2].slice(0, 3)).toEqual(['d4', '0,75', '0,1875']);
  });
});

const has = (program) => spawnSync(program, ['--version']).status === 0;

describe('in the real programs', () => {
  const cwd = scratchFolder();
  const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

  test.skipIf(!process.env.CI && !has('soffice'))(
    'LibreOffice shows every cell as written, and runs nothing',
    async () => {
      const thirds = await table('blades/action', { dice: [1] }, { outcomes: 'partial', title: '11-12' });
      writeFileSync(join(cwd, 'a.xlsx'), await writeTable(chart, 'xlsx'));
      writeFileSync(join(cwd, 'b.csv'), await text('csv'));
      writeFileSync(join(cwd, 'c.csv'), await text('csv', { style: 'fraction' }, thirds));
      const convert = [
        '--headless',
        `-env:UserInstallation=file://${cwd}/profile`,
        '--convert-to',
        'csv:Text - txt - csv (StarCalc):9,34,76',
        '--outdir',
        'shown',
      ];
      run('soffice', ...convert, 'a.xlsx');
      writeFileSync(
        join(cwd, 'd.html'),
        await text('html', { style: 'fraction' }, { ...thirds, slice: { ...thirds.slice, title: '=1+1' } }),
      );
      run('soffice', '--infilter=HTML (StarCalc)', ...convert, 'd.html');
      expect(readFileSync(join(cwd, 'shown/d.csv'), 'utf8')).toMatch(/^=1\+1\s[^]*\t1\/3\s/);
      // With "detect special numbers" on, as Excel always has it.
      run('soffice', '--infilter=CSV:44,34,76,1,,0,false,true', ...convert, 'b.csv', 'c.csv');
      const [workbook, plain, fractions] = ['a', 'b', 'c'].map(
        (name) =>
          Papa.parse(readFileSync(join(cwd, 'shown', `${name}.csv`), 'utf8'), { delimiter: '\t' })
            .data as string[][],
      );
      expect([workbook[0][0], workbook.slice(4, 6)]).toEqual([TITLE, PRINTED]);
      expect([plain[0][0].slice(1), plain[2][2]]).toEqual([TITLE, '0.1875']);
      expect([fractions[0][0], fractions[2][1]]).toEqual(['11-12', '1/3']);
    },
  );

  test.skipIf(!process.env.CI && !has('pdflatex'))('LaTeX sets a short table and a long one', async () => {
    const long = await table('ffrpg', { skill: '1..60', modifier: '-10,10' });
    const tables = (await text('latex', { footnote: true })) + (await text('latex', { locale: 'fr' }, long));
    writeFileSync(
      join(cwd, 'book.tex'),
      String.raw`\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,booktabs,longtable}\usepackage[paperwidth=40cm]{geometry}\begin{document}${tables}\end{document}`,
    );
    run('pdflatex', '-halt-on-error', 'book.tex');
    const shown = run('pdftotext', '-layout', 'book.pdf', '-').replace(/ +/g, ' ');
    for (const line of [TITLE, ...PRINTED.map((row) => row.join(' ')), '60 50 % 70 %'])
      expect(shown).toContain(line);
  });
});
