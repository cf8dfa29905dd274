import { expect, test } from 'vitest';
import { ask, methods } from '../../src/index.ts';

/** An offer carries its roll's values as they were given, and is not drawn. */
const shown = ({ gist, blocks }) =>
  JSON.stringify([gist, blocks], (key, value) => (key === 'action' ? undefined : value));

test.each(methods.map((method) => [method.id, method] as const))(
  'setting a value of %s to the one that was used changes nothing in its balance report',
  async (id, { parameters }) => {
    const { report } = await ask('balance', { method: id, everyRung: true });
    const used = Object.entries(parameters)
      .map(([name, parameter]) => [name, report.used.params.params[name] ?? parameter.default])
      .filter(([, value]) => value !== undefined);
    for (const given of [...used.map((entry) => [entry]), used]) {
      const params = Object.fromEntries(given);
      const again = await ask('balance', { method: id, params, everyRung: true });
      expect(shown(again.report), JSON.stringify(params)).toBe(shown(report));
    }
  },
  60_000,
);
