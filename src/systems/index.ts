import type { System } from '../method/index.ts';
import { bfrp } from './bfrp/index.ts';
import { ffrpg } from './ffrpg/index.ts';
import { forgottenFutures } from './forgotten-futures/index.ts';
import { mythras } from './mythras/index.ts';
import { spycraft } from './spycraft/index.ts';

export const games: readonly System[] = [ffrpg, mythras, bfrp, spycraft, forgottenFutures];

export const systems: readonly System[] = [...games];
