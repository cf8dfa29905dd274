// Finds methods and systems by the names that people type.
import { InputError } from '../dice/index.ts';
import { bare, matchName, pickName, quoted, suggestion, type Method, type System } from '../method/index.ts';
import { systems } from '../systems/index.ts';

/** What studies and workers carry in place of a method: its id, or a system's id for that system's main check. */
export type MethodRef = string;

export const methods: readonly Method[] = systems.flatMap((system) => system.methods);

const byName = new Map<string, Method>([
  ...methods.map((method) => [method.id, method] as const),
  ...systems.map((system) => [system.id, system.check] as const),
]);

export function findMethod(ref: MethodRef): Method {
  const typed = String(ref);
  const names = [...byName.keys()];
  const method = byName.get(typed) ?? byName.get(matchName(typed, names) ?? '') ?? systemNamed(typed)?.check;
  if (method) return method;
  const hint = suggestion(typed, names) || ' Run “oddsmith methods” for the list.';
  throw new InputError(`There is no method called ${quoted(typed)}.${hint}`);
}

export function systemNamed(typed: string): System | undefined {
  return systems.find(({ id, title }) => bare(id) === bare(typed) || bare(title) === bare(typed));
}

export function findSystem(typed: string): System {
  const ids = systems.map(({ id }) => id);
  return systemNamed(String(typed)) ?? systemNamed(pickName(typed, ids, 'game'))!;
}

export function systemOf(method: Method): System | undefined {
  return systems.find((system) => system.methods.includes(method));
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
