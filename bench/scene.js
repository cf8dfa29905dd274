import { odds, scene, simulate } from '../dist/index.js';
import { milliseconds, report } from './measure.js';
import { usualScene } from './usual-scene.js';

const exact = await milliseconds(() => odds(usualScene));
const rows = [
  ['Exact odds', exact],
  ['Exact odds, with the whole report', await milliseconds(() => scene(usualScene))],
  ['Exact odds, with no luck spent', await milliseconds(() => odds(usualScene, { spend: 'never' }))],
  ['A million trials', await milliseconds(() => simulate(usualScene, {}, { trials: 1e6 }))],
];
report(
  'A usual scene',
  ['Work', 'ms', 'Ratio to the exact odds'],
  rows.map(([work, time]) => [work, time, time / exact]),
);
