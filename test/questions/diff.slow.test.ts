import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ask, diff, games, odds, withHouseRule } from '../../src/index.ts';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

describe('a diff of rule options', () => {
  test('has every outcome of every method over both ladders, as odds gives it', () => {
    const { methods, changes } = diff('mythras', { criticals: 'doubles' });
    expect(methods.map(({ method }) => method)).toEqual(
      games.find(({ id }) => id === 'mythras').methods.map(({ id }) => id),
    );
    const [skills, grades] = [
      [20, 40, 60, 80, 100],
      ['very-easy', 'easy', 'standard', 'hard', 'formidable', 'herculean'],
    ];
    const fumbles = (options) =>
      skills.flatMap((skill) =>
        grades.map((grade) => odds('mythras', { skill, grade, ...options }).outcomes[3].fraction),
      );
    const { shifts } = methods[0].outcomes.find(({ outcome }) => outcome === 'fumble');
    expect(shifts.map(({ before }) => before.fraction)).toEqual(fumbles({}));
    expect(shifts.map(({ after }) => after.fraction)).toEqual(fumbles({ criticals: 'doubles' }));
    expect(changes.at(-1).amount).toBe('levels');
    const sizes = changes.slice(0, -1).map(({ change }) => Math.abs(change.probability));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test('tells the biggest change in words, and the cliffs that move', () => {
    const text = output('diff bfrp normalFrom=60').replace(/\s+/g, ' ');
    expect(text).toContain('at easy difficulty, a proficient character succeeds 50% of the time, not 100%.');
    expect(text).toMatch(/Cliff gained .*skill 59 to skill 60.* Cliff lost .*skill 49 to skill 50/);
    // 7 or less on 2d6 is 21 of 36, and 8 or less is 26.
    expect(output('diff forgotten-futures base=8 --every --format csv')).toMatch(
      /success, novice, very easy",0\.583\d*,0\.722/,
    );
  });

  test('can start from other rules, and needs a change', () => {
    expect(diff('mythras', { grades: 'scaled' }, { from: { grades: 'flat' } })).toMatchObject({
      before: { grades: 'flat' },
      after: {},
    });
    expect(refusal('diff bfrp')).toContain('simpleFrom, normalFrom or difficultFrom');
    expect(refusal('diff pbta')).toContain('no options for a house rule');
    expect(refusal('diff bfrp normalFrom=60 --outcome fumble')).toContain('no outcome called “fumble”');
  });
});

describe('what is told first', () => {
  const toldOf = async (game, changes) => (await ask('diff', { game, changes })).report;

  test.each([
    // 11 to 88 are the doubles that succeed.
    [
      'mythras',
      { criticals: 'doubles' },
      'at standard difficulty, a master rolls a critical 8% of the time, not 10%',
    ],
    [
      'mythras',
      { criticals: 'fifth' },
      'at standard difficulty, a master rolls a critical 20% of the time, not 10%',
    ],
    // No grade table touches a standard task, and the classic one changes only a herculean task.
    ['mythras', { grades: 'flat' }, 'at hard difficulty, a master succeeds 80% of the time, not 67%'],
    ['mythras', { grades: 'classic' }, 'at extreme difficulty, a master succeeds 10% of the time, not 20%'],
    ['mythras', { alwaysSucceeds: 1 }, 'at extreme difficulty, a novice succeeds 4% of the time, not 5%'],
    ['ffrpg', { alwaysFails: 96 }, 'at standard difficulty, a master succeeds 95% of the time, not 100%'],
  ])(
    'under %s with %j is the main check, at the most ordinary task that moves',
    async (game, changes, claim) => {
      expect((await toldOf(game, changes)).gist).toBe(`Skill check: ${claim}.`);
    },
  );

  test('goes on to the other outcomes, and to where the first moves most', async () => {
    expect((await toldOf('mythras', { criticals: 'doubles' })).notes.slice(1, 3)).toEqual([
      // 22 to 99, and 00.
      'Skill check: at standard difficulty, a novice fumbles 9% of the time, not 2%.',
      'Skill check: at very easy difficulty, a master rolls a critical 8% of the time, not 20%.',
    ]);
  });

  test('says so where a rule helps some and hinders others, and has no steps of rounding', async () => {
    const { notes, diff: found } = await toldOf('mythras', { grades: 'flat' });
    expect(notes[1]).toBe(
      'Skill check: at easy difficulty, a proficient character succeeds 80% of the time, not 90%.',
    );
    expect([...found.gained, ...found.lost]).toEqual([]);
  });

  test('is another method only where the main check does not move, which is said', () => {
    const text = output('diff ffrpg equalHelp=20');
    expect(text).toMatch(/\n\nGroupwork .*at standard difficulty/);
    expect(text).toContain('Skill check: nothing moves on the ladders.');
  });

  test('is a roll off the ladders, where no rung moves', async () => {
    // 16 to 20 reach the DC, but under the cap of 15 only a threat does.
    expect((await toldOf('spycraft', { caps: false })).gist).toBe(
      'Skill check, off the ladders only: with ranks 0, DC 16, a character succeeds 25% of the time, not 5%.',
    );
  });

  test('is also what is charted, unless another outcome is named', async () => {
    const titleOf = async (values) =>
      (await ask('diff', { game: 'mythras', changes: { criticals: 'doubles' }, ...values })).report.charts[0]
        .slice.title;
    expect(await titleOf({})).toBe('Critical: the change');
    expect(await titleOf({ method: 'differential', outcome: '-1' })).toBe('1 level down: the change');
  });
});

const scratch = scratchFolder();

describe('a diff of two games', () => {
  const lanterns = {
    name: 'Lanterns',
    program: 'd20 + SKILL + BONUS - DC',
    notation: 'plain',
    sliders: { BONUS: { min: 0, max: 5, value: 0 } },
    bands: [
      { name: 'Blaze', from: 10, counts: 'critical' },
      { name: 'Glow', from: 0, counts: 'success' },
      { name: 'Dark', counts: 'failure' },
    ],
    skill: { variable: 'SKILL', ladder: [0, 2, 4, 6, 8] },
    difficulty: { variable: 'DC', ladder: [5, 10, 15, 20, 25, 30] },
  };
  const copy = (changes) => ({ ...lanterns, id: 'mechanic/2', name: 'Copy', ...changes });
  /** Each outcome of the main check, before and after, for a proficient character at a standard task. */
  const inTheMiddle = ({ methods }) =>
    Object.fromEntries(
      methods[0].outcomes.map(({ label, shifts }) => {
        const { before, after } = shifts.find(
          ({ skill = 'proficient', difficulty = 'standard' }) =>
            skill === 'proficient' && difficulty === 'standard',
        );
        return [label, [before.probability, after.probability]];
      }),
    );

  test('pairs the main checks, each on its own ladders, and other methods by the ends of their ids', () => {
    const { methods, notes } = diff('mythras', 'spycraft');
    expect(methods.map(({ method }) => method)).toEqual(['mythras/check', 'mythras/opposed']);
    expect(
      methods[0].outcomes[0].shifts.find((one) => one.skill === 'novice' && one.difficulty === 'hard'),
    ).toMatchObject({
      // Two thirds of 20, rounded up; and 19 or 20, with 1 rank against DC 20.
      before: { fraction: '7/50' },
      after: { fraction: '1/10' },
      change: { fraction: '-1/25' },
    });
    expect(notes.join(' ')).toMatch(
      /Only Mythras has .*“Differential roll”.*Only Spycraft 2.0 has .*“Complex task”/,
    );
  });

  test('pairs outcomes whatever their case, and counts one that a side lacks as 0', () => {
    const bands = [
      { name: 'GLOW', from: 0, counts: 'success' },
      { name: 'Flicker', from: -2, counts: 'partial' },
      { name: 'dark', counts: 'failure' },
    ];
    const found = diff(lanterns, copy({ bands }));
    expect(inTheMiddle(found)).toEqual({
      'Any success': [0.5, 0.6],
      Blaze: [0, 0],
      Glow: [0.5, 0.5],
      Dark: [0.5, 0.4],
      Flicker: [0, 0.1],
      'Mean result': [-0.5, -0.5],
    });
    // A master rolls 17 or more.
    expect(found.highlights.map(({ message }) => message)).toContain(
      'At standard difficulty, a master gets “Blaze” 0% of the time, not 20%.',
    );
    expect(found.notes).toContain('In Copy, “Blaze” cannot come up: that counts as 0%.');
  });

  test('pairs an outcome by its label too', () => {
    const bands = [
      { name: 'strong HIT', from: 0, counts: 'success' },
      { name: 'Miss', counts: 'failure' },
    ];
    expect(inTheMiddle(diff('pbta', copy({ bands })))['Strong hit']).toEqual([10 / 36, 0.5]);
  });

  test('shows an outcome that keeps its name and stops being a success', () => {
    const bands = lanterns.bands.with(1, { name: 'Glow', from: 0, counts: 'failure' });
    expect(inTheMiddle(diff(lanterns, copy({ bands })))['Any success']).toEqual([0.5, 0]);
  });

  test('shows another default, and another ladder', () => {
    const helped = diff(lanterns, copy({ sliders: { BONUS: { min: 0, max: 5, value: 2 } } }));
    expect(helped.highlights[0].message).toBe(
      'At standard difficulty, a proficient character succeeds 60% of the time, not 50%.',
    );
    expect(helped.notes).toEqual(['Off the ladders, BONUS 0 becomes BONUS 2.']);
    const steeper = diff(lanterns, copy({ skill: { variable: 'SKILL', ladder: [0, 2, 4, 6, 10] } }));
    expect(steeper.highlights[0].message).toBe(
      'At standard difficulty, a master succeeds 80% of the time, not 70%.',
    );
  });

  test('holds a ladder that only one side has at its middle', () => {
    const sliders = { ...lanterns.sliders, SKILL: { min: 0, max: 9, value: 1 } };
    const { highlights, notes } = diff(lanterns, copy({ skill: undefined, sliders }));
    expect(highlights[0].message).toBe(
      'At standard difficulty, a character succeeds 35% of the time, not 50%.',
    );
    expect(notes).toEqual([
      'Only Lanterns has a skill ladder, which is held at proficient.',
      'Only Lanterns has “Opposed roll”.',
    ]);
  });

  test.each([false, true])('answers that nothing moves, with every: %s', async (every) => {
    const { result, report } = await ask('diff', { game: lanterns, other: { ...lanterns }, every });
    expect(result).toMatchObject({ highlights: [], changes: [], notes: [] });
    expect(report.gist).toMatch(/^Nothing moves/);
  });

  test('takes a game under a house rule, or rule options for either side', () => {
    const { changes } = diff('bfrp', { normalFrom: 60 });
    expect(diff('bfrp', withHouseRule('bfrp', { options: { normalFrom: 60 } })).changes).toEqual(changes);
    expect(json('diff bfrp bfrp normalFrom = 60').changes).toEqual(changes);
    expect(json('diff bfrp normalFrom = 60').changes).toEqual(changes);
    expect(json('diff bfrp bfrp normalFrom=60 --from normalFrom=60').changes).toEqual([]);
  });

  test('is the same on the command line', () => {
    const study = join(scratch, 'study.json');
    const mechanics = [{ ...lanterns, id: 'mechanic/1' }, copy({ program: 'd20 + SKILL + BONUS - DC + 1' })];
    writeFileSync(study, JSON.stringify({ version: 1, mechanics }));
    expect(json(['diff', `${study}#Lanterns`, `${study}#Copy`])).toEqual(diff(mechanics[0], mechanics[1]));
    expect(refusal('diff mythras spycarft')).toContain('Did you mean spycraft?');
  });
});

describe('a diff of two games’ files', () => {
  const hitOrMiss = [
    { name: 'Hit', when: 'swing >= armour', counts: 'success' },
    { name: 'Miss', counts: 'failure' },
  ];
  const draft = ({ armour = 11, damage = 'd6', amount = 'harm', fall = 'd6' } = {}) => ({
    name: 'Duel',
    values: { might: { min: 0, max: 9 }, armour: { min: 1, max: 20, default: armour } },
    skill: { value: 'might', ladder: [0, 1, 2, 3, 4] },
    rolls: {
      attack: {
        lines: { swing: 'd20 + might', [amount]: `if swing >= armour then ${damage} else 0` },
        outcomes: hitOrMiss,
        amounts: [amount],
      },
      trap: { lines: { swing: 'd20', fall }, outcomes: hitOrMiss, amounts: ['fall'] },
    },
  });
  const messagesOf = (changes) => diff(draft(), draft(changes)).highlights.map(({ message }) => message);

  test('tells the change in the mean of each amount that both have', () => {
    // A master hits 14 times in 20.
    expect(messagesOf({ damage: 'd8', amount: 'Harm', fall: 'd12' })).toEqual([
      'A master’s mean harm is 3.15, not 2.45.',
      'A character’s mean fall is 6.50, not 3.50.',
    ]);
    expect(messagesOf({ damage: 'd8', amount: 'wounds' })).toEqual([]);
  });

  test('tells what another default does to the chances first, and then to the means', () => {
    expect(messagesOf({ armour: 13 })).toEqual([
      'A proficient character gets “Hit” 50% of the time, not 60%.',
      'A proficient character’s mean harm is 1.75, not 2.10.',
      'A character gets “Hit” 40% of the time, not 50%.',
    ]);
  });

  test('charts a mean as a number, apart from the chances', async () => {
    const chartsOf = async (values) =>
      (await ask('diff', { game: draft(), other: draft({ armour: 13 }), ...values })).report.charts.map(
        ({ slice }) => slice,
      );
    const [change] = await chartsOf({ outcome: 'harm' });
    expect([change.title, change.unit, change.cells[0][0].fraction]).toEqual([
      'Mean harm: the change',
      'number',
      '-7/20',
    ]);
    expect((await chartsOf({ every: true })).map(({ unit, cells }) => [unit, cells.length])).toEqual([
      ['chance', 12],
      ['number', 5],
    ]);
  });
});
