import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { character, fair, games, odds, readParty } from '../../src/index.ts';
import { partyForSkills, withColumnRenamed, withRating, withTraining } from '../../src/party/edit.ts';
import { rateMember } from '../../src/party/rate.ts';
import { memberOf } from '../../src/party/skills.ts';
import { updatedParty } from '../../src/party/update.ts';
import { rollText } from '../../src/questions/scene/report/wording.ts';
import { planScene } from '../../src/scene/plan/plan.ts';

const game = (id) => games.find((one) => one.id === id)!;
const built = (id, name, traits, skills = {}) => memberOf(game(id), { name, traits, skills });

test('a default is not training, so the trained character leads', () => {
  const entered = [
    { name: 'Trained', skills: { Inquiry: 30 } },
    { name: 'Wise', traits: { MAG: 20 } },
    { name: 'Dull', traits: { MAG: 4 } },
  ];
  const asBuilt = entered.map((one) => memberOf(game('ffrpg'), one));
  // Earlier parties hold every rating of a built character, defaults and all.
  const asWritten = entered.map((one) => character('ffrpg', one));
  for (const characters of [asBuilt, asWritten]) {
    const { party } = fair('ffrpg/groupwork', {}, { party: { characters }, skill: 'Inquiry' });
    expect(party).toMatchObject({ leader: 'Trained', hurting: ['Dull'] });
  }
});

test('a skill of one’s own keeps its key attribute in the party, built or pasted, and lends it to the untrained', async () => {
  const characters = [
    built('spycraft', 'Ash', { DEX: 18, level: 2 }, { Sneak: { ranks: 5, base: 'DEX' } }),
    built('spycraft', 'Bo', { DEX: 14 }),
  ];
  const pasted = await readParty('Name,Sneak (DEX),DEX\nAsh,5,18\nBo,,14', { system: 'spycraft' });
  for (const party of [{ characters }, pasted]) {
    const { nearby } = fair('spycraft', {}, { party, skill: 'Sneak', need: 'average', target: 0.575 });
    expect(nearby.find(({ setting }) => setting.dc === 15)!.members).toMatchObject([
      { probability: 0.75 },
      { probability: 0.4 },
    ]);
  }
});

test('of two key attributes, the one that the sheet has is used', async () => {
  const party = await readParty('Name,Acrobatics,DEX\nAsh,5,18', { system: 'spycraft' });
  expect(fair('spycraft', {}, { party, target: 0.75 }).best.setting).toEqual({ dc: 15 });
});

describe('a skill with two key attributes', () => {
  const ash = { name: 'Ash', skills: { Acrobatics: 2 }, traits: { STR: 18, DEX: 12 } };
  const atDc15 = (skill, characters: any[] = [ash], params = {}) => {
    const options = { party: { characters }, skill, need: 'average', target: 0.5 } as const;
    const { nearby, notes } = fair('spycraft', params, options);
    const { members } = nearby.find(({ setting }) => setting.dc === 15)!;
    return { chances: members!.map(({ probability }) => probability), notes };
  };

  // Against DC 15, +3 succeeds on 12 to 20, and +6 on 9 to 20.
  test.each([
    ['Acrobatics', 0.45, 'DEX'],
    ['Acrobatics (DEX)', 0.45, 'DEX'],
    ['acrobatics (Strength)', 0.6, 'STR'],
  ])('%s', (skill, chance, attribute) => {
    expect(atDc15(skill)).toEqual({ chances: [chance], notes: [`Acrobatics is rolled on ${attribute}.`] });
  });

  test('members who roll on different ones, or lack the one that is named, are told apart', () => {
    const party = [ash, { name: 'Bo', skills: { Acrobatics: 2 }, traits: { STR: 18 } }];
    expect(atDc15('Acrobatics', party)).toEqual({
      chances: [0.45, 0.6],
      notes: ['Acrobatics is rolled on DEX (Ash) and STR (Bo).'],
    });
    expect(atDc15('Acrobatics (DEX)', party)).toEqual({
      chances: [0.45, 0.4],
      notes: ['Acrobatics is rolled on DEX.', 'No DEX is given for Bo, so that plays no part.'],
    });
  });

  test('a stored choice of attribute is the default, and a score that is set for all is on none', () => {
    expect(atDc15('Acrobatics', [{ ...ash, training: { Acrobatics: { base: 'STR' } } }]).chances).toEqual([
      0.6,
    ]);
    expect(atDc15('Acrobatics', [ash], { attribute: 16 }).notes).toEqual([
      'Everyone rolls with attribute 16, in place of their own.',
    ]);
  });

  test('a link keeps the ranks of a skill that is named with its attribute', () => {
    const { characters } = partyForSkills(game('spycraft').sheet, { characters: [ash] }, [
      'Acrobatics (STR)',
    ]);
    expect(characters[0]!.skills).toEqual({ Acrobatics: 2 });
  });

  test('each step of a scene has its own', () => {
    const steps = ['Acrobatics (STR)', 'Acrobatics'].map((skill, i) => ({
      name: `Step ${i}`,
      skill,
      params: { dc: 15 },
      on: { failure: 'Fallen' },
    }));
    const planned = planScene({
      game: 'spycraft',
      party: [ash],
      steps,
      endings: { Across: 'win', Fallen: 'lose' },
    });
    expect(planned.steps.map(({ roll }) => roll!.rollers[0]!.params.attribute)).toEqual([18, 12]);
    expect(planned.steps.map((step) => rollText(step.roll).split(',')[0])).toEqual([
      'Acrobatics on STR',
      'Acrobatics on DEX',
    ]);
  });
});

