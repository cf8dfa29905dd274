// Edits to a user's own game that its scenes, its parties and the views' settings have to follow.
import { bare } from '../base/index.ts';
import { findMethod, findSystem } from '../catalogue/catalogue.ts';
import { renamedIn, withKeyRenamed, withValueRenamed } from '../game/rename.ts';
import { forOpponent, type Input, type Params } from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import { traitNames } from '../party/party.ts';
import type { SavedGame, SavedParty } from '../questions/declare/work.ts';
import type { Sweep } from '../questions/table/question.ts';
import type { SceneStep } from '../scene/definition.ts';
import { saved } from './edit.ts';
import type { Study } from './format.ts';
import { gameIdIn, withSections } from './settings.ts';

const withSteps = (study: Study, game: string, change: (step: SceneStep) => SceneStep): Study => ({
  ...study,
  scenes: study.scenes.map((scene) =>
    scene.game === game ? { ...scene, steps: scene.steps.map(change) } : scene,
  ),
});

/** Changes the settings of every view, and those that are set aside for later. */
function withAllSettings(study: Study, change: (settings: Input) => Input): Study {
  const setAside = study.setAside.map((entry) => ({ ...entry, values: change(entry.values) }));
  return { ...withSections(study, change), setAside };
}

/** Applies each change to the setting of its name, where that is set. */
function withEach(settings: Input, changes: Record<string, (setting: never) => unknown>): Input {
  const changed = Object.entries(changes).flatMap(([name, change]) =>
    settings[name] === undefined ? [] : [[name, change(settings[name] as never)]],
  );
  return { ...settings, ...Object.fromEntries(changed) } as Input;
}

interface Following {
  readonly params: (params: Input) => Input;
  readonly sweep: (sweep: Sweep) => Sweep;
  /** For the other settings of a view that shows one of the game's methods, by name. */
  readonly others?: Record<string, (setting: never) => unknown>;
}

/** Saves a game, with a change to each value that is set for it in a view, a scene or a party. */
function followed(study: Study, game: SavedGame, { params, sweep, others }: Following): Study {
  const isOfGame = (id: unknown): boolean => typeof id === 'string' && gameIdIn(id) === game.id;
  const ofMethod = { params, sweeps: (sweeps: Sweep[]) => sweeps.map(sweep), ...others };
  const inSettings = (settings: Input): Input =>
    withEach(settings, {
      ...(isOfGame(settings.method) && ofMethod),
      ...(isOfGame(settings.to) && { toParams: params }),
      series: (series: Input[]) => series.map(inSettings),
    });
  const inStep = (step: SceneStep): SceneStep =>
    step.params ? { ...step, params: params(step.params) } : step;
  const inParty = (party: SavedParty): SavedParty => ({
    ...party,
    skills: party.skills?.map((name) =>
      traitNames(party).includes(name) ? Object.keys(params({ [name]: '' }))[0]! : name,
    ),
    characters: party.characters.map((one) =>
      one.traits ? { ...one, traits: params(one.traits) as Params } : one,
    ),
  });
  const parties = study.parties.map((party) =>
    party.game === game.id && !findSystem(game).sheet ? inParty(party) : party,
  );
  return saved(withSteps(withAllSettings({ ...study, parties }, inSettings), game.id, inStep), 'games', game);
}

export function withGameValueRenamed(study: Study, game: SavedGame, from: string, to: string): Study {
  const inText = (text: string): string =>
    renamedIn(renamedIn(text, from, to), forOpponent(from), forOpponent(to));
  return followed(
    study,
    { ...withValueRenamed(game, from, to), id: game.id },
    {
      params: (params) =>
        withKeyRenamed(withKeyRenamed(params, from, to), forOpponent(from), forOpponent(to)),
      sweep: (sweep) => ({ ...sweep, name: inText(sweep.name) }),
      others: {
        along: inText,
        rows: inText,
        columns: inText,
        by: inText,
        formulas: (formulas: Record<string, string>) =>
          Object.fromEntries(Object.entries(formulas).map((entry) => entry.map(inText))),
      },
    },
  );
}

/** Saves a game in which one of a value's choices has another name. Its ladder and all that is set to it follow. */
export function withChoiceRenamed(
  study: Study,
  game: SavedGame,
  name: string,
  from: string,
  to: string,
): Study {
  const renamed = <T>(choice: T): T | string => (bare(String(choice)) === bare(from) ? to : choice);
  const isOfValue = (key: string): boolean => [name, forOpponent(name)].some((one) => isSameName(one, key));
  const [skill, difficulty] = [game.skill, game.difficulty].map((one) =>
    one && isOfValue(one.value) ? { ...one, ladder: one.ladder.map(renamed) } : one,
  );
  return followed(
    study,
    { ...game, skill, difficulty },
    {
      params: (params) =>
        Object.fromEntries(
          Object.entries(params).map(([key, value]) => [key, isOfValue(key) ? renamed(value) : value]),
        ),
      sweep: (sweep) =>
        isOfValue(sweep.name) ? { ...sweep, values: sweep.values.split(',').map(renamed).join(',') } : sweep,
    },
  );
}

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
    step.on &&
    isRoute &&
    [id, rollName].includes((step.method as string | undefined) ?? game.id) &&
    bare(to) !== ''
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
  // A table lists its outcomes with commas, or with plus signs for their total.
  const outcomes = (listed: string): string =>
    listed.replace(/[^,+]+/g, (name) => (bare(name) === bare(from) ? to : name));
  const settings = withAllSettings(study, (one) => (one.method === id ? withEach(one, { outcomes }) : one));
  return saved(withSteps(settings, game.id, inStep), 'games', { ...game, rolls });
}
