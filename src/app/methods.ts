// The methods and systems that the page offers: the built-in ones, and the study's own mechanics.
import { findMethod, findSystem, ratingSystem } from '../analysis/catalogue.ts';
import type { Method, System } from '../method/index.ts';
import { games, systems } from '../systems/index.ts';
import type { Option } from './controls/inputs.tsx';
import { study } from './state.ts';

export const methodNamed = (id: string): Method => findMethod(id, study.value.mechanics);

export const systemNamed = (id: string): System => findSystem(id, study.value.mechanics);

export function pickableSystems(): Option<System>[] {
  return [
    ...study.value.mechanics
      .map((mechanic) => ratingSystem(findMethod(mechanic)))
      .map((system): Option<System> => [system, system.title, 'Your mechanics']),
    ...systems.map((system): Option<System> => [
      system,
      system.title,
      games.includes(system) ? 'Games' : 'Yardsticks',
    ]),
  ];
}
