import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { games, InputError, readParty } from '../../src/index.ts';
import { sampleParty } from '../../src/party/sample.ts';

const read = (source, options = {}) => readParty(source, { system: 'mythras', ...options });

const PARTY = {
  characters: [
    { name: 'Zoë', skills: { Stealth: 65, 'First Aid': 100, Swim: 7 } },
    { name: 'Max', skills: { Stealth: 30, 'First Aid': 105 } },
  ],
};

test.each(
  Object.entries({
    'in rows': 'Name,Stealth,First Aid,Swim\nZoë,65,100,7\nMax,30,105,\n',
    'in columns, whatever the corner says': 'Name,Zoë,Max\nStealth,65,30\nFirst Aid,100,105\nSwim,7,',
    pasted: '\tZoë\tMax\nstealth \t65 %\t30 %\nfirst aid\t100 %\t105 %\nswim\t7 %\t\n',
    exported:
      '\ufeffOur game, week 4;;;\r\n;;;\r\nNAME;STEALTH;FIRST AID;SWIM\r\nZoë;65%;100%;7%\r\n;;;\r\nMax;30%;105%;-\r\n;;;\r\n',
    'under a title with a comma':
      'Spring, and after\nName,Stealth (%),First-Aid,Swim\n"Zoë", "65", 100, 7\nMax,30,105\n\nUpdated in May',
    'away from the corner, with a total':
      'Title,,,,\n,Character,Stealth,First Aid,Swim\n,Zoë,65,100,7\n,Max,30,105,n/a\n,Total,95,205,7',
    'with remarks and stray characters':
      'Skill,"\u001b[32mZoë\u001b[0m",Max\0,Remarks\nStealth,6.5E+01,３０,checked\n"First\nAid",100,105,\nSwim,7,,',
    'as proportions': 'Name;Stealth;First Aid;Swim\nZoë;0,65;1;0,07\nMax;0,3;1,05;',
    'in Markdown':
      '| Name | Stealth | First Aid | Swim |\n|---|--:|--:|--:|\n| Zoë | 65 | 100 | 7 |\n| Max | 30 | 105 | — |',
  }),
)('a party %s', async (_, text) => {
  const { notes, ...party } = await read(strToU8(text));
  expect(party).toEqual(PARTY);
  expect(notes?.join()).toBe(
    /Total|Remarks|Updated in May/
      .exec(text)
      ?.map((aside) => `Passed over, as neither a character nor a skill: ${aside}.`)[0],
  );
});

test('a workbook, whose percentages are stored as proportions', async () => {
  const percent = (value) => ({ value, format: '0%' });
  const sheet = [
    ['The party'],
    [],
    ['Name', 'Stealth', 'First Aid', 'Swim'],
    ['Zoë', ...[0.65, 1, 0.07].map(percent)],
    ['Max', ...[0.3, 1.05].map(percent)],
  ];
  expect(await read(await writeXlsx(sheet).toBuffer())).toEqual(PARTY);
  const mixed = await writeXlsx([
    ['Name', 'Stealth', 'Swim', 'Ride'],
    ['Zoë', 65, percent(1), 1],
  ]).toBuffer();
  expect((await read(mixed)).characters[0].skills).toEqual({ Stealth: 65, Swim: 100, Ride: 1 });
});

