// docs/games is written from the declarations. After changing one, run `npm run docs`.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listOf, spellOut } from '../../src/base/index.ts';
import { rollName } from '../../src/catalogue/catalogue.ts';
import {
  accepted,
  defaultText,
  describeParams,
  resolveParams,
  RUNGS,
  SOURCES,
} from '../../src/method/index.ts';
import { games, shelf, systems, yardsticks } from '../../src/systems/index.ts';

const table = (heading, rows) =>
  [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const PARAMETER_COLUMNS = ['Values', 'Default', 'Meaning'];

const parameterRows = (parameters) =>
  Object.entries<any>(parameters).map(([name, one]) => [
    `\`${name}\`${one.isRuleOption ? ' (rule option)' : ''}`,
    accepted(one),
    defaultText(one),
    one.help,
  ]);

const bullets = (lines) => lines.map((line) => `- ${line}`).join('\n');
const ruleLines = ({ rules }) => rules.map(({ source, text }) => `**${SOURCES[source].label}.** ${text}`);
const rowsOf = ({ parameters }) => parameterRows(parameters).map((row) => row.join(' | '));

/** Each of the items that several methods have, with which those are. */
function inCommon(methods, itemsOf) {
  const all = [...new Set<string>(methods.flatMap(itemsOf))];
  return new Map(
    all.flatMap((item) => {
      const [having, lacking] = [true, false].map((has) =>
        methods
          .filter((method) => itemsOf(method).includes(item) === has)
          .map((one) => `\`${rollName(one)}\``),
      );
      if (having.length === 1) return [];
      if (lacking.length === 0) return [[item, 'every roll']];
      return [[item, lacking.length < having.length ? `all but ${listOf(lacking)}` : listOf(having)]];
    }),
  );
}

function commonRules({ methods }) {
  const common = [...inCommon(methods, ruleLines)];
  const groups = [...new Set(common.map(([, where]) => where))].flatMap((where) => [
    `In ${where}:`,
    bullets(common.filter(([, one]) => one === where).map(([rule]) => rule)),
  ]);
  return common.length > 0 ? ['## Rules in common', ...groups] : [];
}

function commonParameters({ methods }) {
  const rows = [...inCommon(methods, rowsOf)];
  return rows.length > 0
    ? ['## Parameters in common', table(['Parameter', ...PARAMETER_COLUMNS, 'In'], rows)]
    : [];
}

function methodSection(method) {
  const { methods } = method.system;
  const [sharedRows, sharedRules] = [rowsOf, ruleLines].map((itemsOf) => inCommon(methods, itemsOf));
  const ownRows = rowsOf(method).filter((row) => !sharedRows.has(row));
  const sharedNames = Object.keys(method.parameters).filter((_, i) => sharedRows.has(rowsOf(method)[i]));
  const example = Object.entries(method.example).map(([name, value]) => `${name}=${String(value)}`);
  const outcomes = method
    .outcomes(resolveParams(method, method.example))
    .map(({ name, success }) => (success ? `**${name}**` : name));
  return [
    `## ${method.title}: \`${method.id}\``,
    method.summary,
    `\`\`\`sh\noddsmith odds ${method.id} ${example.join(' ')}\n\`\`\``,
    ownRows.length > 0 &&
      table(
        ['Parameter', ...PARAMETER_COLUMNS],
        ownRows.map((row) => [row]),
      ),
    sharedNames.length > 0 &&
      `It takes these [parameters in common](#parameters-in-common): ${sharedNames.map((name) => `\`${name}\``).join(', ')}.`,
    `That example’s outcomes, with successes in bold: ${outcomes.join(', ')}.${method.amounts?.length ? ` Its amounts: ${method.amounts.join(', ')}.` : ''}`,
    bullets(ruleLines(method).filter((rule) => !sharedRules.has(rule))),
  ];
}

function sheetSection({ sheet, methods }) {
  return [
    '## Characters',
    bullets(ruleLines(sheet).filter((rule) => !methods.flatMap(ruleLines).includes(rule))),
    table(['Trait', ...PARAMETER_COLUMNS], parameterRows(sheet.traits)),
    table(['Training', ...PARAMETER_COLUMNS], parameterRows(sheet.training)),
    table(
      ['Skill', 'Group', sheet.base.label],
      sheet.skills.map(({ name, group, base }) => [name, group, `\`${base}\``]),
    ),
  ];
}

const ladderSection = ({ check }) => [
  '## Ladders',
  'These put the game on one chart with others. They are our judgement, and can be edited in the Compare view.',
  ...(['skill', 'difficulty'] as const).flatMap((kind) =>
    check[kind]
      ? [
          table(RUNGS[kind].map(spellOut), [
            check[kind].ladder.map((setting) => describeParams(check, setting)),
          ]),
        ]
      : [],
  ),
];

const fileSections = ({ file: { leavesOut, sources } }: any) => [
  ...(leavesOut ? ['## Its copy', 'The file that it offers to copy leaves out:', bullets(leavesOut)] : []),
  ...(sources ? ['## Sources', bullets(sources)] : []),
];

const page = (blocks) =>
  `<!-- Written by \`npm run docs\` from src/systems. -->\n\n${blocks.filter(Boolean).join('\n\n')}\n`;

test.each(systems)('the page for $id is current, and states each rule once', async (system) => {
  const text = page([
    `# ${system.title}`,
    `${system.credit} Oddsmith is unofficial. [The index](README.md) explains the marks on the rules.`,
    ...commonRules(system),
    ...system.methods.flatMap(methodSection),
    ...commonParameters(system),
    ...(system.sheet ? sheetSection(system) : []),
    ...ladderSection(system),
    ...fileSections(system),
  ]);
  await expect(text).toMatchFileSnapshot(`../../docs/games/${system.id}.md`);
  for (const rule of [...system.methods, system.sheet ?? { rules: [] }].flatMap(ruleLines))
    expect(text.split(`- ${rule}\n`), rule).toHaveLength(2);
});

test('docs/games/README.md is current', async () => {
  const rows = (listed) => listed.map(({ id, title, credit }) => [`[${title}](${id}.md)`, credit]);
  await expect(
    page([
      '# Games',
      'Oddsmith is unofficial. Each game belongs to its authors, and these pages describe its mechanics in our own words.',
      table(['Game', 'Credit'], rows(games)),
      'Yardsticks are well-known mechanics to measure against.',
      table(['Yardstick', 'Credit'], rows(yardsticks)),
      'The shelf holds more games, each written as a file that you can copy and change.',
      table(['Game', 'Credit'], rows(shelf)),
      '## Where a rule comes from',
      table(
        ['Mark', 'The rule is'],
        Object.values(SOURCES).map(({ label, meaning }) => [label, meaning]),
      ),
    ]),
  ).toMatchFileSnapshot('../../docs/games/README.md');
});

test.each(['yardsticks/pbta.yaml', 'ffrpg/check.ts'])('the walk-through quotes %s as it is', (path) => {
  const source = readFileSync(`src/systems/${path}`, 'utf8');
  expect(readFileSync('docs/adding-a-system.md', 'utf8')).toContain(source);
});

test.each(games.map((game) => [game.id, game.sheet!.sampleParty] as const))(
  'public/parties/%s.csv is current',
  async (id, { headings, rows }) => {
    const lines = [['Name', ...headings], ...Object.entries(rows).map(([name, values]) => [name, ...values])];
    await expect(lines.map((cells) => `${cells.join()}\n`).join('')).toMatchFileSnapshot(
      `../../public/parties/${id}.csv`,
    );
  },
);
