// Edits to a user's own game that its scenes, parties, documents and the views' settings have to follow.
import { bare, orMessage } from '../base/index.ts';
import { findMethod } from '../catalogue/catalogue.ts';
import type { PlacedWord } from '../documents/placed-words.ts';
import { withDocumentsRenamed } from '../documents/renames.ts';
import { renamedIn, withLineRenamed, withValueRenamed } from '../game/rename.ts';
import { forOpponent } from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import type { SavedGame } from '../questions/declare/work.ts';
import { withOutcomeRenamedIn } from '../questions/table/outcomes.ts';
import type { Effect, Foe, SceneStep } from '../scene/definition.ts';
import { saved } from './edit.ts';
import type { Study } from './format.ts';
import { inSweep, withAllSettings, withEach, withRenaming } from './renamed-values.ts';

export function withGameValueRenamed(study: Study, game: SavedGame, from: string, to: string): Study {
  const inText = (text: string): string =>
    renamedIn(renamedIn(text, from, to), forOpponent(from), forOpponent(to));
  const renamed = { ...withValueRenamed(game, from, to), id: game.id };
  const isNumber = (name: string): boolean =>
    name === 'opponent' ||
    Object.entries(game.values!).some(([key, value]) => 'min' in value && isOfValue(key, name));
  const formula = (name: string, text: string): string => (isNumber(name) ? inText(text) : text);
  return saved(withRenaming(study, renamed, { name: inText, formula }), 'games', renamed);
}

/** Whether a key sets this value, for either side of a contest. */
const isOfValue = (value: string, key: string): boolean =>
  [value, forOpponent(value)].some((one) => isSameName(one, key));

/** Saves a game in which some of a value's choices have new names, given by the old. Its ladder and all that is set to them follow. */
export function withChoicesRenamed(
  study: Study,
  game: SavedGame,
  name: string,
  newNames: ReadonlyMap<string, string>,
): Study {
  const renamed = <T>(choice: T): T | string =>
    [...newNames].find(([from]) => bare(from) === bare(String(choice)))?.[1] ?? choice;
  const [skill, difficulty] = [game.skill, game.difficulty].map((one) =>
    one && isOfValue(name, one.value) ? { ...one, ladder: one.ladder.map(renamed) } : one,
  );
  const isSkill = game.skill !== undefined && isOfValue(name, game.skill.value);
  const setsIt = (key: string): boolean => isOfValue(name, key) || (isSkill && key === 'opponent');
  const setting = (key: string, text: string): string => (setsIt(key) ? inSweep(text, renamed) : text);
  return saved(withRenaming(study, game, { setting }), 'games', { ...game, skill, difficulty });
}

/** A line that is an amount may be named in a scene's effects, a fight's damage, a view or a document. */
export function withGameLineRenamed(
  study: Study,
  game: SavedGame,
  rollName: string,
  from: string,
  to: string,
): Study {
  const renamed = { ...withLineRenamed(game, rollName, from, to), id: game.id };
  if (!game.rolls[rollName]!.amounts?.some((amount) => isSameName(amount, from)))
    return saved(study, 'games', renamed);
  const { id } = findMethod({ game, method: rollName });
  const inText = <T>(text: T): T => (typeof text === 'string' ? renamedIn(text, from, to) : text);
  const inMoves = (moves: Effect['add']): Effect['add'] =>
    moves && Object.fromEntries(Object.entries(moves).map(([track, by]) => [track, inText(by)]));
  const inEffect = (effect: Effect | string): Effect | string =>
    typeof effect === 'string' ? effect : { ...effect, add: inMoves(effect.add), set: inMoves(effect.set) };
  const inFighter = <F extends Foe>(one: F): F =>
    id === game.id ? { ...one, damage: inText(one.damage) } : one;
  const scenes = study.scenes.map((scene) => {
    if (scene.game !== game.id) return scene;
    const { steps, fight } = scene;
    const inStep = (step: SceneStep): SceneStep =>
      step.on && makesRoll(step, game, rollName)
        ? {
            ...step,
            on: Object.fromEntries(Object.entries(step.on).map(([key, effect]) => [key, inEffect(effect)])),
          }
        : step;
    const fighters = fight && { members: fight.members?.map(inFighter), foes: fight.foes.map(inFighter) };
    return { ...scene, steps: steps.map(inStep), ...(fighters && { fight: fighters }) };
  });
  const documents = withDocumentsRenamed({ ...study, scenes }, game.id, ({ word, name }, roll) =>
    name === 'amount' && namesRoll(roll, game, id) ? inText(word) : word,
  );
  const settings = withAllSettings(documents, (one) =>
    one.method === id ? withEach(one, { amount: inText }) : one,
  );
  return saved(settings, 'games', renamed);
}

const makesRoll = ({ method }: SceneStep, game: SavedGame, rollName: string): boolean =>
  [findMethod({ game, method: rollName }).id, rollName].includes((method as string | undefined) ?? game.id);

/** Whether what follows a game's name in a command, such as `/opposed`, picks the method with this id. */
const namesRoll = (word: string, game: SavedGame, id: string): boolean =>
  orMessage(() => findMethod(game.id + word, { games: [game] }).id) === id;

export function withOutcomeRenamed(
  study: Study,
  game: SavedGame,
  rollName: string,
  index: number,
  to: string,
): Study {
  const roll = game.rolls[rollName]!;
  const { name: from, label: _label, ...outcome } = roll.outcomes[index]!;
  const { id } = findMethod({ game, method: rollName });
  // A step's routes for success and for failure hold for any outcome of that sort, whatever it is called.
  const isRoute = !['success', 'failure'].includes(from);
  const inStep = (step: SceneStep): SceneStep =>
    step.on && isRoute && makesRoll(step, game, rollName) && bare(to) !== ''
      ? {
          ...step,
          on: Object.fromEntries(
            Object.entries(step.on).map(([key, effect]) => [key === from ? to : key, effect]),
          ),
        }
      : step;
  const rolls = {
    ...game.rolls,
    [rollName]: { ...roll, outcomes: roll.outcomes.with(index, { name: to, ...outcome }) },
  };
  const isOld = (name: string): boolean => bare(name) === bare(from);
  const outcomes = (listed: string): string =>
    withOutcomeRenamedIn(
      listed,
      roll.outcomes.map(({ name }) => name),
      from,
      to,
    );
  const inCommand = ({ word, name }: PlacedWord, rollWord: string): string => {
    if (!namesRoll(rollWord, game, id)) return word;
    if (name === 'outcomes') return outcomes(word);
    return ['outcome', 'cell'].includes(name) && isOld(word) ? to : word;
  };
  const settings = withAllSettings(withDocumentsRenamed(study, game.id, inCommand), (one) =>
    one.method === id ? withEach(one, { outcomes }) : one,
  );
  const scenes = study.scenes.map((one) =>
    one.game === game.id ? { ...one, steps: one.steps.map(inStep) } : one,
  );
  return saved({ ...settings, scenes }, 'games', { ...game, rolls });
}
