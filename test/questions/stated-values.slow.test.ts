// Every figure is the answer to the question that is printed above it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ladderParameters } from '../../src/catalogue/ladders.ts';
import { without } from '../../src/method/index.ts';
import {
  balance,
  compare,
  comparisonCharts,
  convert,
  fair,
  methods,
  odds,
  table,
  writeTable,
} from '../../src/index.ts';
import { output } from '../support/cli.ts';
import { withSetting } from '../support/params.ts';

const success = (method, params) => odds(method, params).success.fraction;

const laddered = methods.filter(({ skill }) => skill);
/** A method with its example, some of whose numbers are nudged. */
const rolls = fc
  .tuple(fc.constantFrom(...laddered), fc.infiniteStream(fc.integer({ min: -2, max: 2 })))
  .map(([method, nudges]) => {
    const nudged = Object.entries(method.example).map(([name, value]) => {
      const { type, min, max } = method.parameters[name] as never as {
        type: string;
        min: number;
        max: number;
      };
      return [
        name,
        type === 'integer' ? Math.min(max, Math.max(min, Number(value) + nudges.next().value)) : value,
      ];
    });
    return { id: method.id, method, params: Object.fromEntries(nudged) };
  })
  .filter(({ id, params }) => {
    try {
      return Boolean(odds(id, params));
    } catch {
      return false;
    }
  });

describe('from the values that it states, odds gives the figures of', () => {
  const often = { numRuns: 40 };

  test('compare', () => {
    fc.assert(
      fc.property(rolls, fc.constantFrom('easy', 'hard', 'extreme'), ({ id, method, params }, difficulty) => {
        const { cells, figures } = compare([{ method: id, params }], { difficulty });
        cells.forEach((cell, i) => {
          expect(figures[i]?.fraction).toBe(cell ? success(id, cell.params) : undefined);
          // Whatever the series gave, but for the skill that it runs along, is what was rolled.
          const { [method.skill!.parameter]: _swept, ...own } = params;
          if (cell) expect(cell.params).toMatchObject(own);
        });
      }),
      often,
    );
  });

  test('convert', () => {
    fc.assert(
      fc.property(
        rolls,
        fc.constantFrom(...laddered),
        fc.boolean(),
        ({ id, method: source, params: both }, other, isCheck) => {
          const params = isCheck ? both : without(both, ladderParameters(source.difficulty));
          const needed = Object.entries(other.example).filter(
            ([name]) => ![other.skill!.parameter, other.difficulty?.parameter, other.opponent].includes(name),
          );
          const found = convert(id, params, { to: other.id, toParams: Object.fromEntries(needed) });
          const ladderOf = (method) =>
            found.converted === 'check'
              ? [{}]
              : found.rungs.length > 1
                ? method.difficulty.ladder
                : [method.difficulty?.ladder[2] ?? {}];
          found.rungs.forEach(({ from, to }, i) => {
            const own = methods.find((method) => method.id === id);
            expect(from.fraction).toBe(success(id, withSetting(found.params, ladderOf(own)[i])));
            expect(to.fraction).toBe(
              success(
                other.id,
                withSetting(withSetting(found.toParams, ladderOf(other)[i]), found.best.setting),
              ),
            );
          });
        },
      ),
      often,
    );
  });

  test('fair', () => {
    fc.assert(
      fc.property(
        rolls.filter(({ method }) => Boolean(method.opponent ?? method.difficulty)),
        fc.integer({ min: 2, max: 99 }),
        ({ id, params }, target) => {
          const found = fair(id, params, { target: target / 100 });
          for (const { setting, fraction } of found.nearby)
            expect(fraction).toBe(success(id, withSetting(found.params, setting)));
        },
      ),
      often,
    );
  });

  test('balance', () => {
    fc.assert(
      fc.property(rolls, fc.boolean(), ({ id, params }, givesValues) => {
        const { findings, measurements } = balance(id, givesValues ? params : {});
        for (const { from, to, params: held, chances } of findings) {
          expect(chances.map(({ fraction }) => fraction)).toEqual(
            [from, to].map((setting) => success(id, withSetting(held, setting))),
          );
        }
        for (const { roll, fraction } of [
          measurements.floor,
          measurements.ceiling,
          measurements.upset,
        ].filter((one) => one?.roll))
          expect(fraction).toBe(success(roll.method, roll.params));
      }),
      { numRuns: 25 },
    );
  });
});

