// In a game with no character sheet, a member brings their own values to a roll.
import { expect, test } from 'vitest';
import { ask, fair, odds, readGame, readParty, scene } from '../../src/index.ts';
import { withChoicesRenamed, withGameValueRenamed } from '../../src/study/game-edits.ts';
import { readStudy } from '../../src/study/study.ts';

const game = await readGame(`
name: Two dice
values:
  skill: { choices: { d4: 4, d6: 6, d8: 8 } }
  body: { choices: { d4: 4, d6: 6, d8: 8 }, label: Attribute die }
  wounds: { min: 0, max: 3 }
  rested: { default: false }
  target: { min: 2, max: 16, default: 7 }
skill: { value: skill, ladder: [d4, d4, d6, d6, d8] }
difficulty: { value: target, ladder: [3, 5, 7, 9, 11, 13] }
rolls:
  check:
    lines: { total: d(skill) + d(body) - wounds + rested }
    outcomes: [{ name: Hit, when: total >= target, counts: success }, { name: Miss, counts: failure }]
  stand:
    lines: { total: d6 - wounds }
    outcomes: [{ name: Up, when: total >= 2, counts: success }, { name: Down, counts: failure }]
`);
const SHEET = 'Name;Climb;ATTRIBUTE DIE;Wounds;Rested\nAsh;d6;d8;2;yes\nBo;d8;d4;;no';
const party = await readParty(SHEET, { system: game });

test('a column that is named after a value is read as that', async () => {
  expect(party.characters).toEqual([
    { name: 'Ash', skills: { Climb: 6 }, traits: { body: 'd8', wounds: 2, rested: true } },
    { name: 'Bo', skills: { Climb: 8 }, traits: { body: 'd4', rested: false } },
  ]);
  const { report } = await ask('party', { system: game, party });
  expect(report.blocks[1]).toMatchObject({
    headings: ['Name', 'Climb', 'Attribute die', 'Wounds', 'Rested'],
    rows: [
      ['Ash', 'd6', 'd8', '2', 'yes'],
      ['Bo', 'd8', 'd4', '—', 'no'],
    ],
  });
  await expect(readParty('Name,Climb,Wounds\nAsh,d6,9', { system: game })).rejects.toThrow(/Ash.*0 to 3/);
});

test('each member rolls with their own, and the answer says so', () => {
  const { nearby, notes } = fair(game, {}, { party });
  // Ash needs 8 on d6 + d8, in 27 ways of 48; Bo needs 7 on d8 + d4, in 18 of 32.
  const { members } = nearby.find(({ setting }) => setting.target === 7);
  expect(members.map(({ fraction }) => fraction)).toEqual(['9/16', '9/16']);
  expect(notes).toContain(
    'Climb is rolled with their own values: Ash (attribute die d8, wounds 2, rested) and Bo (attribute die d4, no rested).',
  );
  expect(notes).toContain('Left blank, and so at the game’s default of wounds 0: Bo.');
});

test('a value that is set for the roll wins', () => {
  const { best, notes } = fair(game, { body: 'd6' }, { party });
  const alone = odds(game, { skill: 6, body: 'd6', wounds: 2, rested: true, ...best.setting });
  expect(best.members[0].fraction).toBe(alone.success.fraction);
  expect(notes).toContain('Everyone rolls with attribute die d6, in place of their own.');
});

test('a scene uses them, on a skill or on none', () => {
  const chance = (step) =>
    scene({ game, spend: 'never', steps: [{ name: 'Try', ...step }] }, { party }).success.fraction;
  expect(chance({ skill: 'Climb', who: 'Ash', params: { target: 11 } })).toBe('1/8');
  expect(chance({ method: 'stand', who: 'each', need: 'all' })).toBe('5/12');
});

test('one that was entered as a skill is said not to set the value', () => {
  const characters = [{ name: 'Ash', skills: { Stealth: 5, Hunger: 4 } }];
  const note = expect.stringContaining('Hunger was entered as a skill');
  expect(fair('vampire', {}, { party: { characters }, skill: 'Stealth' }).notes).toContainEqual(note);
  const steps = [{ name: 'Creep', skill: 'Stealth' }];
  expect(scene({ game: 'vampire', party: characters, steps }).notes).toContainEqual(note);
});