test('a workbook’s error cell is no blank, and its 100% is not 1%', async () => {
  const workbook = await writeXlsx([
    ['Name', 'Stealth'],
    ['Ash', { value: 1, format: '0%' }],
  ]).toBuffer();
  expect((await read(workbook)).characters[0].skills).toEqual({ Stealth: 100 });
  const parts = unzipSync(workbook);
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(
    strFromU8(parts[sheet]).replace(
      '</sheetData>',
      '<row r="3"><c r="A3" t="str"><v>Bo</v></c><c r="B3" t="e"><v>#REF!</v></c></row>$&',
    ),
  );
  await expect(read(zipSync(parts))).rejects.toThrow(/^Row 3, column B.*#REF!/);
});

test('characteristics are kept apart from skills, and columns of words are passed over', async () => {
  expect(
    await read('Player,Character,Agility,Level,Stealth\nSam,Thief,15,4,\nJo,Sage,6,3,20', {
      system: 'ffrpg',
    }),
  ).toEqual({
    characters: [
      { name: 'Thief', skills: {}, traits: { AGI: 15, level: 4 } },
      { name: 'Sage', skills: { Stealth: 20 }, traits: { AGI: 6, level: 3 } },
    ],
    notes: ['Passed over, as neither a character nor a skill: Player.'],
  });
});

test('where the orientation cannot be told, it asks', async () => {
  const text = ',Haggle,Brew\nAsh,40,50';
  await expect(read(text)).rejects.toThrow(
    'Which is a character: “Ash”, in a row, or “Haggle”, in a column?',
  );
  expect((await read(text, { characters: 'rows' })).characters).toEqual([
    { name: 'Ash', skills: { Haggle: 40, Brew: 50 } },
  ]);
});

test.each([
  [
    'mythras',
    'Party\n\nName,Stealth,Swim\nAsh,40,5O',
    'Row 4, column C (Ash, Swim): Skill must be a whole number',
  ],
  ['mythras', 'Name,Stealth\nAsh,4.5', 'Row 2, column B'],
  ['mythras', 'Name,Stealth,Swim,Ride\nAsh,65,0.5,1', 'could mean 1% or 100%'],
  ['mythras', 'Name,Stealth,Haggle\nAsh,60,40\nBo,30,5O', 'Row 3, column C (Bo, Haggle)'],
  ['mythras', 'Name,Stealth,Notes\nAsh,60,"Lucky\nBo,30,coward\nCy,90,6\'2"', 'Row 2 opens a quotation mark'],
  ['mythras', 'Name Stealth\nAsh 60%\nBo 30%', 'No party was found'],
  ['mythras', 'Stealth 60%, Swim 40%', 'no name comes before it'],
  ['mythras', 'Ash\nStealth 60%\n\nSkills: Stealth 30%', 'gives Ash a second Stealth'],
  ['mythras', '[{"name": "Ash"', 'looks like JSON, but is damaged'],
  ['mythras', '{"version": 1}', 'not a Mythras Encounter Generator export or a Foundry Mythras actor'],
  ['bfrp', '[{"name":"A","stats":[],"skills":[]}]', 'for Mythras and not BFRP'],
  ['mythras', 'Name,Stealth,stealth\nAsh,40,50', 'Stealth twice'],
  ['mythras', 'Name,Stealth\nAsh,40,50\nBo,30', 'column C holds “50”, but that column has no heading'],
  ['mythras', 'Name,Stealth\nAsh,40\n,50', 'Row 3 has ratings, but no name'],
  ['mythras', 'Name,Skill,Rating\nAsh,Stealth,40\nAsh,Swim,30', 'lists skills in its cells'],
  ['mythras', 'Name,Stealth\n"Ash,40\nBo,30', 'never closed'],
  ['mythras', 'Stealth,Swim\n40,50', 'characters have no names'],
  ['mythras', 'Name,Stealth,Swim\nAsh,#DIV/0!,5', 'must be a whole number'],
  ['mythras', 'Name,Stealth,Swim\nAsh,60,45\n\nName,Swim,Stealth\nCy,10,90', 'Row 4 starts a second table'],
  ['mythras', 'Skill,Ash,Bo\nStealth,60,45\nSkill,Cy,Dee\nSwim,10,90', 'Row 3 starts a second table'],
  [
    'mythras',
    'Skill,Base %,Bonus,Total\nStealth,25,35,60',
    'No character was found, only Base %, Bonus and Total',
  ],
  ['mythras', 'Ash,60\nBo,30\nCy,45', 'Row 1 holds ratings, so the table has no headings'],
  ['mythras', '', 'No party was found'],
  ['spycraft', 'Name,Acrobatics\nAsh,+4/+3', '“+4/+3” looks like a bonus. Give the ranks alone.'],
  ['spycraft', 'Name,Sneak\nAsh,+4', 'looks like a bonus'],
])('%s: %j is refused', async (system, text, message) => {
  await expect(read(text, { system })).rejects.toThrow(message);
});

test('files that are too large, not text, or not workbooks are refused', async () => {
  await expect(read(new Uint8Array(50))).rejects.toThrow('not text');
  await expect(read(`Name,Stealth\n${'Ash,40\n'.repeat(201)}`)).rejects.toThrow('at most 200 characters');
  await expect(read(new Uint8Array(5_000_001))).rejects.toThrow('at most 5 MB');
  await expect(read(zipSync({ 'a.txt': strToU8('a') }))).rejects.toThrow('not an XLSX workbook');
});

test.each(games.map((game) => [game.id, game] as const))(
  'the sample file for %s is its sample party',
  async (system, game) => {
    const { characters } = await read(readFileSync(`public/parties/${system}.csv`), { system });
    expect(characters.map((member) => ({ traits: {}, ...member }))).toEqual(sampleParty(game).characters);
  },
);

test('any party comes back, either way round and with any separator', async () => {
  const ratings = fc.array(
    fc.tuple(fc.integer({ min: 0, max: 150 }), fc.option(fc.integer({ min: 0, max: 150 }))),
    { minLength: 1, maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(
      ratings,
      fc.constantFrom(',', ';', '\t'),
      fc.boolean(),
      fc.constantFrom('', '%'),
      fc.constantFrom('', 'Title\n\n'),
      async (rows, separator, flipped, unit, title) => {
        const cells = [
          ['', 'Ride', 'Sing'],
          ...rows.map((row, i) => [
            `Hero ${i}`,
            ...row.map((rating) => (rating === null ? '' : rating + unit)),
          ]),
        ];
        const lines = flipped ? cells[0].map((_, column) => cells.map((row) => row[column])) : cells;
        const { characters } = await read(title + lines.map((line) => line.join(separator)).join('\n'));
        expect(characters).toEqual(
          rows.map(([Ride, Sing], i) => ({ name: `Hero ${i}`, skills: { Ride, Sing: Sing ?? undefined } })),
        );
      },
    ),
    { numRuns: 300 },
  );
});

test('any text gives a party or a clear error', async () => {
  const pieces = fc.constantFrom(
    ',',
    ';',
    '\t',
    '\n',
    '"',
    'Name',
    'Stealth',
    'STR',
    '__proto__',
    '5',
    '0.5',
    '%',
    '-',
    ' ',
    'Total',
    '#',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) =>
      read(parts.join('')).then(
        ({ characters }) => Array.isArray(characters),
        (error) => error instanceof InputError,
      ),
    ),
    { numRuns: 2000 },
  );
});