describe('a comparison', () => {
  const caption = (series, options) => comparisonCharts(series, options)[0].slice;

  test('names no rung that its series are not on', () => {
    const own = caption([{ method: 'mythras/opposed', params: { opponent: 40 } }], { opponent: 'master' });
    expect([own.subtitle, own.columns.labels]).toEqual([
      'Standard difficulty',
      ['Mythras: Opposed roll (opponent 40)'],
    ]);
    const eased = { method: 'bfrp', params: { modifier: 20 } };
    expect(caption([eased], { difficulty: 'extreme' })).toMatchObject({
      subtitle: '',
      columns: { labels: ['BFRP (modifier +20, task taxing)'] },
    });
    expect(caption([eased, 'mythras'], { difficulty: 'extreme' }).subtitle).toBe(
      'Extreme difficulty, unless a series has its own',
    );
  });

  test('rolls against the opponents that it names', () => {
    const { figures, axes } = compare([{ method: 'ffrpg/contest', params: { opponents: [100, 40] } }]);
    expect([axes[0].labels[0], figures[2]!.fraction]).toEqual([
      'FFRPG: Contest of many (opponents 100, 40)',
      success('ffrpg/contest', { skill: 60, opponents: [100, 40] }),
    ]);
    expect(figures[2]!.probability).toBeCloseTo(0.166, 3);
  });

  test('keeps its notes and its values side by side', () => {
    const slice = caption([{ method: 'bfrp', params: { modifier: 20 } }], {
      difficulty: 'extreme',
      layout: 'side-by-side',
    });
    expect([slice.subtitle, slice.notes]).toEqual([
      'Modifier +20, task taxing',
      [expect.stringContaining('has its own modifier')],
    ]);
  });

  test('shows no flat 0% for what a contest does not tell apart', () => {
    expect(() => compare(['mythras', 'ffrpg'], { contest: true, measure: 'critical' })).toThrow(
      'none of these contests has one',
    );
    const { figures, notes } = compare(['mythras/opposed', 'mythras'], { measure: 'critical' });
    expect([figures[0], notes[0]]).toEqual([
      null,
      'Mythras: Opposed roll has no critical among its outcomes.',
    ]);
  });

  test('takes the Forgotten Futures matrix for the contest that it is', () => {
    const { figures } = compare(['forgotten-futures'], { contest: true, opponent: 'expert' });
    expect(figures.map((figure) => figure!.fraction)).toEqual(
      [2, 4, 6, 8, 10].map((skill) => success('forgotten-futures', { skill, difficulty: 8 })),
    );
  });

  test('gives series of one name a number', () => {
    expect(compare(['bfrp', 'bfrp']).axes[0].labels).toEqual(['BFRP', 'BFRP #2']);
  });
});

describe('a conversion', () => {
  test('of any method to itself changes nothing', () => {
    fc.assert(
      fc.property(rolls, ({ id, method, params }) => {
        const { parameter } = method.skill!;
        expect(convert(id, params, { to: id }).best).toMatchObject({
          setting: { [parameter]: params[parameter] },
          error: 0,
        });
      }),
      { numRuns: 60 },
    );
    expect(
      convert('mythras/opposed', { skill: 65, opponent: 90 }, { to: 'mythras/opposed' }).best.setting,
    ).toEqual({ skill: 65 });
    expect(convert('mythras', { skill: 490 }, { to: 'mythras' }).best.setting).toEqual({ skill: 490 });
  });

  test('converts the opponent too, and names whatever it holds still', () => {
    const { toParams, message } = convert(
      'mythras/opposed',
      { skill: 65, opponent: 90 },
      { to: 'spycraft/opposed' },
    );
    // As a character's 90 does.
    expect(toParams.opponentRanks).toBe(12);
    expect(
      convert('ffrpg/opposed', { skill: 60, opponent: 70 }, { to: 'mythras/opposed' }).toParams.opponent,
    ).toBe(convert('ffrpg', { skill: 70 }, { to: 'mythras' }).best.setting.skill);
    expect(message).toContain(`opponent’s ranks ${String(toParams.opponentRanks)}`);
    expect(output('convert mythras skill=65 --to spycraft --with attribute=18')).toMatch(
      /^Ranks 4 with attribute 18\n/,
    );
  });
});

describe('a balance report', () => {
  test('looks at every rung', () => {
    expect(balance('savage').findings).toContainEqual(
      expect.objectContaining({
        kind: 'reversal',
        from: { die: 4 },
        to: { die: 6 },
        message: expect.stringMatching(/^At hard difficulty/),
      }),
    );
  });

  test('says that a chance stops rising only if it does', () => {
    const { findings, measurements } = balance('d20/degrees');
    expect([measurements.ceiling!.text, findings.map(({ message }) => message)]).toEqual([
      '100%',
      ['From bonus +13 to bonus +20, the chance stays at 95%.'],
    ]);
  });
});

describe('an export', () => {
  const mechanic = {
    id: 'mechanic/1',
    name: 'Aces',
    program: 'set "explode depth" to 1 output [explode d6] + BONUS',
    sliders: { BONUS: { min: 0, max: 5, value: 2 } },
    bands: [{ name: 'Hit', counts: 'success' }],
  };
  const input = JSON.stringify({ version: 1, view: 'mechanic', mechanics: [mechanic] });

  test.each(['markdown', 'html', 'latex', 'svg'])(
    'as %s names the mechanic and its sliders, and carries its warning',
    (format) => {
      const text = output(`run - --format ${format}`, { input });
      for (const words of ['Aces', 'BONUS 2', 'cut short']) expect(text).toContain(words);
    },
  );

  test('as plain CSV carries a warning too', () => {
    expect(output('run - --format csv', { input })).toContain('cut short');
  });

  test('under a title of one’s own still says what is counted', async () => {
    const chart = await table(
      'mythras',
      { skill: '10..20:10' },
      { outcomes: 'critical+fumble', title: 'Drama' },
    );
    for (const format of ['markdown', 'csv', 'typst'] as const)
      expect(await writeTable(chart, format)).toContain('Chance of critical or fumble');
  });

  test('prints no deviation as a fraction, and offers nothing to edit', () => {
    expect(output('anydice - --numbers fraction', { input: 'output d6' })).toMatch(/output 1 +7\/2 +≈1\.71 /);
    for (const words of ['compare', 'convert mythras skill=65 --to bfrp'])
      expect(output(`${words} --format markdown`)).not.toContain('edit');
  });
});

test('each simulated cell of a table throws its own dice', async () => {
  const simulated = async (seed) =>
    (await table('mythras', { skill: '100..107' }, { trials: 1e5, seed })).slice.cells.map(
      ([, cell]) => cell!.fraction,
    );
  const cells = await simulated(1);
  expect(new Set(cells).size).toBeGreaterThan(6);
  expect(await simulated(1)).toEqual(cells);
  expect((await simulated(2)).filter((cell, i) => cell === cells[i + 1])).toEqual([]);
});
