// Each format is written, read back by other code, and compared.
import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { table, writeTable } from '../../src/index.ts';
import { chart, PRINTED, REAL, text, TITLE } from '../support/tables.ts';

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
