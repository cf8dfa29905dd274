// One table with a hostile title, and what it must read as.
import { table, writeTable } from '../../src/index.ts';

export const TITLE = String.raw`=1+1 | 50% & <b>#1</b> &amp; $x_y$ {{z}} \page "q" [a](b) ^c^ *d* ~e~`;
// A lone d4 or d12 against 2, 6 and 40.
export const chart = await table(
  'savage/trait',
  { die: '4,12', target: '2,6,40', wild: false },
  { title: TITLE },
);
export const PRINTED = [
  ['d4', '75.0%', '18.8%', '<0.1%'],
  ['d12', '91.7%', '58.3%', '<0.1%'],
];
export const REAL = [
  ['d4', 3 / 4, 3 / 16, 1 / 4 ** 10],
  ['d12', 11 / 12, 7 / 12, 9 / 12 ** 4],
];

export const text = async (format, style = {}, of = chart) => String(await writeTable(of, format, style));
