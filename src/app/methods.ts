// The methods and systems that the page offers: the built-in ones, and the study's own mechanics.
import { findMethod, findSystem, ratingSystem, type MethodRef } from '../catalogue/catalogue.ts';
import type { Method, System } from '../method/index.ts';
import { games, systems } from '../systems/index.ts';
import type { Choice } from './controls/inputs.tsx';
import { study } from './state.ts';

/** What an id stands for in this study, in a form that a worker can take without the study. */
export const refNamed = (id: string): MethodRef =>
  study.value.mechanics.find((mechanic) => mechanic.id === id) ?? id;

export const methodNamed = (id: string): Method => findMethod(id, study.value.mechanics);

export const systemNamed = (id: string): System => findSystem(id, study.value.mechanics);

export function pickableSystems(): Choice<System>[] {
  return [
    ...study.value.mechanics
      .map((mechanic) => ratingSystem(findMethod(mechanic)))
      .map((system): Choice<System> => [system, system.title, 'Your mechanics']),
    ...systems.map((system): Choice<System> => [
      system,
      system.title,
      games.includes(system) ? 'Games' : 'Yardsticks',
    ]),
  ];
}
