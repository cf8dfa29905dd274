import { odds } from '../../src/index.ts';

export const chance = (method, params) => odds(method, params).success.fraction;

export const outcomes = (method, params) =>
  Object.fromEntries(odds(method, params).outcomes.map(({ outcome, fraction }) => [outcome, fraction]));

export const percent = (method, params, digits = 0) =>
  Number((100 * odds(method, params).success.probability).toFixed(digits));
