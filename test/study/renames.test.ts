// A new name inside a game or a party reaches documents, fights, and the addresses that Back returns to.
import { expect, test } from 'vitest';
import { lastFiguresOf, movedSince } from '../../src/documents/moved.ts';
import { ask, explain, odds, readGame } from '../../src/index.ts';
import { deleted, saved, withGameCopied, withSkillRenamed } from '../../src/study/edit.ts';
import {
  withChoicesRenamed,
  withGameLineRenamed,
  withGameValueRenamed,
  withOutcomeRenamed,
} from '../../src/study/game-edits.ts';
import { NO_HISTORY, redone, undone, withStep } from '../../src/study/history.ts';
import { turnedTo } from '../../src/study/in-force.ts';
import { fromLink, toFragment } from '../../src/study/link.ts';
import { readStudy } from '../../src/study/study.ts';
import { viewPart, withPastViewOf } from '../../src/study/view-part.ts';
import { block, made } from '../support/documents.ts';

const game = {
  ...(await readGame(`
name: Rings
values:
  skill: { min: 0, max: 5, default: 2 }
  trait: { min: 1, max: 5, default: 3 }
  task: { choices: { easy: 6, fair: 9, hard: 12 }, default: fair }
skill: { value: skill, ladder: [0, 1, 2, 3, 5] }
difficulty: { value: task, ladder: [easy, easy, fair, hard, hard, hard] }
rolls:
  check:
    lines: { total: d8 + skill + trait }
    outcomes: [{ name: Hit, when: total >= task, counts: success }, { name: Miss, counts: failure }]
  stand:
    lines: { total: d6 + trait }
    outcomes: [{ name: Hit, when: total >= 6, counts: success }, { name: Miss, counts: failure }]
`)),
  id: 'game/1',
};
const party = {
  id: 'party',
  name: 'Friday',
  game: game.id,
  characters: [{ name: 'Ash', skills: { Climb: 1, Stealth: 4 }, traits: { trait: 5 } }],
};
const COMMANDS = [
  'table study.json#Rings trait=1..3 skill=trait+1 task=hard --outcomes Hit,Miss --title "trait=Hit"',
  'compare study.json#Rings trait=4 traveller modifier=1 study.json#Rings task=easy label=trait',
  'curve study.json#Rings --along trait',
  'table study.json#Rings trait="1, 2" skill="trait + 1" task=fair..hard --outcomes="Hit,Miss"',
  'table study.json#Rings trait=1..2 --outcomes all',
  'table study.json#Rings/stand trait=1..2 --outcomes Hit',
  'convert mythras skill=50 --to study.json#Rings --with trait=2',
  'fair study.json#Rings --party study.json#Friday --skill Stealth',
];
const text = `${COMMANDS.map(block).join('\n')}\nA trait: \`oddsmith odds study.json#Rings trait=2 --cell Hit Chance\`.\n`;
const fight = { foes: [{ name: 'Ogre', defence: 'hard', params: { trait: 4 } }] };
const start = readStudy({
  version: 2,
  view: 'difficulty',
  games: [game],
  parties: [party],
  scenes: [{ id: 'scene', game: game.id, partyId: party.id, fight }],
  documents: [{ id: 'book', name: 'Book', text }],
  difficulty: { method: game.id, forParty: true, skill: 'Stealth', params: { trait: 2 } },
});

const harder = {
  ...game,
  values: { ...game.values, task: { choices: { easy: 6, fair: 9, grim: 12 }, default: 'fair' } },
};
const RENAMES = {
  value: (study) => withGameValueRenamed(study, game, 'trait', 'ring'),
  choice: (study) => withChoicesRenamed(study, harder, 'task', new Map([['hard', 'grim']])),
  outcome: (study) => withOutcomeRenamed(study, game, 'check', 0, 'Clean hit'),
  'name with a comma, twice': (study) => {
    const once = withOutcomeRenamed(study, game, 'check', 0, 'Yes, and');
    return withOutcomeRenamed(once, once.games[0], 'check', 0, '10+ hit');
  },
  skill: (study) => withSkillRenamed(study, undefined, study.parties[0], 'Stealth', 'Move quietly'),
};

async function figuresIn(study) {
  const { fillings, faults } = await made(study.documents[0].text + block('scene study.json#1'), study);
  expect(faults).toEqual([]);
  return JSON.stringify(fillings).match(/"fraction":"[^"]*"/g);
}

test.each(Object.entries(RENAMES))(
  'a document and a fight keep their figures when a %s is renamed',
  async (_, rename) => {
    const after = rename(start);
    expect(after.documents[0].text).not.toBe(text);
    expect(await figuresIn(after)).toEqual(await figuresIn(start));
  },
);

test('titles, labels and prose are left alone', () => {
  const renamed = RENAMES.outcome(RENAMES.value(start)).documents[0].text;
  for (const kept of ['--title "trait=Hit"', 'label=trait', 'A trait: ']) expect(renamed).toContain(kept);
  expect(renamed).toContain('ring=1..3 skill=ring+1 task=hard --outcomes "Clean hit,Miss"');
});

