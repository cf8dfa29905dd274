// Whatever a command writes, every option that takes such a thing reads back, with the answer that the thing itself gives.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findMethod, findSystem } from '../../src/catalogue/catalogue.ts';
import { files } from '../../src/cli/lazy-files.ts';
import { fit, systems } from '../../src/index.ts';
import { sortWords, valuesFromWords, wordsFor } from '../../src/questions/declare/command-words.ts';
import { readStudy } from '../../src/study/study.ts';
import { reply } from '../../workers/topics.ts';
import { json, output, scratchFolder } from '../support/cli.ts';
import { ABOUT_GAMES, casesFor, partyFor } from './cases.ts';
import { subjectOf, subjectsIn, USERS_OWN } from './subjects.ts';

const cwd = scratchFolder();
const STUDY = join(cwd, 'study.json');
const PARTY = join(cwd, 'party.json');
const [ownGame] = USERS_OWN[0].work.games;
const heist = {
  id: 'heist',
  name: 'Heist',
  game: 'mythras',
  partyId: 'party',
  steps: [
    { name: 'Wall', skill: 'Stealth', who: 'each', need: 'half' },
    { name: 'Guard', skill: 'Stealth', method: 'mythras/opposed', params: { opponent: 50 } },
  ],
};
const source = { version: 2, games: [ownGame], parties: [partyFor(findSystem('mythras'))], scenes: [heist] };
writeFileSync(join(cwd, 'source.json'), JSON.stringify(source));

const ofGame = (game) => subjectsIn({ ...game, id: 'game/1' })[0];
const gameIn = (to) =>
  to.startsWith('source') ? { game: ownGame.id, games: [ownGame] } : { game: to, games: [] };

function ofParty(to, { characters }) {
  const { game, games } = gameIn(to);
  const parties = [{ id: 'party', name: 'Friday', game, characters }];
  return subjectOf(to, findMethod(game, { games }), { games, parties });
}

function ofScene(to, scene) {
  const { game, games } = gameIn(to);
  const { scenes, parties } = readStudy({ version: 2, games, scenes: [{ ...scene, id: 'scene', game }] });
  return subjectOf(to, findMethod(game, { games }), { games, scenes, parties });
}

const conversions = (flag, endings, subject) =>
  ['spycraft', 'savage', 'dnd5e', 'source.json'].flatMap((to) => {
    const command = `convert mythras ${flag} --to ${to}`;
    return endings.map((ending) => ({ command, ending, subject: () => subject(to, json(command, { cwd })) }));
  });

/** By what is written, in the words of an option's `pointsTo`. Each `subject` has the thing itself in its study. */
const WRITERS = {
  games: [
    ...[systems[0], ...systems.slice(-2)].map(({ id, file, title }) => ({
      command: `copy ${id}`,
      ending: 'yaml',
      subject: () => ofGame({ ...file, name: `${title} copy`, copyOf: id }),
    })),
    { command: 'copy source.json', ending: 'yaml', subject: () => ofGame(ownGame) },
    ...['yaml', 'json'].map((ending) => ({
      command: 'fit novice=30% master=85% --dice d6 --most 2',
      ending,
      subject: () =>
        ofGame(fit({ success: { novice: 0.3, master: 0.85 }, dice: [6], most: 2 }).candidates[0].mechanic),
    })),
  ],
  parties: [
    ...conversions('--party source.json#Friday', ['csv', 'json'], (to, { party }) => ofParty(to, party)),
    {
      command: 'party source.json#Friday --system mythras --format json',
      ending: 'json',
      isPrinted: true,
      subject: () => ofParty('mythras', source.parties[0]),
    },
  ],
  scenes: conversions('--scene source.json#Heist', ['yaml', 'json'], (to, { scene }) => ofScene(to, scene)),
};

const figuresIn = ({ report, refusal }) => refusal ?? report.charts.map(({ slice }) => slice.cells);

/** A case's words, with the file in place of whatever this option named in the study. Undefined where it named nothing. */
function withFile({ question, study, values }, name, file) {
  const words = values[name] && wordsFor(question.options, values, { file: STUDY, work: study });
  if (!words) return undefined;
  const sorted = sortWords(question.options, words);
  const inPlace = (word = STUDY) => (word.startsWith(STUDY) ? file : word);
  return {
    ...sorted,
    // A study's party plays the study's game, and no other file's.
    ...(sorted.party && { party: PARTY }),
    [name]: Array.isArray(sorted[name]) ? sorted[name].map(inPlace) : inPlace(sorted[name]),
  };
}

describe.each(Object.entries(WRITERS))('%s', (kind, writers) => {
  const readers = ABOUT_GAMES.flatMap((question) =>
    Object.entries(question.options).flatMap(([name, { words }]) =>
      words?.pointsTo === kind ? { question, name } : [],
    ),
  );

  test.each(writers.map((one, i) => ({ ...one, file: join(cwd, `${kind}-${i}.${one.ending}`) })))(
    '$command, as $ending',
    async ({ command, file, subject, isPrinted }) => {
      if (isPrinted) writeFileSync(file, output(command, { cwd }));
      else output(`${command} --out ${file}`, { cwd });
      const held = subject();
      for (const { question, name } of readers) {
        const reader = `${question.name} ${name}`;
        const one = casesFor(question, held).find((each) =>
          String(withFile(each, name, file)?.[name]).includes(file),
        );
        expect(one, `No case has ${reader}`).toBeDefined();
        writeFileSync(STUDY, JSON.stringify(one.study));
        writeFileSync(PARTY, JSON.stringify(one.values.party ?? {}));
        const figuresFor = async (values) => figuresIn(await reply(question.name, values, () => {}));
        const fromFile = await valuesFromWords(question.options, withFile(one, name, file), files).then(
          figuresFor,
          ({ phrase }) => figuresIn({ refusal: phrase.page }),
        );
        expect(fromFile, reader).toEqual(await figuresFor(one.values));
      }
    },
  );
});
