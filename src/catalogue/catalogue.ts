// Finds methods and systems by the names that people type.
import { ruledSystemOf, underHouseRule } from './house-rules.ts';
import { mechanicMethod } from './mechanic.ts';
import { InputError, type Phrase } from '../dice/index.ts';
import {
  bare,
  idOrLabel,
  matchName,
  onlyInCli,
  phrase,
  pickName,
  quoted,
  suggestion,
  type HouseRule,
  type Mechanic,
  type Method,
  type System,
} from '../method/index.ts';
import { systems } from '../systems/index.ts';

/** A game or one of its methods, by id, under a house rule. */
export interface HouseRuled {
  readonly id: string;
  readonly houseRule: HouseRule;
}

/** What studies and workers carry in place of a method: its id, a system's id for its main check, or a mechanic. */
export type MethodRef = string | Mechanic | HouseRuled;

const isHouseRuled = (ref: MethodRef): ref is HouseRuled =>
  typeof ref === 'object' && ref !== null && 'houseRule' in ref;

export const methods: readonly Method[] = systems.flatMap((system) => system.methods);

const byName = new Map<string, Method>([
  ...methods.map((method) => [method.id, method] as const),
  ...systems.map((system) => [system.id, system.check] as const),
]);

export const isMechanicId = (id: string): boolean => id.startsWith('mechanic/');

/** Dice, well or badly written, and no mistyped id or name of a file. */
export const looksLikeDice = (typed: string): boolean =>
  /(?<![a-z])d(?:[\d%(]|f\b)/i.test(typed) && !/^[\w-]+\/[a-z]{2}|\.json\b/i.test(typed);

const ofMechanic = new WeakMap<Mechanic, Method>();

const FOR_DICE: Phrase = {
  library: ' For dice, call runDice, or make them a mechanic.',
  cli: ' For dice, run “oddsmith dice”.',
  page: '',
};

/** `mechanics` are those that an id may stand for, in a study. */
export function findMethod(ref: MethodRef, mechanics: readonly Mechanic[] = []): Method {
  if (isHouseRuled(ref)) {
    const published = findMethod(String(ref.id));
    return underHouseRule(ratingSystem(published), ref.houseRule).methods.find(
      ({ id }) => id === published.id,
    )!;
  }
  const mechanic = typeof ref === 'object' && ref !== null ? ref : mechanics.find(({ id }) => id === ref);
  if (mechanic) {
    if (!ofMechanic.has(mechanic)) ofMechanic.set(mechanic, mechanicMethod(mechanic));
    return ofMechanic.get(mechanic)!;
  }
  const typed = String(ref as string);
  const names = [...byName.keys()];
  const method = byName.get(typed) ?? byName.get(matchName(typed, names) ?? '') ?? systemNamed(typed)?.check;
  if (method) return method;
  const hint =
    (looksLikeDice(typed) && FOR_DICE) ||
    suggestion(typed, names) ||
    onlyInCli(' Run “oddsmith methods” for the list.');
  throw new InputError(phrase`There is no method called ${quoted(typed)}.${hint}`);
}

export function systemNamed(typed: string): System | undefined {
  return systems.find(({ id, title }) => bare(id) === bare(typed) || bare(title) === bare(typed));
}

/** The game that a reference names as a whole, and not by one of its methods. */
export function gameNamed(ref: MethodRef): System | undefined {
  if (typeof ref === 'string') return systemNamed(ref);
  return isHouseRuled(ref) && !systemNamed(ref.id) ? undefined : findSystem(ref);
}

/** A mechanic is a system of its own. */
export function findSystem(typed: MethodRef, mechanics: readonly Mechanic[] = []): System {
  if (typeof typed === 'object' || mechanics.some(({ id }) => id === typed))
    return ratingSystem(findMethod(typed, mechanics));
  const ids = systems.map(({ id }) => id);
  return systemNamed(String(typed)) ?? systemNamed(pickName(typed, ids, 'game'))!;
}

export function systemOf(method: Method): System | undefined {
  return systems.find((system) => system.methods.includes(method)) ?? ruledSystemOf(method);
}

/** "Mythras: Opposed roll". */
export function fullTitle(method: Method): string {
  const system = systemOf(method);
  return system ? `${system.title}: ${method.title}` : method.title;
}

/** As `fullTitle`, but a system's main check goes by the system's name alone. */
export function shortTitle(method: Method): string {
  const system = systemOf(method);
  return system?.check === method ? system.title : fullTitle(method);
}

/** A method in a message: its id where ids are typed, and its title in the page. */
export const methodPhrase = (method: Method): Phrase => idOrLabel(method.id, fullTitle(method));

/** Whether a party's skill ratings fit a method, as they do not where it rolls an attribute or a level. */
export function takesRatings(method: Method): boolean {
  const { check } = ratingSystem(method);
  return (
    method.skill !== undefined &&
    (method.group !== undefined || method.skill.parameter === check.skill?.parameter)
  );
}

/** The system whose units a party's ratings are in, for this method. */
export function ratingSystem(method: Method): System {
  return (
    systemOf(method) ?? { id: method.id, title: method.title, credit: '', methods: [method], check: method }
  );
}