const addressOf = (study) => fromLink(toFragment(viewPart(study)));

test.each([
  ['value', { params: { ring: 2 }, skill: 'Stealth' }],
  ['skill', { params: { trait: 2 }, skill: 'Move quietly' }],
])('Back keeps what was set for a %s that has since been renamed', (kind, settings) => {
  const after = RENAMES[kind](turnedTo(start, 'party'));
  expect(withPastViewOf(after, addressOf(start))).toMatchObject({ view: 'difficulty', difficulty: settings });
});

test('Back still takes a setting back after the party has changed', () => {
  const characters = [{ ...start.parties[0].characters[0], skills: { Climb: 1, Stealth: 2 } }];
  const later = {
    ...start,
    parties: [{ ...party, characters }],
    difficulty: { ...start.difficulty, target: 0.3 },
  };
  expect(withPastViewOf(later, addressOf(start)).difficulty.target).toBe(0.65);
});

test('a foe attacks with its own values, and an export says what each fighter has', async () => {
  const { report } = await ask('scene', { scene: { game, fight }, party });
  const used = Object.values(report.used).map(({ params }) => params.trait);
  expect(used).toEqual([5, 4]);
  expect(report.notes).toContain('Ogre: 10 hit points; attack 2, trait 4; damage d6; to be hit, hard.');
  const refused = { foes: [{ name: 'Ogre', params: { skill: 4 } }] };
  expect(() => odds({ game, party: party.characters, fight: refused })).toThrow(
    'The fight sets skill itself',
  );
});

test('a converted fight has a member’s own values in their attack', async () => {
  const attackWith = async (trait) => {
    const scene = {
      game,
      party: [{ name: 'Ash', traits: { trait } }],
      fight: { ...fight, members: [{ name: 'Ash', attack: 2 }] },
    };
    const { result } = await ask('convert', { method: game, to: 'mythras', scene });
    return result.scene.fight.members[0].attack;
  };
  expect(await attackWith(1)).toBeLessThan(await attackWith(5));
});

test('a document’s scene passes over a member’s value that the game has lost, as the page does', async () => {
  const characters = [{ ...party.characters[0], traits: { trait: 5, gone: 2 } }];
  expect(await figuresIn(readStudy({ ...start, parties: [{ ...party, characters }] }))).toEqual(
    await figuresIn(start),
  );
});

test('a copy of one’s own game keeps its words', () => {
  const rules = [{ source: 'ruling', text: 'Ties go to the player.' }];
  const worded = { ...game, rolls: { check: { ...game.rolls.check, rules } } };
  expect(withGameCopied({ ...start, games: [worded] }, game.id).games.at(-1).rolls.check.rules).toEqual(
    rules,
  );
});

test('a caption states a default that a reader could not guess', async () => {
  const { report } = await ask('table', { method: game, terms: { skill: '0..2' } });
  expect(report.charts[0].slice.subtitle).toBe('Rings: Check · Trait 3, task fair');
});

test('a game with no rules in words has its lines for rules, and so does a copy, which may be changed', () => {
  expect(explain(game).rules.map((rule) => rule.text)).toEqual([
    'In this roll, total is d8 + skill + trait.',
    'Its outcome is Hit when total >= task; otherwise Miss.',
    'For task, easy is 6, fair is 9 and hard is 12.',
  ]);
  const contest = { game: { ...game, contest: { by: ['total'] } }, method: 'opposed' };
  expect(explain(contest).rules[0].text).toBe('In a contest, both sides roll. The higher total wins.');
  const copy = withGameCopied(start, 'pbta').games.at(-1);
  expect(explain(copy).rules[0].text).toMatch(/^In this roll, \w+ is 2d6/);
});

test('a figure that moves is told of, though its command has followed a rename', async () => {
  const lastFigures = lastFiguresOf(await made(text, start));
  const seen = { ...start, documents: [{ ...start.documents[0], lastFigures }] };
  const movesIn = async (study) =>
    movedSince(study.documents[0].lastFigures, await made(study.documents[0].text, study));
  const withBiggerDie = (study) => {
    const [own] = study.games;
    const check = { ...own.rolls.check, lines: { total: own.rolls.check.lines.total.replace('d8', 'd10') } };
    return saved(study, 'games', { ...own, rolls: { ...own.rolls, check } });
  };
  const lines = async (study) => (await movesIn(withBiggerDie(study))).map(({ line }) => line);
  const renamed = saved(RENAMES.value(seen), 'games', { ...RENAMES.value(seen).games[0], name: 'Bands' });
  expect(await lines(renamed)).toEqual(await lines(seen));
  expect(await movesIn(RENAMES.choice(seen))).toEqual([]);
});

test.each([
  ['a deletion', (study) => deleted(study, 'games', game.id)],
  ['a rename', RENAMES.value],
])('undoing %s, and redoing it, keeps a document’s last figures', async (_, change) => {
  const documents = [{ ...start.documents[0], lastFigures: lastFiguresOf(await made(text, start)) }];
  const before = { ...start, documents };
  const after = change(before);
  const [back, history] = undone(after, withStep(NO_HISTORY, before, after, ''));
  expect(back.documents).toEqual(documents);
  expect(redone(back, history)[0].documents).toEqual(after.documents);
});

