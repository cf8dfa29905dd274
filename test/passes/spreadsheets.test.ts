import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { table, writeTable } from '../../src/index.ts';
import { programsIn } from '../support/programs.ts';
import { chart, PRINTED, text, TITLE } from '../support/tables.ts';

const { cwd, soffice } = programsIn();

test('LibreOffice shows every cell as written, and runs nothing', async () => {
  const thirds = await table('blades/action', { dice: [1] }, { outcomes: 'partial', title: '11-12' });
  writeFileSync(join(cwd, 'a.xlsx'), await writeTable(chart, 'xlsx'));
  writeFileSync(join(cwd, 'b.csv'), await text('csv'));
  writeFileSync(join(cwd, 'c.csv'), await text('csv', { style: 'fraction' }, thirds));
  const convert = ['--convert-to', 'csv:Text - txt - csv (StarCalc):9,34,76', '--outdir', 'shown'];
  soffice(...convert, 'a.xlsx');
  writeFileSync(
    join(cwd, 'd.html'),
    await text('html', { style: 'fraction' }, { ...thirds, slice: { ...thirds.slice, title: '=1+1' } }),
  );
  soffice('--infilter=HTML (StarCalc)', ...convert, 'd.html');
  expect(readFileSync(join(cwd, 'shown/d.csv'), 'utf8')).toMatch(/^=1\+1\s[^]*\t1\/3\s/);
  // With "detect special numbers" on, as Excel always has it.
  soffice('--infilter=CSV:44,34,76,1,,0,false,true', ...convert, 'b.csv', 'c.csv');
  const [workbook, plain, fractions] = ['a', 'b', 'c'].map(
    (name) =>
      Papa.parse(readFileSync(join(cwd, 'shown', `${name}.csv`), 'utf8'), { delimiter: '\t' })
        .data as string[][],
  );
  expect([workbook[0][0], workbook.slice(4, 6)]).toEqual([TITLE, PRINTED]);
  expect([plain[0][0].slice(1), plain[2][2]]).toEqual([TITLE, '0.1875']);
  expect([fractions[0][0], fractions[2][1]]).toEqual(['11-12', '1/3']);
});
