// Finds games and methods, by the names that people type or from their definitions.
import {
  bare,
  InputError,
  matchName,
  onlyInCli,
  orMessage,
  phrase,
  pickName,
  quoted,
  suggestion,
  type Phrase,
} from '../base/index.ts';
import {
  isGame,
  isMechanic,
  type Game,
  type GameRef,
  type HouseRules,
  type LadderEdits,
  type Mechanic,
  type Method,
  type System,
} from '../method/index.ts';
import { methods, systems } from '../systems/index.ts';
import { underHouseRule } from './house-rules.ts';
import { withLadders } from './ladder-edits.ts';
import { ownSystem } from './own-games.ts';

/** What a user adds to the built-in games. Whatever is found in a catalogue has all of it in force. */
export interface Catalogue {
  /** They can be named by their ids. */
  readonly games?: readonly (Game | Mechanic)[] | undefined;
  readonly houseRules?: HouseRules | undefined;
  readonly ladders?: LadderEdits | undefined;
}

/** A method as plain data: its id, a game for its main check, or a game with the name of one of its methods. */
export type MethodRef = GameRef | { readonly game: GameRef; readonly method: string };

/** All that can stand for a method. `{ contestOf: game }` is short for that game's method `opposed`. */
export type MethodLike = MethodRef | Method | System | { readonly contestOf: Mechanic };

/** Whether text is a line of dice. A misspelt id or a file's name may contain `d20` too, and is not one. */
export const looksLikeDice = (text: string): boolean =>
  /(?<![a-z])d(?:[\d%({]|f\b)/i.test(text) && !/^[\w-]+\/[a-z]{2}|\.(?:json|ya?ml)\b/i.test(text);

const FOR_DICE: Phrase = {
  library: ' For dice, call runDice, or make them a game.',
  cli: ' For dice, run “oddsmith dice”.',
  page: '',
};

/** A built-in game, by its id or its title. */
export function systemNamed(name: string): System | undefined {
  return systems.find(({ id, title }) => bare(id) === bare(name) || bare(title) === bare(name));
}

/** Without a `method`, the game was named as a whole. */
interface Named {
  readonly game: GameRef | System;
  readonly method?: string;
}

function readName(name: string, { games = [] }: Catalogue): Named {
  for (const own of games) {
    if (name === own.id) return { game: own };
    if (name.startsWith(`${own.id}/`)) return { game: own, method: name };
  }
  const ids = methods.map(({ id }) => id);
  const method = methods[ids.indexOf(matchName(name, ids) ?? '')];
  if (method) return { game: method.system, method: method.id };
  const game = systemNamed(name);
  if (game) return { game };
  const hint =
    (looksLikeDice(name) && FOR_DICE) ||
    suggestion(name, [...ids, ...systems.map(({ id }) => id)]) ||
    onlyInCli(' Run “oddsmith methods” for the list.');
  throw new InputError(phrase`There is no method called ${quoted(name)}.${hint}`);
}

function readNamed(subject: MethodLike, catalogue: Catalogue): Named {
  if (typeof subject !== 'object' || subject === null) return readName(String(subject), catalogue);
  if ('system' in subject) return { game: subject.system, method: subject.id };
  if ('contestOf' in subject) return { game: subject.contestOf, method: 'opposed' };
  return 'game' in subject && !isGame(subject) ? subject : { game: subject };
}

function systemFrom(game: GameRef | System, catalogue: Catalogue): System {
  if (typeof game !== 'object' || game === null) {
    const name = String(game);
    const own = catalogue.games?.find(({ id }) => id === name);
    if (own) return ownSystem(own);
    const ids = systems.map(({ id }) => id);
    return systemNamed(name) ?? systemNamed(pickName(name, ids, 'game'))!;
  }
  if ('methods' in game && !isGame(game)) return game;
  if ('houseRule' in game) return underHouseRule(systemFrom(game.id, catalogue), game.houseRule);
  return ownSystem(game);
}

function systemInForce(game: GameRef | System, catalogue: Catalogue): System {
  const system = systemFrom(game, catalogue);
  const houseRule = system.isHouseRuled ? undefined : catalogue.houseRules?.[system.id];
  return withLadders(houseRule ? underHouseRule(system, houseRule) : system, catalogue.ladders ?? {});
}

export function findSystem(subject: MethodLike, catalogue: Catalogue = {}): System {
  return systemInForce(typeof subject === 'string' ? subject : readNamed(subject, catalogue).game, catalogue);
}

/** What picks a method among those of its game. */
export const rollName = ({ id, name }: Method): string => name ?? id.slice(id.lastIndexOf('/') + 1);

/** By its id, or the last part of that. */
function methodIn(system: System, name: string): Method {
  const names = system.methods.map(rollName);
  const found = system.methods.find(({ id }) => id === name);
  if (found) return found;
  const wanted = name.startsWith(`${system.id}/`) ? name.slice(system.id.length + 1) : name;
  if (wanted === 'opposed' && !names.includes(wanted))
    throw new InputError(
      `${quoted(system.title)} has no opposed roll${isMechanic(system.ref) ? ', since it has no skill ladder' : ''}.`,
    );
  return system.methods[names.indexOf(pickName(wanted, names, `method of ${system.title}`))]!;
}

export function findMethod(subject: MethodLike, catalogue: Catalogue = {}): Method {
  const { game, method } = readNamed(subject, catalogue);
  const system = systemInForce(game, catalogue);
  return method === undefined ? system.check : methodIn(system, String(method));
}

/** Whether it names a game as a whole, and not one of its methods. */
export const namesGame = (subject: MethodLike, catalogue: Catalogue = {}): boolean =>
  readNamed(subject, catalogue).method === undefined;

/** A method as plain data, for a worker. */
export const refTo = ({ id, system }: Method): MethodRef =>
  typeof system.ref === 'string' ? id : { game: system.ref, method: id };

/** The same game or method, in a form that needs no catalogue. A name that nothing has is left to be refused later. */
export function definedIn(ref: MethodRef, catalogue: Catalogue): MethodRef {
  const method = orMessage(() => findMethod(ref, catalogue));
  if (typeof method === 'string' || typeof method.system.ref === 'string') return ref;
  return namesGame(ref, catalogue) ? method.system.ref : refTo(method);
}