test('a table whose figures all go to other rows has moved, though its rows are renamed too', async () => {
  const table = (bonus) => made(block(`table d20 bonus=${bonus} dc=${10 + bonus}..${12 + bonus}`));
  const [before] = Object.values(lastFiguresOf(await table(0)));
  const renamed = (figures, name) =>
    Object.fromEntries(Object.entries(figures).map(([row, one]) => [`${name} ${row}`, one]));
  const after = await table(1);
  const [newKey] = Object.keys(lastFiguresOf(after));
  expect(movedSince({ [newKey]: renamed(before, 'TN') }, after)).toHaveLength(1);
  expect(movedSince({ [newKey]: renamed(lastFiguresOf(after)[newKey], 'TN') }, after)).toEqual([]);
});

test('a comparison follows a game’s new name, whatever it holds, and tells only of figures that did move', async () => {
  const documents = [{ ...start.documents[0], text: block('compare study.json#Rings traveller') }];
  const lastFigures = lastFiguresOf(await made(documents[0].text, start));
  const seen = { ...start, documents: [{ ...documents[0], lastFigures }] };
  const movesWith = async (changes) => {
    const study = saved(seen, 'games', { ...seen.games[0], name: 'Rings, draft 2', ...changes });
    const [{ text: rewritten, lastFigures: last }] = study.documents;
    return movedSince(last, await made(rewritten, study)).flatMap(({ moves }) => moves);
  };
  expect(await movesWith({})).toEqual([]);
  expect(await movesWith({ skill: { value: 'skill', ladder: [0, 1, 2, 3, 4] } })).toEqual([
    { cell: 'Master, Rings, draft 2', was: '100%', is: '87.5%' },
  ]);
});

test('rows and columns that are renamed as a row is added tell only of that row', async () => {
  const table = await made(block('table study.json#Rings task=easy,fair,hard skill=0..1'), start);
  const [[key, figures]] = Object.entries(lastFiguresOf(table));
  const earlier = Object.entries(figures)
    .slice(0, -2)
    .map(([cell, figure]) => [`Once ${cell} old`, figure]);
  const [{ moves }] = movedSince({ [key]: Object.fromEntries(earlier) }, table);
  expect(moves.map(({ cell, was }) => [cell, was])).toEqual([
    ['Hard, 0', ''],
    ['Hard, 1', ''],
  ]);
});

const graded = (choices) => ({
  id: 'game/2',
  name: 'Grades',
  values: { skill: { choices } },
  skill: { value: 'skill', ladder: ['poor', 'poor', 'fair', 'good', 'good'] },
  rolls: {
    check: {
      lines: { total: 'd(skill)' },
      outcomes: [
        { name: 'Hit', when: 'total >= 4', counts: 'success' },
        { name: 'Miss', counts: 'failure' },
      ],
      amounts: ['total'],
    },
  },
});
const withGrades = readStudy({
  version: 2,
  games: [graded({ poor: 6, fair: 8, good: 10 })],
  parties: [
    { id: 'us', name: 'Us', game: 'game/2', characters: [{ name: 'Ash', skills: { Climb: 6, Swim: 8 } }] },
  ],
  scenes: [
    {
      id: 'a',
      game: 'game/2',
      partyId: 'us',
      fight: { foes: [{ name: 'Ogre', attack: 10, damage: 'total + 1' }] },
    },
    {
      id: 'b',
      game: 'game/2',
      partyId: 'us',
      tracks: { total_harm: { max: 9 } },
      steps: [{ name: 'Try', skill: 'Swim', on: { success: { add: { total_harm: 'total' } } } }],
    },
  ],
  documents: [
    { id: 'book', name: 'Book', text: block('table study.json#Grades skill=8,good --amount total') },
  ],
  odds: { method: 'game/2', params: { skill: 8 } },
});

test.each([
  [{ poor: 4, fair: 6, good: 8 }, [4, 6, 8]],
  [{ good: 10, fair: 6, poor: 6 }, [3, 2, 1]],
  [{ poor: 6, middling: 7, good: 10 }, [6, 7, 10]],
])('everyone keeps their grade when the choices become %j', (choices, [poor, fair, good]) => {
  const after = saved(withGrades, 'games', graded(choices));
  expect(after.parties[0].characters[0].skills).toEqual({ Climb: poor, Swim: fair });
  expect([after.scenes[0].fight.foes[0].attack, after.odds.params.skill]).toEqual([good, fair]);
  expect(after.documents[0].text).toContain(`skill=${fair},good`);
});

test('a line that is an amount is renamed in fights, effects and documents', () => {
  const { scenes, documents } = withGameLineRenamed(
    withGrades,
    withGrades.games[0],
    'check',
    'total',
    'high',
  );
  expect(scenes[0].fight.foes[0].damage).toBe('high + 1');
  expect(scenes[1].steps[0].on.success.add).toEqual({ total_harm: 'high' });
  expect(documents[0].text).toContain('--amount high');
});
