// Makes random changes to a study, as the page does, and holds the page's rules after each.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMethod, findSystem } from '../../src/catalogue/catalogue.ts';
import { withLineRenamed } from '../../src/game/rename.ts';
import { systemIn } from '../../src/questions/declare/request.ts';
import { partyIn } from '../../src/questions/party/options.ts';
import { sceneSetup } from '../../src/questions/scene/question.ts';
import { withPlaceRenamed } from '../../src/scene/edit.ts';
import { copied, deleted, saved, withGameCopied } from '../../src/study/edit.ts';
import { documentOf } from '../../src/study/entries.ts';
import { withGameValueRenamed, withOutcomeRenamed } from '../../src/study/game-edits.ts';
import { redone, undone } from '../../src/study/history.ts';
import { opened, turnedTo, withGame, withHouseRule, withParty } from '../../src/study/in-force.ts';
import { LIST_NAMES } from '../../src/study/kinds.ts';
import { subjectsOf, withSubjectMethod } from '../../src/study/subjects.ts';
import { lackIn, usesParty } from '../../src/study/views.ts';
import { studyOf } from '../../src/study/work.ts';
import {
  change,
  command,
  movesNoFigure,
  movesNoFigureAnywhere,
  swapsNoFigure,
  type Model,
} from './model-rules.ts';
import { figuresOfDocuments, figuresOfView, NAMES, Page, plain, START } from './model-study.ts';

const pick = (all, n) => all[n % all.length];

const withThing =
  (edit) =>
  (study, kind, n, ...rest) => {
    const list = pick(LIST_NAMES, kind);
    return study[list].length > 0 && edit(study, list, pick(study[list], n), ...rest);
  };
const onScene =
  (edit) =>
  (study, ...values) =>
    study.view === 'scene' &&
    !lackIn(study) &&
    saved(study, 'scenes', edit(sceneSetup(study, study.scene.id).shown, ...values));
const withMember = (edit) => (study, n, value) => {
  const party = partyIn(study, systemIn(study));
  const index = n % party.characters.length;
  if (party.characters.length === 0) return undefined;
  return saved(study, 'parties', {
    ...party,
    characters: party.characters.with(index, edit(party.characters[index], value)),
  });
};
/** `edit` is given one of the user's games, and the name of its main check. */
const onGame =
  (edit) =>
  (study, n, ...values) => {
    const game = pick(study.games, n);
    return game && edit(study, game, Object.keys(game.rolls)[0], ...values);
  };
const methodSubject = (study) => subjectsOf(study.view).find(({ option }) => option === 'method');

const n = fc.nat(11);
const name = fc.constantFrom(...NAMES);
const view = fc.constantFrom(
  'odds',
  'difficulty',
  'scene',
  'scene',
  'tables',
  'party',
  'document',
  'convert',
  'workshop',
  'work',
);
const of = (make, ...parts) => fc.tuple(...parts).map((values) => make(...values));

