// A member's luck, outside a scene.
import { expect, test } from 'vitest';
import { ask, explain, fair, odds, readGame, readParty } from '../../src/index.ts';

const game = await readGame(`
values: { skill: { min: 1, max: 8 }, target: { min: 2, max: 20, default: 8 } }
skill: { value: skill, ladder: [1, 2, 3, 5, 7] }
difficulty: { value: target, ladder: [4, 6, 8, 10, 12, 14] }
rolls:
  check:
    lines: { total: d8 + skill }
    outcomes: [{ name: Hit, when: total >= target, counts: success }, { name: Miss, counts: failure }]
    luck: [{ name: Effort, set: { total: total + d4 } }]
`);
const partyWith = (rating, ...lucks) => ({
  characters: lucks.map((luck, i) => ({ name: ['Ash', 'Bo', 'Cy'][i], skills: { Stealth: rating }, luck })),
});

test.each([
  ['a game of one’s own', game, 3, 'luck', true, [true, false, false], 'Bo has none and Cy has none'],
  ['Mythras', 'mythras', 50, 'luck', true, [true, false, false], 'Bo has none and Cy has none'],
  ['Spycraft', 'spycraft', 4, 'actionDie', 3, [2, 0, 0], 'Ash has 2, Bo has none and Cy has none'],
])('in %s, nobody spends more luck than they have', (_, system, rating, name, wanted, spent, lacking) => {
  const { best, notes, party } = fair(
    system,
    { [name]: wanted },
    { party: partyWith(rating, 2, 0, undefined) },
  );
  const alone = spent.map((luck, i) => {
    const values = { [system === 'spycraft' ? 'ranks' : 'skill']: rating, ...party.entrants[i].params };
    return odds(system, { ...values, ...best.setting, [name]: luck }).success.fraction;
  });
  expect(best.members.map(({ fraction }) => fraction)).toEqual(alone);
  expect(alone[0]).not.toBe(alone[1]);
  expect(notes).toContain(`Nobody spends more luck than they have: ${lacking}.`);
});

test('a party that lists no luck is given enough, and is told so only where luck is spent', () => {
  const party = partyWith(3, undefined, undefined);
  const { best, notes } = fair(game, { luck: true }, { party });
  expect(best.members[1].fraction).toBe(
    odds(game, { skill: 3, luck: true, ...best.setting }).success.fraction,
  );
  expect(notes).toContain('The party lists no luck, so everyone is taken to have enough.');
  expect(fair(game, {}, { party }).notes.join()).not.toContain('luck');
});

test('a team’s one roll has a point if any member has', () => {
  const chance = (given, ...lucks) =>
    fair('mythras/team', given, { party: partyWith(50, ...lucks) }).nearby.find(
      ({ label }) => label === 'Standard',
    ).fraction;
  expect(chance({ luck: true }, 0, 0)).toBe('1/2');
  expect(chance({ luck: true }, 0, 1)).toBe(odds('mythras', { skill: 50, luck: true }).success.fraction);
});

test('a column called Luck that may be either a skill or points is asked about', async () => {
  const note = 'Luck was not read as points to spend. For that, head it “Luck points”.';
  expect((await readParty('Name,Aim,Luck\nAsh,3,2\nBo,4,0', { system: game })).notes).toContain(note);
  expect((await readParty('Name,Listen,Luck\nAsh,30,55', { system: 'cthulhu' })).notes).toBeUndefined();
  const party = await readParty('Name,Aim,Luck points\nAsh,3,2', { system: game });
  expect(party).toEqual({ characters: [{ name: 'Ash', skills: { Aim: 3 }, luck: 2 }] });
  expect((await ask('party', { system: game, party })).report.blocks[1].headings).toContain('Luck points');
});

test('a game’s rules say what luck buys', () => {
  expect(explain(game).rules.at(-1).text).toBe(
    'A point of luck can buy “Effort”, by which total becomes total + d4.',
  );
});

test('where luck is what is being set, one who has none still spends none', () => {
  const { best, notes } = fair(game, { target: 9 }, { party: partyWith(3, 1, 0), by: 'luck', target: 0.99 });
  expect(best.setting).toEqual({ luck: true });
  expect(best.members.map(({ fraction }) => fraction)).toEqual(['11/16', '3/8']);
  expect(notes).toContain('Nobody spends more luck than they have: Bo has none.');
});