const own = { ...game, id: 'game/1' };
const saved = {
  id: 'a',
  name: 'Friday',
  game: own.id,
  characters: party.characters,
  skills: ['Climb', 'body'],
};

test('a party follows a renamed value, and a renamed choice', () => {
  const study = readStudy({ version: 2, games: [own], parties: [saved] });
  const [renamed] = withGameValueRenamed(study, own, 'body', 'might').parties;
  expect([renamed.skills, renamed.characters[0].traits.might]).toEqual([['Climb', 'might'], 'd8']);
  const values = { ...own.values, body: { choices: { d4: 4, d6: 6, big: 8 } } };
  const [chosen] = withChoicesRenamed(study, { ...own, values }, 'body', new Map([['d8', 'big']])).parties;
  expect(chosen.characters.map(({ traits }) => traits.body)).toEqual(['big', 'd4']);
});

test('a party is kept whole when its game no longer allows a value, which is refused when it is rolled', () => {
  const stricter = { ...own, values: { ...own.values, wounds: { min: 0, max: 1 } } };
  const [kept] = readStudy({ version: 2, games: [stricter], parties: [saved] }).parties;
  expect(kept.characters[0].traits.wounds).toBe(2);
  expect(() => fair(stricter, {}, { party: kept })).toThrow(/^Ash: wounds/);
});

test.each([
  ['demon-lord', 'Defense'],
  ['cthulhu', 'Push'],
  ['d20', 'Roll'],
])('in %s, %s belongs to the task, and is nobody’s own', async (system, heading) => {
  const { characters } = await readParty(`Name,Attack,${heading}\nAsh,2,5`, { system });
  expect(characters[0].traits).toBeUndefined();
});

test('a rating that can be below 0 may be written with a plus sign', async () => {
  const system = {
    ...game,
    values: { ...game.values, skill: { min: -2, max: 8 } },
    skill: { value: 'skill', ladder: [0, 1, 2, 3, 4] },
  };
  const { characters } = await readParty('Name,Fighting\nAsh,+2\nBo,-1', { system });
  expect(characters.map(({ skills }) => skills.Fighting)).toEqual([2, -1]);
});

test('a contest refuses a member’s value that the opponent would share, until each side has its own', () => {
  const contestWith = (listed) => ({ ...game, contest: { by: ['total'], own: listed } });
  const hurt = { characters: [{ name: 'Ash', skills: { Climb: 6 }, traits: { wounds: 2, body: 'd4' } }] };
  const inFair = (listed, given = {}) =>
    fair({ game: contestWith(listed), method: 'opposed' }, given, { party: hurt });
  const inScene = (listed, step) =>
    scene({
      game: contestWith(listed),
      party: hurt.characters,
      steps: [{ name: 'Try', method: 'opposed', who: 'Ash', ...step }],
    });
  const refusal = /Ash: In this contest both sides share wounds/;
  expect(() => inFair([])).toThrow(refusal);
  expect(() => inScene([], { skill: 'Climb' })).toThrow(refusal);
  expect(() => inScene([], { params: { skill: 'd6' } })).toThrow(refusal);
  expect(inFair([], { wounds: 1 }).notes).toContain('Everyone rolls with wounds 1, in place of their own.');
  expect(inScene(['wounds'], { skill: 'Climb' }).success.fraction).toBe(
    odds({ game: contestWith(['wounds']), method: 'opposed' }, { skill: 'd6', wounds: 2 }).success.fraction,
  );
});

test('where no skill is found, every column that held none is named', async () => {
  await expect(readParty('Name,Sword,Fate\nAsh,B5,2\nBo,B3,0', { system: 'shadowrun' })).rejects.toThrow(
    'No skill was found. Nothing under “Sword” was read as a rating. Under “Fate”:',
  );
});
