// Each figure of an answer is the one that `odds` gives for the values that it states. A refusal is in users' words.
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/base/index.ts';
import { findMethod } from '../../src/catalogue/catalogue.ts';
import { ask, odds } from '../../src/index.ts';
import { setByLadders } from '../../src/questions/compare/question.ts';
import { exportedCharts } from '../../src/report/report.ts';
import { ABOUT_GAMES, casesFor } from './cases.ts';
import { CLAIMS } from './claims.ts';
import { HOUSE_RULE_NAME, methodIn } from './subjects.ts';

/** What only a program would write: a slip, an id of the user's own game, a flag, or a name such as opponentRanks. */
const NOT_USERS_WORDS = /undefined|NaN|\[object|\bnull\b|game\/\d|--[a-z]|\b[a-z]+[A-Z][a-z]+\b/;

const wordsIn = (report) => [
  report.gist,
  ...exportedCharts(report).flatMap(({ slice }) => [
    slice.title,
    slice.subtitle,
    ...(slice.notes ?? []),
    ...slice.rows.labels,
    ...slice.columns.labels,
  ]),
];

/** The labels of the values that a reader could not take for granted, such as an attribute whose default is 3. */
const unguessedIn = (method) =>
  Object.entries(method.parameters).flatMap(([name, { label, isAlwaysStated }]) =>
    isAlwaysStated && !setByLadders(method).includes(name) ? label.toLowerCase() : [],
  );

function expectTrue({ method, params, figure, read }, report) {
  const direct = odds(method, params);
  const wanted = read(direct, findMethod(method));
  const where = JSON.stringify(params);
  if (figure.isApproximate || wanted.isApproximate)
    expect(figure.probability, where).toBeCloseTo(wanted.probability, 7);
  else expect(figure.fraction, where).toBe(wanted.fraction);
  if (direct.warnings) expect(exportedCharts(report)[0].slice.warnings, where).toBeDefined();
}

/** The number of figures that were held to `odds`. */
export async function holdToOdds({ question, subject, study, values, isPlain, ownValue }) {
  const answer = await ask(question.name, values).catch((error) => error);
  if (answer instanceof InputError) {
    expect(answer.phrase.page).not.toMatch(NOT_USERS_WORDS);
    // With its usual settings, a view refuses no roll that has a skill and something to roll it against.
    const { skill, difficulty, opponent } = subject.method;
    const isOrdinary = skill && (difficulty ?? opponent);
    expect(isPlain && isOrdinary && question.name !== 'diff' ? answer.message : '').toBe('');
    return 0;
  }
  if (answer instanceof Error) throw answer;

  const words = wordsIn(answer.report).join('\n');
  expect(words).not.toMatch(NOT_USERS_WORDS);
  const find = (id, isPublished) => methodIn(study, id, isPublished);
  const method = find(subject.method.id);
  const claims = [
    CLAIMS[question.name]?.({ ...answer, study, find, values: { ...values, method } }) ?? [],
  ].flat(2);
  for (const claim of claims) expectTrue(claim, answer.report);
  const ofSubject = claims.filter((claim) => findMethod(claim.method).id === subject.method.id);
  if (ownValue && ofSubject.length > 0)
    expect(ofSubject.map(({ params }) => params)).toContainEqual(expect.objectContaining(ownValue));
  if (ofSubject.length > 0)
    for (const label of unguessedIn(subject.method))
      expect((words + JSON.stringify(answer.report.printout)).toLowerCase()).toContain(label);
  if (claims.length > 0 && study.houseRules.length > 0 && !values.other)
    expect(words).toContain(HOUSE_RULE_NAME);
  return claims.length;
}

/** Asks every question of each subject, through the library. */
export function holdAllToOdds(subjects) {
  describe.each(ABOUT_GAMES)('$name', (question) => {
    test.each(subjects)('$name', async (subject) => {
      for (const one of casesFor(question, subject))
        await holdToOdds(one).catch((cause) => {
          throw new Error(`${one.name}: ${cause.message}`, { cause });
        });
    });
  });
}
