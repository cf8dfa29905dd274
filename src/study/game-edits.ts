// Edits to a user's own game that its scenes, parties, documents and the views' settings have to follow.
import { bare } from '../base/index.ts';
import { findMethod, findSystem } from '../catalogue/catalogue.ts';
import { withDocumentsRenamed } from '../documents/renames.ts';
import { renamedIn, withKeyRenamed, withValueRenamed } from '../game/rename.ts';
import { forOpponent, type GameLadder, type Input, type Params } from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import { traitNames } from '../party/party.ts';
import type { SavedGame, SavedParty } from '../questions/declare/work.ts';
import type { Sweep } from '../questions/table/question.ts';
import type { Foe, SceneStep } from '../scene/definition.ts';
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

/** The options of commands whose words are `name=value`, and those whose word is a value's name. */
const ASSIGNING_OPTIONS = ['params', 'toParams', 'terms', 'series'];
const NAMING_OPTIONS = ['along', 'rows', 'columns', 'by', 'swept'];

interface Following {
  readonly params: (params: Input) => Input;
  readonly sweep: (sweep: Sweep) => Sweep;
  /** For the other settings of a view that shows one of the game's methods, by name. */
  readonly others?: Record<string, (setting: never) => unknown>;
}

/** Saves a game, with a change to each value that is set for it in a view, a scene, a party or a document. */
function followed(study: Study, game: SavedGame, { params, sweep, others }: Following): Study {
  const inCommand = (word: string, option: string): string => {
    const [, name, values] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (!ASSIGNING_OPTIONS.includes(option))
      return NAMING_OPTIONS.includes(option) ? sweep({ name: word, values: '' }).name : word;
    if (name === undefined || name === 'label') return word;
    const renamed = sweep({ name, values: values! });
    return `${renamed.name}=${renamed.values}`;
  };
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
  const inValue = <T>(ladder: GameLadder | undefined, value: T): T =>
    ladder && value !== undefined ? (Object.values(params({ [ladder.value]: value }))[0] as T) : value;
  const inFighter = <F extends Foe>(one: F): F => ({
    ...one,
    attack: inValue(game.skill, one.attack),
    defence: inValue(game.difficulty, one.defence),
    ...(one.params && { params: params(one.params) }),
  });
  const scenes = study.scenes.map(({ fight, ...scene }, i) =>
    fight && scene.game === game.id
      ? { ...scene, fight: { members: fight.members?.map(inFighter), foes: fight.foes.map(inFighter) } }
      : study.scenes[i]!,
  );
  const renamed = withDocumentsRenamed({ ...study, parties, scenes }, game.id, inCommand);
  return saved(withSteps(withAllSettings(renamed, inSettings), game.id, inStep), 'games', game);
}

export function withGameValueRenamed(study: Study, game: SavedGame, from: string, to: string): Study {
  const inText = (text: string): string =>
    renamedIn(renamedIn(text, from, to), forOpponent(from), forOpponent(to));
  const isChoice = (name: string): boolean =>
    Object.entries(game.values ?? {}).some(([key, value]) => isSameName(key, name) && 'choices' in value);
  return followed(
    study,
    { ...withValueRenamed(game, from, to), id: game.id },
    {
      params: (params) =>
        withKeyRenamed(withKeyRenamed(params, from, to), forOpponent(from), forOpponent(to)),
      // In a command, the values may be a formula.
      sweep: ({ name, values }) => ({ name: inText(name), values: isChoice(name) ? values : inText(values) }),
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
  const inCommand = (word: string, option: string): string =>
    ['outcomes', 'outcome', 'cell'].includes(option) ? outcomes(word) : word;
  const settings = withAllSettings(withDocumentsRenamed(study, game.id, inCommand), (one) =>
    one.method === id ? withEach(one, { outcomes }) : one,
  );
  return saved(withSteps(settings, game.id, inStep), 'games', { ...game, rolls });
}
