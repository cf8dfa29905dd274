import { expect, test } from 'vitest';
import { table, writeTable } from '../../src/index.ts';
import { TABLE_FORMATS } from '../../src/report/formats.ts';

/** How often a format looks at each cell of a square table. */
async function readsForEachCell(format, side) {
  const chart = await table('ffrpg/opposed', { skill: `1..${side}`, opponent: `1..${side}` });
  let reads = 0;
  const counting = { get: (row, place) => (reads++, row[place]) };
  const cells = chart.slice.cells.map((row) => new Proxy(row, counting));
  await writeTable({ ...chart, slice: { ...chart.slice, cells } }, format);
  return reads / side ** 2;
}

test.each(Object.keys(TABLE_FORMATS))('%s does no more for each cell of a larger table', async (format) => {
  const small = await readsForEachCell(format, 10);
  expect(small).toBeGreaterThan(0);
  expect(await readsForEachCell(format, 30)).toBeLessThanOrEqual(small);
});
