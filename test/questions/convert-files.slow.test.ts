import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE_MECHANICS } from '../support/example-mechanics.ts';
import { ask, convert, games, readParty, systems } from '../../src/index.ts';
import { madeFileText } from '../../src/cli/made-file.ts';
import { parseScene } from '../../src/scene/file.ts';
import { json, output, refusal, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const VAULT = 'test/fixtures/vault.yaml';

function written(words, name) {
  const path = join(folder, name);
  output([...words, '--out', path]);
  return path;
}

const study = join(folder, 'study.json');
writeFileSync(
  study,
  JSON.stringify({ version: 1, mechanics: [{ ...EXAMPLE_MECHANICS[0], id: 'mechanic/1' }] }),
);

test.each([
  ['Spycraft, with an attribute', ['spycraft', '--with', 'attribute=18']],
  ['Spycraft, with a modifier', ['spycraft', '--with', 'modifier=2']],
  ['a game under a house rule', ['forgotten-futures', '--house-rule', 'forgotten-futures base=8']],
  ['a mechanic', [study]],
])('a scene that is written for %s plays as promised', (_, to) => {
  const words = ['convert', 'mythras', '--scene', VAULT, '--to', ...to];
  const promised = json(words).through.after.probability;
  for (const name of ['scene.json', 'scene.yaml'])
    expect(json(['scene', written(words, name)]).success.probability).toBeCloseTo(promised, 9);
});

test('a scene and a party for a game’s file are read back too', async () => {
  const to = {
    name: 'Hope',
    values: { trait: { min: -2, max: 6 }, task: { min: 1, max: 30 }, edge: { min: 0, max: 3, default: 1 } },
    skill: { value: 'trait', ladder: [-1, 0, 2, 4, 6] },
    difficulty: { value: 'task', ladder: [8, 11, 14, 17, 20, 23] },
    rolls: {
      action: {
        lines: { margin: '2d12 + trait + edge - task' },
        outcomes: [
          { name: 'Made', when: 'margin >= 0', counts: 'success' },
          { name: 'Missed', counts: 'failure' },
        ],
      },
    },
  };
  const scene = parseScene(readFileSync(VAULT, 'utf8'));
  const { result, report } = await ask('convert', { method: 'mythras', to, scene });
  for (const input of [JSON.stringify(result), await madeFileText(report.file)])
    expect(json('scene -', { input }).success.probability).toBeCloseTo(result.through.after.probability, 9);

  const party = { characters: [{ name: 'Ash', skills: { Stealth: 10, Swim: 80 } }] };
  const made = await ask('convert', { method: 'mythras', to, party });
  expect(made.result.party.characters[0].skills.Stealth).toBeLessThan(0);
  for (const text of [JSON.stringify(made.result), await madeFileText(made.report.file)])
    expect(await readParty(text, { system: to })).toEqual(made.result.party);
});

test('a conversion is read back though its figures outweigh the largest scene', () => {
  const scene = {
    game: 'mythras',
    party: Array.from({ length: 20 }, (_, i) => ({ name: `Guard ${i}`, skills: { Stealth: 40 + i } })),
    steps: Array.from({ length: 40 }, (_, i) => ({
      name: `Yard ${i}`,
      skill: 'Stealth',
      who: 'each',
      need: 'any',
    })),
  };
  const conversion = convert('mythras', {}, { to: 'ffrpg', scene });
  const text = JSON.stringify(conversion, null, 2);
  expect(text.length).toBeGreaterThan(200_000);
  expect(json('scene -', { input: text }).success.probability).toBeCloseTo(
    conversion.through.after.probability,
    9,
  );
  expect(() => parseScene(JSON.stringify({ ...scene, name: 'x'.repeat(200_000) }))).toThrow('at most 200 kB');
});

test.each(['party.json', 'party.csv'])('a party that is written as %s rolls as promised', (name) => {
  const input = 'Name,Stealth,Lore (Sea),Luck\n"Ash, the Elder",65,30,2\n=Bo,40,,1\n';
  const source = join(folder, 'source.csv');
  writeFileSync(source, input);
  const words = ['convert', 'mythras', '--party', source, '--to', 'spycraft', '--with', 'attribute=14'];
  const { party, checks, difficulties } = json(words);
  const path = written(words, name);
  expect(json(['party', path, '--system', 'spycraft']).characters).toEqual(party.characters);

  const scene = {
    game: 'spycraft',
    spend: 'never',
    steps: [{ name: 'Yard', skill: 'Stealth', who: '=Bo', params: difficulties[2].setting }],
  };
  expect(json(['scene', '-', '--party', path], { input: JSON.stringify(scene) }).success.fraction).toBe(
    checks.find(({ label }) => label === '=Bo: Stealth').after.fraction,
  );
});

test.each(games.map((game) => [game.id, game]))(
  'every skill of %s survives both files, in every game',
  async (id, { sheet, check }) => {
    const rating = (rung) => check.skill.ladder[rung][check.skill.parameter];
    const characters = ['Ash', 'Bo'].map((name, i) => ({
      name,
      skills: Object.fromEntries(sheet.skills.map((skill, j) => [skill.name, rating((i + j) % 5)])),
      luck: i,
    }));
    for (const to of systems.filter((system) => system.check.skill)) {
      const { result, report } = await ask('convert', { method: id, to: to.id, party: { characters } });
      for (const text of [JSON.stringify(result), await madeFileText(report.file)])
        expect(await readParty(text, { system: to.id }), to.id).toEqual(result.party);
    }
  },
);

test('names that a sheet would lose are kept by JSON, and no sheet is written', async () => {
  const characters = [
    { name: 'Ash', skills: { Stealth: 40, Speed: 60 } },
    { name: 'Best', skills: { Stealth: 50 } },
  ];
  const { result, report } = await ask('convert', { method: 'ffrpg', to: 'mythras', party: { characters } });
  expect(await readParty(JSON.stringify(result), { system: 'mythras' })).toEqual(result.party);
  await expect(madeFileText(report.file)).rejects.toThrow('“Best” and “Speed” would be misread');
});

test('what the party command writes is read back too', () => {
  const party = json('party sample --system spycraft');
  expect(json('party - --system spycraft', { input: JSON.stringify(party) }).characters).toEqual(
    party.characters,
  );
});

test('a file that holds something else is refused for what it is', () => {
  const toSpycraft = ['convert', 'mythras', '--party', 'sample', '--to', 'spycraft'];
  const path = written(toSpycraft, 'other.json');
  expect(refusal(['scene', path])).toContain('This conversion holds no scene');
  expect(refusal(['party', path, '--system', 'ffrpg'])).toContain(
    'converted for Spycraft 2.0, and not FFRPG',
  );
  expect(refusal(['party', path, '--system', 'spycraft', '--exclude', 'Stealth'])).toContain('read whole');
  const damaged = readFileSync(path, 'utf8').replace(/"Stealth": \d+/, '"Stealth": 999');
  expect(refusal('party - --system spycraft', { input: damaged })).toMatch(/Stealth.*999/);

  const onModifier = [...toSpycraft, '--with', 'modifier=2'];
  expect(refusal([...onModifier, '--format', 'csv'])).toContain('There is no party to write');
  expect(refusal(['party', written(onModifier, 'none.json'), '--system', 'spycraft'])).toContain(
    'holds no party',
  );
  expect(refusal([...toSpycraft, '--format', 'csv', '--digits', '2'])).toContain('--digits cannot act');
  expect(refusal([...toSpycraft, '--format', 'yaml'])).toContain('nothing that is written as YAML');
});
