// The library. Each call takes a method's id where the analysis behind it takes the method.
import { findMethod, findSystem, type MethodRef } from './analysis/catalogue.ts';
import { rateCharacter, type RatedCharacter } from './analysis/character.ts';
import { growthChart, spreadChart, type GrowthOptions } from './analysis/growth.ts';
import type { Chart } from './analysis/slice.ts';
import * as exactOdds from './analysis/odds.ts';
import * as simulation from './analysis/simulate.ts';
import * as sweeping from './analysis/sweep.ts';
import type { Character, Input } from './method/index.ts';
import { createPool } from './workers/pool.ts';

const pool = createPool();

/** The exact chance of each outcome: `odds('mythras/opposed', { skill: 60, opponent: 40 })`. */
export function odds(method: MethodRef, params?: Input): exactOdds.Odds {
  return exactOdds.odds(findMethod(method), params);
}

/** The working behind `odds`, and the rules that it rests on. */
export function explain(method: MethodRef, params?: Input): exactOdds.Explanation {
  return exactOdds.explain(findMethod(method), params);
}

/** The odds at every combination of some values: `sweep('mythras/check', {}, { skill: [20, 40] })`. */
export function sweep(
  method: MethodRef,
  params: Input,
  axes: Readonly<Record<string, readonly unknown[]>>,
): sweeping.Grid {
  return sweeping.sweep(findMethod(method), params, axes);
}

/** Throws the dice in worker threads. */
export function simulate(
  method: MethodRef,
  params?: Input,
  options?: simulation.SimulateOptions,
): Promise<simulation.Simulation> {
  return simulation.simulate(pool, method, params, options);
}

/** Every skill's rating: `character('mythras', { traits: { DEX: 14 }, skills: { Stealth: 30 } })`. */
export function character(game: string, entered: Character = {}): RatedCharacter {
  return rateCharacter(findSystem(game), entered);
}

/** A skill's odds as it is trained as fast as the rules allow. */
export function growth(game: string, entered: Character, skill: string, options?: GrowthOptions): Chart {
  return growthChart(findSystem(game), entered, skill, options);
}

/** A skill's base over rolled characteristics. */
export function spread(game: string, entered: Character, skill: string): Chart {
  return spreadChart(findSystem(game), entered, skill);
}

export type { RatedCharacter } from './analysis/character.ts';
export type { Chart, Slice } from './analysis/slice.ts';
export type { Axis } from './analysis/axes.ts';
export { findMethod, methods, type MethodRef } from './analysis/catalogue.ts';
export { formatFigure, type NumberFormat } from './analysis/numbers.ts';
export type { Explanation, Odds } from './analysis/odds.ts';
export { verdict, type SimulateOptions, type Simulation, type Verdict } from './analysis/simulate.ts';
export type { Grid } from './analysis/sweep.ts';
export * as dice from './dice/index.ts';
export { InputError, type Chance } from './dice/index.ts';
export type { Character, Input, Method, Params, System } from './method/index.ts';
export { games, systems } from './systems/index.ts';
