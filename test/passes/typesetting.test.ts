// What is exported, opened in the programs that it is for.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { ask, table, writeTable } from '../../src/index.ts';
import { output } from '../support/cli.ts';
import { programsIn } from '../support/programs.ts';
import { PRINTED, text, TITLE as TABLE_TITLE } from '../support/tables.ts';

const { cwd, run, soffice } = programsIn();
const TITLE = String.raw`=1+1 | 50% & <b>#1</b> &amp; $x_y$ {{z}} \page [a](b) *d*`;

test('LibreOffice reads a document’s headings, tables, numbers and figures back', () => {
  const blocks = [`table ffrpg skill=20,60 modifier=-10..10 --title '${TITLE}'`, 'chart ffrpg skill=1..99'];
  writeFileSync(
    join(cwd, 'book.md'),
    `# Odds\n\nIt is **\`oddsmith odds mythras skill=65 grade=hard\`** <b>here</b>.\n\n[Up](#odds)[^a]\n\n[^a]: Or \`oddsmith dice d5\`.\n\n1. One\n2. Two\n\n${blocks.map((one) => `\`\`\`oddsmith\n${one}\n\`\`\``).join('\n\n')}`,
  );
  output('document book.md --out book.docx', { cwd });
  const convertTo = (format) => soffice('--convert-to', format, 'book.docx');
  convertTo('html');
  const { document } = parseHTML(readFileSync(join(cwd, 'book.html'), 'utf8'));
  const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  expect(all('h1, h2, h3, ol li').map(textOf)).toEqual([
    'Odds',
    'One',
    'Two',
    'Rules assumed',
    'Mythras',
    'FFRPG',
  ]);
  expect(all('p').map(textOf)).toEqual(
    expect.arrayContaining([
      'It is 44% <b>here</b>.',
      `Table 1. ${TITLE}`,
      'Figure 1. Chance of success by skill',
    ]),
  );
  convertTo('fodt');
  expect(readFileSync(join(cwd, 'book.fodt'), 'utf8')).toMatch(
    /<text:bookmark-start text:name="(\w+)"\/>Odds[^]*xlink:href="#\1"/,
  );
  expect(textOf(all('#sdfootnote1')[0])).toMatch(/Or 3\.$/);
  expect(all('img').map((image) => Math.round(Number(image.getAttribute('width')) / 10))).toEqual([60]);
  // The 21 columns come in parts, each with the rows' headings.
  const parts = all('table').map((part) =>
    all('tr', part)
      .slice(2)
      .map((row) => all('td, th', row).map(textOf)),
  );
  expect(parts.length).toBeGreaterThan(1);
  [20, 60].forEach((skill, row) => {
    expect(parts.map((part) => part[row][0])).toEqual(parts.map(() => String(skill)));
    expect(parts.flatMap((part) => part[row].slice(1))).toEqual(
      Array.from({ length: 21 }, (_, i) => `${skill - 10 + i}%`),
    );
  });
});

test.each(['10pt', '12pt'])(
  'LaTeX sets wide tables at %s with no overfull box, and loses no column',
  async (size) => {
    const opposed = await table('mythras/opposed', { skill: '0..130:10', opponent: '0..130:10' });
    const tables = [
      [opposed, { footnote: true }],
      [opposed, { style: 'fraction' }],
      [
        opposed,
        {
          style: 'one-in',
          locale: 'de',
          words: {
            Opponent:
              'Fertigkeitswert der Gegenseite vor allen Abzügen und Zuschlägen, die der Spielleiter verlangt',
          },
        },
      ],
      [
        await table(
          'ffrpg',
          { skill: '1..60', modifier: '-10..10' },
          { title: 'Donaudampfschifffahrt'.repeat(9) },
        ),
        {},
      ],
      [await table('ffrpg', { skill: '1..30', modifier: '-50..50' }), {}],
      [await table('mythras', { skill: '20,40', grade: 'easy,hard' }, { outcomes: 'all', trials: 100 }), {}],
      [(await ask('convert', { method: 'spycraft', to: 'bfrp', table: true })).report.charts[1], {}],
      [(await ask('diff', { game: 'ffrpg', changes: { botchFrom: 90 }, every: true })).report.charts[0], {}],
    ];
    const sources = await Promise.all(tables.map(([chart, style]) => writeTable(chart, 'latex', style)));
    writeFileSync(
      join(cwd, 'wide.tex'),
      String.raw`\documentclass[${size}]{article}\usepackage[T1]{fontenc}\usepackage{lmodern,booktabs,longtable}\begin{document}${sources.join('\\clearpage\n')}\end{document}`,
    );
    run('pdflatex', '-halt-on-error', 'wide.tex');
    expect(run('pdflatex', '-halt-on-error', 'wide.tex').match(/Overfull.*|Float too large.*/g)).toBeNull();
    const shown = run('pdftotext', '-layout', 'wide.pdf', '-');
    expect(shown.match(/Table \d+/g)).toEqual(tables.map((_, i) => `Table ${i + 1}`));
    expect(
      opposed.slice.cells.flat().filter(({ fraction }) => !shown.includes(fraction.replace(/\/1$/, ''))),
    ).toEqual([]);
  },
);

test('LaTeX sets a short table and a long one', async () => {
  const long = await table('ffrpg', { skill: '1..60', modifier: '-10,10' });
  const tables = (await text('latex', { footnote: true })) + (await text('latex', { locale: 'fr' }, long));
  writeFileSync(
    join(cwd, 'book.tex'),
    String.raw`\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,booktabs,longtable}\usepackage[paperwidth=40cm]{geometry}\begin{document}${tables}\end{document}`,
  );
  run('pdflatex', '-halt-on-error', 'book.tex');
  const shown = run('pdftotext', '-layout', 'book.pdf', '-').replace(/ +/g, ' ');
  for (const line of [TABLE_TITLE, ...PRINTED.map((row) => row.join(' ')), '60 50 % 70 %'])
    expect(shown).toContain(line);
});