test('an illegal build, and a value that overrides the members’ own, are said', () => {
  const party = { characters: [built('ffrpg', 'Ash', {}, { Stealth: 60 })] };
  expect(fair('ffrpg', {}, { party }).notes).toContain(
    'Ash’s Stealth breaks the rules: a rating can be at most 50 at level 1, not 60.',
  );
  const agents = { characters: [built('spycraft', 'Ash', { DEX: 14 }, { Drive: 3 })] };
  expect(fair('spycraft', { attribute: 18 }, { party: agents }).notes).toContain(
    'Everyone rolls with attribute 18, in place of their own.',
  );
});

test.each(games.map((one) => [one.id, one] as const))(
  'in %s, a member rolls in the party, and in a link to one skill, as in the builder',
  (_, system) => {
    const { sheet, check } = system;
    const traits = fc.record(
      Object.fromEntries(
        Object.keys(sheet!.traits).map((name) => [
          name,
          name === 'level' ? fc.constant(9) : fc.integer({ min: 2, max: 6 }),
        ]),
      ),
    );
    const skill = fc.constantFrom(...sheet!.skills.map(({ name }) => name));
    const skills = fc.dictionary(skill, fc.integer({ min: 1, max: 4 }), {
      minKeys: 1,
      maxKeys: 4,
      noNullPrototype: true,
    });
    fc.assert(
      fc.property(traits, skills, (ownTraits, ownSkills) => {
        const member = built(system.id, 'Ash', ownTraits, ownSkills);
        const [name] = Object.keys(ownSkills);
        const { params } = rateMember(system, member).details.find((one) => one.name === name)!.rolls[0];
        const whole = { characters: [member] };
        for (const party of [whole, partyForSkills(sheet, whole, [name])]) {
          const { best } = fair(check.id, {}, { party, skill: name });
          expect(best.fraction).toBe(odds(check.id, { ...params, ...best.setting }).success.fraction);
        }
      }),
      { numRuns: 8 },
    );
  },
);

test('a link to Literacy keeps the language that limits it', () => {
  const scribe = built('mythras', 'Ash', {}, { 'Literacy (Old)': 60, 'Language (Old)': 10, Stealth: 30 });
  const [member] = partyForSkills(game('mythras').sheet, { characters: [scribe] }, [
    'Literacy (Old)',
  ]).characters;
  expect(Object.keys(member.training!)).toEqual(['Literacy (Old)', 'Language (Old)']);
  expect(rateMember(game('mythras'), member).skills['Literacy (Old)']).toBe(34);
});

test('a written rating stays as characteristics are filled in, and a built one follows them', () => {
  const [system, sheet] = [game('mythras'), game('mythras').sheet!];
  const pasted = { name: 'Ash', skills: { Stealth: 60, Haggle: 40, Swim: 10 } };
  expect(rateMember(system, pasted).skills).toEqual(pasted.skills);
  const trained = withTraining(sheet, { ...pasted, traits: { STR: 12, CON: 10, DEX: 14, INT: 15 } }, 'swim', {
    points: 20,
  });
  expect(rateMember(system, trained).skills).toMatchObject({
    Stealth: 60,
    Haggle: 40,
    Swim: 42,
    Athletics: 26,
  });
  expect(rateMember(system, withRating(sheet, trained, 'Swim')).skills.Swim).toBe(22);
});

test('a newer sheet updates its namesakes, keeps what it leaves out, and adds the rest', () => {
  const system = games.find(({ id }) => id === 'mythras')!;
  const ash = {
    id: 'a',
    name: 'Ash',
    luck: 2,
    skills: { Stealth: 60, Swim: 40 },
    traits: { DEX: 12, STR: 9 },
  };
  const cy = { id: 'c', name: 'Cy', skills: { Swim: 10 } };
  const bo = { name: 'Bo', skills: { Ride: 30 } };
  const newer = { name: 'ash', skills: { stealth: 61, Ride: 20 }, traits: { DEX: 13 } };
  expect(updatedParty(system, { characters: [ash, cy] }, { characters: [bo, newer] })).toEqual({
    skills: ['Stealth', 'Swim', 'Ride'],
    characters: [
      { ...ash, skills: { Stealth: 61, Swim: 40, Ride: 20 }, traits: { DEX: 13, STR: 9 } },
      cy,
      bo,
    ],
  });
});

test('a built rating that a newer sheet agrees with stays built', () => {
  const system = games.find(({ id }) => id === 'mythras')!;
  const dara = memberOf(system, { name: 'Dara', traits: { DEX: 16, STR: 11 }, skills: { Athletics: 20 } });
  const updated = (Athletics) =>
    updatedParty(system, { characters: [dara] }, { characters: [{ name: 'Dara', skills: { Athletics } }] })
      .characters[0];
  expect(updated(47)).toEqual(dara);
  expect(updated(50).skills).toEqual({ Athletics: 50 });
});

test('a renamed skill joins a column of that name, unless somebody has both', () => {
  const party = (...skills) => ({ characters: skills.map((one, i) => ({ name: `M${i}`, skills: one })) });
  expect(withColumnRenamed(undefined, party({ Sneak: 40 }, { Stealth: 50 }), 'Sneak', 'stealth')).toEqual({
    ...party({ Stealth: 40 }, { Stealth: 50 }),
    skills: ['Stealth'],
  });
  expect(() => withColumnRenamed(undefined, party({ Sneak: 40, Stealth: 50 }), 'Sneak', 'Stealth')).toThrow(
    'M0 has both',
  );
});
