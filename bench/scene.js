import { execFileSync } from 'node:child_process';
import { ask, odds, scene, simulate } from '../dist/index.js';
import { chase, duel, duelLoop, heist, heistLoop, sixAgainstEight, tugOfWar } from './large-scenes.js';
import { milliseconds, report } from './measure.js';
import { usualScene } from './usual-scene.js';

async function quickest(work) {
  const times = [];
  for (let run = 0; run < 3; run++) times.push(await milliseconds(work));
  return Math.min(...times);
}

const byHand = [];
for (const { name, definition, loop } of [
  { name: 'A heist of six members', definition: heist(6), loop: () => heistLoop(6) },
  { name: 'A duel of 250 hit points', definition: duel, loop: duelLoop },
]) {
  const solve = () => odds(definition, { exact: false }).success.probability;
  if (Math.abs(solve() - loop()) > 1e-9) throw new Error(`${name} differs from its loop.`);
  const [ours, theirs] = [await quickest(solve), await quickest(loop)];
  byHand.push([name, ours, theirs, ours / theirs]);
}
report('Scenes, against a loop that knows only one', ['Scene', 'ms', 'The loop, ms', 'Ratio'], byHand);

/** The whole command, from a file to its text. */
const inText = (definition, root = '.') =>
  milliseconds(() =>
    execFileSync(process.execPath, [`${root}/dist/cli.js`, 'scene', '-'], {
      input: JSON.stringify(definition),
    }),
  );
const { RELEASE } = process.env;
const reports = [];
for (const [name, definition, wasPossible] of [
  ['A usual scene', usualScene, true],
  ['A chase of four runners', chase, true],
  ['A heist of five members', heist(5), true],
  ['Two tracks of ±30', tugOfWar, false],
]) {
  const [now, before] = [
    await inText(definition),
    RELEASE && wasPossible ? await inText(definition, RELEASE) : '',
  ];
  reports.push([
    name,
    await milliseconds(() => scene(definition, { exact: false })),
    now,
    before,
    before && now / before,
  ]);
}
const fight = await milliseconds(() => ask('scene', { scene: sixAgainstEight }));
reports.push(['Six against eight, simulated', fight, await inText(sixAgainstEight), '', '']);
report(
  'A scene’s whole report',
  ['Scene', 'In the library, ms', 'The command, ms', 'At commit d95f643, ms', 'Ratio'],
  reports,
);

const floats = await milliseconds(() => odds(usualScene, { exact: false }));
const rows = [
  ['Odds in floating point', floats],
  ['Exact odds', await milliseconds(() => odds(usualScene))],
  ['A million trials', await milliseconds(() => simulate(usualScene, {}, { trials: 1e6 }))],
];
report(
  'A usual scene',
  ['Work', 'ms', 'Ratio'],
  rows.map(([work, time]) => [work, time, time / floats]),
);
