// The methods and systems that the page offers: the built-in ones, under any house rules, and the study's mechanics.
import { findMethod, findSystem, type MethodRef } from '../catalogue/catalogue.ts';
import type { Method, System } from '../method/index.ts';
import { rulesInForce, underRules } from '../questions/declare/house-rules.ts';
import { refIn } from '../questions/declare/request.ts';
import { games, systems } from '../systems/index.ts';
import type { Choice } from './controls/inputs.tsx';
import { study } from './state.ts';

export const refNamed = (id: string): MethodRef => refIn(study.value, id);

/** For a scene, which may have mechanics of its own. */
export const inForce = (ref: MethodRef): MethodRef => underRules(ref, rulesInForce(study.value));

export const methodNamed = (id: string): Method => findMethod(refNamed(id));

export const systemNamed = (id: string): System => findSystem(refNamed(id));

export function pickableSystems(): Choice<System>[] {
  const choice = (id: string, group: string): Choice<System> => [
    systemNamed(id),
    systemNamed(id).title,
    group,
  ];
  return [
    ...study.value.mechanics.map(({ id }) => choice(id, 'Your mechanics')),
    ...systems.map((system) => choice(system.id, games.includes(system) ? 'Games' : 'Yardsticks')),
  ];
}
