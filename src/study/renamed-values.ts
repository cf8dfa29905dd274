// Carries a new name for one of a game's values, or for a choice, to everything in a study that sets that value.
import { findSystem } from '../catalogue/catalogue.ts';
import type { PlacedWord } from '../documents/placed-words.ts';
import { withDocumentsRenamed } from '../documents/renames.ts';
import { parseWhole, type GameLadder, type Input } from '../method/index.ts';
import { traitNames } from '../party/party.ts';
import type { SavedGame, SavedParty, SavedScene } from '../questions/declare/work.ts';
import type { Sweep } from '../questions/table/question.ts';
import type { Foe } from '../scene/definition.ts';
import type { Study } from './format.ts';
import { gameIdIn, withSections } from './settings.ts';

export interface Renaming {
  /** What a value's name becomes. */
  name(name: string): string;
  /** What the text that sets the value of this name becomes. It may be a list or a range. */
  setting(name: string, text: string): string;
  /** The same for a table's formula, which names other values. An expression in a scene names tracks, and is none. */
  formula(name: string, text: string): string;
}

function inSetting<T>(name: string, setting: T, renaming: Renaming): T {
  const text = typeof setting === 'string' || typeof setting === 'number' ? String(setting) : undefined;
  const renamed = text && renaming.setting(name, text);
  if (renamed === text) return setting;
  return ((typeof setting === 'number' ? parseWhole(renamed) : undefined) ?? renamed) as T;
}

/** The options and settings that hold the name of one value. */
const NAMING_A_VALUE = ['along', 'rows', 'columns', 'by', 'swept'];

/** Changes the settings of every view, and those that are set aside for later. */
export function withAllSettings(study: Study, change: (settings: Input) => Input): Study {
  const setAside = study.setAside.map((entry) => ({ ...entry, values: change(entry.values) }));
  return { ...withSections(study, change), setAside };
}

/** Applies each change to the setting of its name, where that is set. */
export function withEach(settings: Input, changes: Record<string, (setting: never) => unknown>): Input {
  const changed = Object.entries(changes).flatMap(([name, change]) =>
    settings[name] === undefined ? [] : [[name, change(settings[name] as never)]],
  );
  return { ...settings, ...Object.fromEntries(changed) } as Input;
}

function inValues<Values extends Input>(values: Values, renaming: Renaming): Values {
  const entries = Object.entries(values).map(([name, one]) => [
    renaming.name(name),
    inSetting(name, one, renaming),
  ]);
  return Object.fromEntries(entries) as Values;
}

function inSettings(settings: Input, game: string, renaming: Renaming): Input {
  const isOfGame = (id: unknown): boolean => typeof id === 'string' && gameIdIn(id) === game;
  const values = (all: Input): Input => inValues(all, renaming);
  const ofMethod = {
    params: values,
    formulas: (all: Record<string, string>) =>
      Object.fromEntries(
        Object.entries(all).map(([name, text]) => [renaming.name(name), renaming.formula(name, text)]),
      ),
    sweeps: (sweeps: Sweep[]) =>
      sweeps.map((one) => ({
        name: renaming.name(one.name),
        values: renaming.setting(one.name, one.values),
      })),
    ...Object.fromEntries(NAMING_A_VALUE.map((option) => [option, (name: string) => renaming.name(name)])),
  };
  return withEach(settings, {
    ...(isOfGame(settings.method) && ofMethod),
    ...(isOfGame(settings.to) && { toParams: values }),
    series: (series: Input[]) => series.map((one) => inSettings(one, game, renaming)),
  });
}

function inScene(scene: SavedScene, game: SavedGame, renaming: Renaming): SavedScene {
  const onLadder = <T>(ladder: GameLadder | undefined, setting: T): T =>
    ladder ? inSetting(ladder.value, setting, renaming) : setting;
  const inFighter = <F extends Foe>(one: F): F => ({
    ...one,
    attack: onLadder(game.skill, one.attack),
    defence: onLadder(game.difficulty, one.defence),
    ...(one.params && { params: inValues(one.params, renaming) }),
  });
  const { steps, fight } = scene;
  return {
    ...scene,
    steps: steps.map((step) => (step.params ? { ...step, params: inValues(step.params, renaming) } : step)),
    ...(fight && { fight: { members: fight.members?.map(inFighter), foes: fight.foes.map(inFighter) } }),
  };
}

function inParty(party: SavedParty, renaming: Renaming): SavedParty {
  return {
    ...party,
    skills: party.skills?.map((name) => (traitNames(party).includes(name) ? renaming.name(name) : name)),
    characters: party.characters.map((one) =>
      one.traits ? { ...one, traits: inValues(one.traits, renaming) } : one,
    ),
  };
}

function inCommand({ word, name: optionName, option }: PlacedWord, renaming: Renaming): string {
  if (NAMING_A_VALUE.includes(optionName)) return renaming.name(word);
  const [, name, setting] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
  const setsValue = optionName === 'series' ? name !== 'label' : option.control?.kind === 'params';
  return name !== undefined && setsValue
    ? `${renaming.name(name)}=${renaming.formula(name, renaming.setting(name, setting!))}`
    : word;
}

const UNCHANGED: Renaming = { name: (name) => name, setting: (_, text) => text, formula: (_, text) => text };

/** Changes each value of a list with commas, or each end of a range with two dots. */
export const inSweep = (text: string, change: (word: string) => string): string =>
  text
    .split(/(,|\.\.)/)
    .map(change)
    .join('');

/** It leaves the game itself for the caller to save. */
export function withRenaming(study: Study, game: SavedGame, changes: Partial<Renaming>): Study {
  const renaming = { ...UNCHANGED, ...changes };
  // With a character sheet, a member's traits are characteristics, and not the game's values.
  const hasSheet = findSystem(game).sheet !== undefined;
  const work = {
    ...withAllSettings(study, (settings) => inSettings(settings, game.id, renaming)),
    scenes: study.scenes.map((one) => (one.game === game.id ? inScene(one, game, renaming) : one)),
    parties: study.parties.map((one) => (one.game === game.id && !hasSheet ? inParty(one, renaming) : one)),
  };
  return withDocumentsRenamed(work, game.id, (word) => inCommand(word, renaming));
}
