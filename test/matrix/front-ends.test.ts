// A seeded sample of the matrix gives the library's answer through the command line, a link and a document too.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ownThread } from '../../src/analysis/chunks.ts';
import { InputError } from '../../src/base/index.ts';
import { filesOfStudy } from '../../src/documents/answer.ts';
import { OWN_STUDY } from '../../src/documents/limits.ts';
import { workOut } from '../../src/documents/work-out.ts';
import { ask } from '../../src/index.ts';
import { without } from '../../src/method/index.ts';
import { wordsFor } from '../../src/questions/declare/command-words.ts';
import { requestIn } from '../../src/questions/declare/request.ts';
import { exportedCharts } from '../../src/report/report.ts';
import { shellWord } from '../../src/study/command.ts';
import { withSamplesOwned } from '../../src/study/edit.ts';
import { fromLink, toFragment } from '../../src/study/link.ts';
import { viewPart } from '../../src/study/view-part.ts';
import { reply } from '../../workers/topics.ts';
import { json, refusal, scratchFolder } from '../support/cli.ts';
import { block } from '../support/documents.ts';
import { ABOUT_GAMES, casesFor } from './cases.ts';
import { HOUSE_RULED, PUBLISHED, USERS_OWN } from './subjects.ts';

const FOR_EACH_KIND_OF_GAME = 3;
const cwd = scratchFolder();
const plain = (value) => JSON.parse(JSON.stringify(value));
const shuffled = (all) => fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), 1)[0];

function sampleFor(question, subjects) {
  const sample = [];
  for (const subject of shuffled(subjects)) {
    const cases = casesFor(question, subject);
    if (cases.length > 0) sample.push(shuffled(cases).at(sample.length % cases.length));
    if (sample.length === FOR_EACH_KIND_OF_GAME) break;
  }
  return sample.map((one) => ({ ...one, title: `${one.subject.name} ${one.name}` }));
}

/** As the page writes it, with any sample made the user's own first. */
function commandFor({ question, study, values, isInView }, leftOut = []) {
  const work = isInView ? withSamplesOwned(study) : study;
  const asked = without(isInView ? requestIn(question, work) : values, leftOut);
  return { work, words: [question.name, ...wordsFor(question.options, asked, { file: OWN_STUDY, work })] };
}

const figuresOf = (charts) =>
  charts.map(({ slice }) => ({ cells: slice.cells, warnings: slice.warnings ?? [] }));
const fractionsIn = (printed) =>
  [...new Set(JSON.stringify(printed).match(/(?<="fraction":")[^"]+/g))].sort();

async function throughCommandLine(one, answer) {
  const { work, words } = commandFor(one);
  writeFileSync(join(cwd, OWN_STUDY), JSON.stringify(work));
  if (answer instanceof InputError)
    return expect(refusal(words, { cwd }).replace(/\s+/g, ' ')).toContain(answer.phrase.cli);
  const printed = json(words, { cwd });
  // A sample that has become the user's own is worded otherwise, so only the figures are compared.
  expect(fractionsIn(printed)).toEqual(fractionsIn(answer.result ?? answer.report.charts[0].slice.cells));
}

async function throughLink({ question, study, values }) {
  const opened = fromLink(toFragment(viewPart(study)));
  const [ours, theirs] = [values, requestIn(question, opened)].map((asked) =>
    reply(question.name, asked, () => {}),
  );
  expect(plain(await theirs)).toEqual(plain(await ours));
}

async function throughDocument(one, answer) {
  // The document takes these from its study.
  const { work, words } = commandFor(one, ['houseRules', 'ladders']);
  const context = { numbers: {}, runner: async () => ownThread() };
  const text = block(words.map(shellWord).join(' '));
  const [filling] = (await workOut(text, filesOfStudy(work), context, work)).fillings;
  if (answer instanceof InputError || answer.report.charts.length === 0)
    expect(filling).toHaveProperty('message');
  else
    expect(figuresOf(filling.charts ?? expect.fail(filling.message))).toMatchObject(
      figuresOf(exportedCharts(answer.report)).map((chart, i) => (i === 0 ? chart : { cells: chart.cells })),
    );
}

describe.each(ABOUT_GAMES)('$name', (question) => {
  const sample = [PUBLISHED, HOUSE_RULED, USERS_OWN].flatMap((subjects) => sampleFor(question, subjects));

  test.each(sample)('$title', async (one) => {
    const answer = await ask(question.name, one.values).catch((error) => error);
    await throughCommandLine(one, answer);
    await throughDocument(one, answer);
    if (one.isInView) await throughLink(one);
  });
});