const COMMANDS = [
  of(
    command('go', (_, page, id) => page.show(turnedTo(page.study, id))),
    view,
  ),
  of(
    command('open', (_, page, kind, i) =>
      withThing((study, list, { id }) => page.show(opened(study, list, id)))(page.study, kind, i),
    ),
    n,
    n,
  ),
  of(
    change('game', (study, i) =>
      withGame(study, pick(['mythras', 'bfrp', 'mythras', 'pbta', ...study.games.map(({ id }) => id)], i)),
    ),
    n,
  ),
  of(
    change(
      'method',
      (study, i) =>
        methodSubject(study) &&
        withSubjectMethod(
          study,
          methodSubject(study)!,
          pick(findSystem(study.game, { games: study.games }).methods, i).id,
        ),
    ),
    n,
  ),
  of(
    change('value', (study, i, rung) => {
      const section = study[study.view];
      if (!methodSubject(study)) return undefined;
      const method = findMethod(section.method, { games: study.games });
      const laddered = pick([method.skill, method.difficulty], i);
      const setting = laddered && pick(laddered.ladder, rung);
      if (!setting || Object.keys(setting).some((key) => method.parameters[key].type === 'list'))
        return undefined;
      return { ...study, [study.view]: { ...section, params: { ...section.params, ...setting } } };
    }),
    n,
    n,
  ),
  of(
    change('for the party', (study) => ({
      ...study,
      difficulty: { ...study.difficulty, forParty: !study.difficulty.forParty },
    })),
  ),
  of(
    change('party', (study, i) => {
      const parties = study.parties.filter(({ game }) => game === study.game);
      return usesParty(study) && parties.length > 0 && withParty(study, pick(parties, i).id);
    }),
    n,
  ),
  of(
    change('house rule', (study, i) =>
      withHouseRule(study, 'mythras', pick([...study.houseRules, undefined], i)?.id),
    ),
    n,
  ),
  of(
    change(
      'luck',
      withMember((one, luck) => ({ ...one, luck })),
    ),
    n,
    fc.nat(1),
  ),
  of(
    change(
      'move a step',
      onScene((scene) => ({ ...scene, steps: [...scene.steps.slice(1), scene.steps[0]] })),
    ),
  ),
  of(
    change(
      'rename a step',
      onScene((scene, i) =>
        withPlaceRenamed(scene, pick(scene.steps, i).name, `${pick(scene.steps, i).name}s`),
      ),
      async (before, after) => expect(await figuresOfView(after)).toEqual(await figuresOfView(before)),
    ),
    n,
  ),
  of(
    change(
      'rename a member',
      withMember((one, newName) => ({ ...one, name: newName })),
      movesNoFigure,
    ),
    n,
    name,
  ),
  of(
    change(
      'rename',
      withThing((study, list, thing, newName) => saved(study, list, { ...thing, name: newName })),
      movesNoFigure,
    ),
    n,
    n,
    name,
  ),
  of(
    change(
      'edit a line',
      onGame((study, game, rollName, i) => {
        const roll = game.rolls[rollName];
        const [line, text] = pick(Object.entries(roll.lines), i);
        // A game with a fault is kept as well.
        const lines = { ...roll.lines, [line]: pick([`(${text}) + 1`, `(${text}) - d4`, '2d'], i) };
        return saved(study, 'games', { ...game, rolls: { ...game.rolls, [rollName]: { ...roll, lines } } });
      }),
    ),
    n,
    n,
  ),
  of(
    change(
      'rename a line',
      onGame((study, game, rollName, i) => {
        const line = pick(Object.keys(game.rolls[rollName].lines), i);
        return saved(study, 'games', {
          ...withLineRenamed(game, rollName, line, `${line}_renamed`),
          id: game.id,
        });
      }),
      movesNoFigureAnywhere,
    ),
    n,
    n,
  ),
  of(
    change(
      'rename a value',
      onGame((study, game, _, i) => {
        const value = pick(Object.keys(game.values), i);
        return withGameValueRenamed(study, game, value, `${value}_renamed`);
      }),
      movesNoFigureAnywhere,
    ),
    n,
    n,
  ),
  of(
    change(
      'rename an outcome',
      onGame((study, game, rollName, i) => {
        const { outcomes } = game.rolls[rollName];
        return withOutcomeRenamed(
          study,
          game,
          rollName,
          i % outcomes.length,
          `${pick(outcomes, i).name} renamed`,
        );
      }),
      movesNoFigureAnywhere,
    ),
    n,
    n,
  ),
  of(change('copy the game in force', (study) => withGameCopied(study, study.game), movesNoFigure)),
  of(
    change(
      'delete a game',
      onGame((study, { id }) => deleted(study, 'games', id)),
      swapsNoFigure,
    ),
    n,
  ),
  of(
    change('copy', withThing(copied), async (before, after) =>
      expect((await figuresOfDocuments(after)).slice(0, before.documents.length)).toEqual(
        await figuresOfDocuments(before),
      ),
    ),
    n,
    n,
  ),
  of(
    change(
      'delete',
      withThing((study, list, { id }) => deleted(study, list, id)),
      swapsNoFigure,
    ),
    n,
    n,
  ),
  of(
    command('reload', (_, page: Page) => {
      const { study, unreadable } = studyOf(new Map(plain([...page.stored])), documentOf);
      expect([unreadable, plain(turnedTo(study, study.view))]).toEqual([
        [],
        plain(turnedTo(page.study, page.study.view)),
      ]);
      page.study = study;
      page.history = plain(page.history);
    }),
  ),
  of(
    command('undo', (model: Model, page: Page) => {
      const step = model.past.pop();
      if (!step) return;
      page.travel(undone);
      model.future.push(step);
      expect(plain(page.study)).toEqual(plain(step[0]));
    }),
  ),
  of(
    command('redo', (model: Model, page: Page) => {
      const step = model.future.pop();
      if (!step) return;
      page.travel(redone);
      model.past.push(step);
      expect(plain(page.study)).toEqual(plain(step[1]));
    }),
  ),
];

test('random changes, reloads and undos keep every rule, and undoing them all gives back the start', async () => {
  await fc.assert(
    fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 30, size: 'max' }), async (commands) => {
      const page = new Page();
      await fc.asyncModelRun(() => ({ model: { past: [], future: [] }, real: page }), commands);
      while (page.history.past.length > 0) page.travel(undone);
      const workOf = (study) => plain(LIST_NAMES.map((list) => study[list]));
      expect(workOf(page.study)).toEqual(workOf(START));
      const atStart = (study) => figuresOfView(withGame({ ...study, view: 'odds' }, 'mythras'));
      expect(await atStart(page.study)).toEqual(await atStart(START));
    }),
    { numRuns: 40, endOnFailure: true },
  );
});
