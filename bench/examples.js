// Times every command in the manual and every scene template, at its own size and at ten times that.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { games } from '../dist/index.js';
import { median, milliseconds, report } from './measure.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith-'));
const CLI = resolve('dist/cli.js');

async function timed(command) {
  let status;
  const line = command.replace(/^(npx )?oddsmith/, `node "${CLI}"`);
  const ms = await milliseconds(() => ({ status } = spawnSync(line, { cwd, shell: true, stdio: 'ignore' })));
  return { command, ms, isRefused: status !== 0 };
}

function largeParty(members, skills) {
  const names = ['Stealth', 'Inquiry', ...Array.from({ length: skills - 2 }, (_, i) => `Lore ${i + 1}`)];
  const rows = Array.from({ length: members }, (_, i) => [
    `Hero ${i + 1}`,
    ...names.map((_name, j) => 21 + ((7 * i + 13 * j) % 70)),
  ]);
  const file = `party-${members}.csv`;
  writeFileSync(join(cwd, file), [['Name', ...names], ...rows].map((row) => row.join()).join('\n'));
  return file;
}

/** What makes a command bigger. The first that changes it is used, and one that none changes has no size. */
const TENFOLD = [
  [/(?<=--trials )\S+/, (trials) => String(10 * trials)],
  [/(?<=--precision )[\d.]+/, (reach) => (reach / Math.sqrt(10)).toFixed(4)],
  [/(?<=(mythras|ffrpg).* --party )\S+/, () => largeParty(40, 10)],
  [/(?<=\.\.\d+:)\d+/, (step) => String(Math.ceil(step / 10))],
  [/(?<=oddsmith dice .*)\b(\d*)d(?=\d)/g, (_, count) => `${10 * (count || 1)}d`],
  [/(?<=compare )[^-].*?(?= --|$)/, (series) => Array(10).fill(series).join(' ')],
];

const tenfold = (command) =>
  TENFOLD.map(([pattern, larger]) => command.replace(pattern, larger)).find((one) => one !== command);

const manual = [];
const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
for (const page of pages) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(sh|console|yaml(?=\n# ))\n(.*?)\n```/gms);
  for (const [, language, code] of blocks) {
    const lines = code.split('\n');
    if (language === 'yaml') writeFileSync(join(cwd, lines[0].slice(2)), code);
    const pattern = { sh: /^(?!#|npm )(.+)/, console: /^\$ (.+)/ }[language];
    for (const command of pattern ? lines.flatMap((line) => pattern.exec(line)?.[1] ?? []) : []) {
      const own = await timed(command);
      if (command.includes('oddsmith'))
        manual.push([own, tenfold(command) && (await timed(tenfold(command)))]);
    }
  }
}

const vite = await createServer({ server: { middlewareMode: true, watch: null }, logLevel: 'silent' });
const { TEMPLATES, fromTemplate } = await vite.ssrLoadModule('/src/questions/scene/templates.ts');
const { samplePartyFor } = await vite.ssrLoadModule('/src/questions/party/options.ts');
const { findSystem } = await vite.ssrLoadModule('/src/catalogue/catalogue.ts');
await vite.close();

const LENGTHS = ['start', 'min', 'max', 'hitPoints'];
const templates = [];
for (const { id: game } of games) {
  const party = samplePartyFor(findSystem(game));
  for (const [name, template] of Object.entries(TEMPLATES)) {
    const scene = fromTemplate(template, findSystem(game), party);
    const study = {
      version: 2,
      view: 'scene',
      scenes: [{ ...scene, id: 'a', partyId: 'b' }],
      parties: [{ ...party, id: 'b' }],
    };
    const times = [];
    for (const factor of [1, 10]) {
      const text = JSON.stringify(study, (key, value) => (LENGTHS.includes(key) ? factor * value : value));
      writeFileSync(join(cwd, 'study.json'), text);
      times.push({ ...(await timed('oddsmith run study.json')), command: `${name}, ${game}` });
    }
    templates.push(times);
  }
}

const atLimits = [
  'oddsmith fit --like mythras',
  ...['convert mythras --to spycraft', 'fair mythras --skill Stealth'].map(
    (words) => `oddsmith ${words} --party ${largeParty(200, 500)}`,
  ),
];
const others = [];
for (const command of atLimits) others.push(await timed(command));
rmSync(cwd, { recursive: true });

function summary(name, runs) {
  const times = runs.map(({ ms }) => ms);
  const count = (test) => runs.filter(test).length;
  return [
    name,
    runs.length,
    median(times),
    Math.max(...times),
    count(({ ms }) => ms > 1000),
    count(({ isRefused }) => isRefused),
  ];
}

const sized = (pairs, size) => pairs.flatMap((pair) => pair[size] ?? []);
const groups = {
  'The manual': sized(manual, 0),
  'The manual, tenfold': sized(manual, 1),
  Templates: sized(templates, 0),
  'Templates, tenfold': sized(templates, 1),
};
report(
  'Examples',
  ['Commands', 'How many', 'Median, ms', 'Slowest, ms', 'Over a second', 'Refused'],
  Object.entries(groups).map(([name, runs]) => summary(name, runs)),
);
report(
  'Other commands',
  ['Command', 'ms'],
  others.map(({ command, ms, isRefused }) => [`\`${command}\``, isRefused ? 'Refused' : ms]),
);
report(
  'Examples that are slow or refused',
  ['Among', 'Command', 'ms'],
  Object.entries(groups).flatMap(([name, runs]) =>
    runs
      .filter(({ ms, isRefused }) => ms > 1000 || isRefused)
      .map(({ command, ms, isRefused }) => [name, `${command}${isRefused ? ' (refused)' : ''}`, ms]),
  ),
);
