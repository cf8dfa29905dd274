// The library. Each call takes a method's id where the analysis behind it takes the method.
import * as report from './analysis/balance.ts';
import { findMethod, findSystem, type MethodRef } from './catalogue/catalogue.ts';
import * as layouts from './analysis/compare-charts.ts';
import * as comparison from './analysis/compare.ts';
import { convergenceChart } from './analysis/convergence.ts';
import * as conversion from './analysis/convert.ts';
import { fairForParty, type PartyFair, type PartyOptions } from './analysis/fair-party.ts';
import * as fairness from './analysis/fair.ts';
import { TABLE_FORMATS, type TableFormat } from './report/formats.ts';
import { growthChart, spreadChart, type GrowthOptions } from './analysis/growth.ts';
import { readNumberFormat } from './report/numbers.ts';
import * as exactOdds from './analysis/odds.ts';
import { readOptions } from './analysis/options.ts';
import * as simulation from './analysis/simulate.ts';
import type { Chart } from './report/slice.ts';
import * as sweeping from './analysis/sweep.ts';
import { tableChart, type TableOptions } from './analysis/table.ts';
import type { FigureStyle } from './charts/standalone.ts';
import { pickName, type Character, type Input, type LadderEdits } from './method/index.ts';
import type { Party } from './party/party.ts';
import { rateMember, type RatedCharacter } from './party/rate.ts';
import type { ReadOptions } from './party/read/index.ts';
import { memberOf } from './party/skills.ts';
import type { TableStyle } from './tables/table.ts';
import { createPool } from './worker-clients/pool.ts';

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
export async function simulate(
  method: MethodRef,
  params?: Input,
  options?: simulation.SimulateOptions,
): Promise<simulation.Simulation> {
  return simulation.simulate(pool, method, params, readOptions('simulate', options));
}

/** A chart of a run closing in on the exact odds, from the totals that `onProgress` gave. */
export function convergence(method: MethodRef, trace: readonly simulation.Simulation[]): Chart {
  return convergenceChart(findMethod(method), odds(method, trace[0]?.params), trace);
}

/** The setting whose chance is nearest a target: `fair('mythras/check', { skill: 65 }, { target: 0.4 })`. */
export function fair(method: MethodRef, params: Input, options: PartyOptions): PartyFair;
export function fair(method: MethodRef, params: Input, options?: fairness.FairOptions): fairness.Fair;
export function fair(method: MethodRef, params: Input, options: Partial<PartyOptions> = {}): fairness.Fair {
  const { party, ...rest } = readOptions('fair', options);
  return party
    ? fairForParty(findMethod(method), params, { ...rest, party })
    : fairness.fair(findMethod(method), params, rest);
}

/** A grid of series by ladder: `compare(['mythras', 'spycraft'], { difficulty: 'hard' })`. */
export function compare(
  series: readonly (MethodRef | comparison.Series)[],
  options: comparison.CompareOptions = {},
): comparison.Comparison {
  return comparison.compare(series, readOptions('compare', options));
}

/** The same as charts: overlaid, side by side, or as the difference from a baseline. */
export function comparisonCharts(
  series: readonly (MethodRef | comparison.Series)[],
  options: layouts.LayoutOptions = {},
): Chart[] {
  return layouts.comparisonCharts(series, readOptions('compare', options));
}

/** The best match in another game: `convert('mythras', { skill: 65 }, { to: 'spycraft' })`. */
export function convert(
  method: MethodRef,
  params: Input,
  options: conversion.ConvertOptions,
): conversion.Conversion {
  return conversion.convert(findMethod(method), params, readOptions('convert', options));
}

/** What a step is worth, the floor and ceiling, and any dead zones, cliffs and reversals. */
export function balance(
  method: MethodRef,
  params?: Input,
  options: { ladders?: LadderEdits } = {},
): report.Balance {
  return report.balance(findMethod(method), params, readOptions('balance', options));
}

/** A party from pasted text, or from the bytes of a sheet, a workbook, stat blocks or a game's export. */
export async function readParty(
  source: string | Uint8Array,
  options: ReadOptions & { system: string },
): Promise<Party> {
  const { system, ...choices } = readOptions('readParty', options);
  const reader = await import('./party/read/index.ts');
  return (await reader.readParty(source, findSystem(system), choices)).party;
}

/** A table, ready to write or draw: `table('mythras/opposed', { skill: '30..90:10', opponent: 'skill-20' })`. */
export async function table(method: MethodRef, terms: Input, options?: TableOptions): Promise<Chart> {
  return tableChart(pool, method, terms, readOptions('table', options));
}

/** A chart's table as text, or for XLSX as bytes. */
export async function writeTable(
  { slice }: Chart,
  format: TableFormat,
  style: TableStyle = {},
): Promise<string | Uint8Array> {
  const chosen = pickName(format, Object.keys(TABLE_FORMATS) as TableFormat[], 'format');
  return (await import('./tables/write.ts')).writeTables([slice], chosen, {
    ...style,
    ...readNumberFormat(style),
  });
}

/** A chart as an SVG element, with its title and legend. Outside a browser, pass a `document`, such as linkedom's. */
export async function figure(
  chart: Chart,
  style: FigureStyle = {},
  document: Document = globalThis.document,
): Promise<SVGSVGElement> {
  return (await import('./charts/standalone.ts')).standalone([chart], style, document);
}

/** Every skill's rating: `character('mythras', { traits: { DEX: 14 }, skills: { Stealth: 30 } })`. */
export function character(game: string, entered: Character = {}): RatedCharacter {
  const system = findSystem(game);
  return rateMember(system, memberOf(system, readOptions('character', entered)));
}

/** A skill's odds as it is trained as fast as the rules allow. */
export function growth(game: string, entered: Character, skill: string, options: GrowthOptions = {}): Chart {
  const system = findSystem(game);
  return growthChart(system, memberOf(system, entered), skill, readOptions('growth', options));
}

/** A skill's base over rolled characteristics. */
export function spread(game: string, entered: Character, skill: string): Chart {
  const system = findSystem(game);
  return spreadChart(system, memberOf(system, entered), skill);
}

export type { RatedCharacter } from './party/rate.ts';
export type { Chart, Slice } from './report/slice.ts';
export { runAnyDice, type AnyDiceResult } from './analysis/anydice.ts';
export { ProgramError } from './anydice/errors.ts';
export type { Balance } from './analysis/balance.ts';
export type { LayoutOptions } from './analysis/compare-charts.ts';
export type { CompareOptions, Comparison, Series } from './analysis/compare.ts';
export type { Conversion, ConvertOptions } from './analysis/convert.ts';
export type { PartyFair, PartyOptions } from './analysis/fair-party.ts';
export type { Fair, FairOptions } from './analysis/fair.ts';
export type { Party } from './party/party.ts';
export type { Axis } from './report/axes.ts';
export { findMethod, methods, type MethodRef } from './catalogue/catalogue.ts';
export { formatNumber as formatFigure, type NumberFormat } from './report/numbers.ts';
export type { Explanation, Odds } from './analysis/odds.ts';
export { verdict, type SimulateOptions, type Simulation, type Verdict } from './analysis/simulate.ts';
export type { Grid } from './analysis/sweep.ts';
export * as dice from './dice/index.ts';
export { InputError, type Chance } from './dice/index.ts';
export type { Character, Input, Mechanic, Method, Params, System } from './method/index.ts';
export { games, systems } from './systems/index.ts';
