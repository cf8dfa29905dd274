// The library. Each call checks its values by its question's declaration, and gives that question's plain result.
import * as exactOdds from './analysis/odds.ts';
import * as simulation from './analysis/simulate.ts';
import * as sweeping from './analysis/sweep.ts';
import { InputError, pickName, quoted } from './base/index.ts';
import { definedIn, findMethod, type MethodLike, type MethodRef } from './catalogue/catalogue.ts';
import { readHouseRule } from './catalogue/house-rules.ts';
import type { FigureStyle } from './charts/standalone.ts';
import { findQuestion } from './documents/every-question.ts';
import type { Character, Game, HouseRule, Input, LadderEdits } from './method/index.ts';
import type { Party } from './party/party.ts';
import type { RatedCharacter } from './party/rate.ts';
import * as programs from './questions/anydice/answer.ts';
import { anydice as anydiceQuestion, type AnyDiceOptions } from './questions/anydice/question.ts';
import type { AnyDiceResult } from './questions/anydice/result.ts';
import * as balances from './questions/balance/answer.ts';
import type { Balance } from './questions/balance/measure.ts';
import { balance as balanceQuestion } from './questions/balance/question.ts';
import * as characters from './questions/character/answer.ts';
import { character as characterQuestion, type GrowthOptions } from './questions/character/question.ts';
import * as comparisons from './questions/compare/answer.ts';
import type { Comparison } from './questions/compare/plan.ts';
import {
  compare as compareQuestion,
  type CompareOptions,
  type Series,
} from './questions/compare/question.ts';
import * as conversions from './questions/convert/answer.ts';
import type { WholeConversion } from './questions/convert/lists.ts';
import type { Conversion } from './questions/convert/one-value.ts';
import { convert as convertQuestion, type ConvertOptions } from './questions/convert/question.ts';
import type { SceneConversion } from './questions/convert/scene.ts';
import { answered } from './questions/declare/ask.ts';
import { figureStyle, tableStyle } from './questions/declare/output-options.ts';
import type { Context } from './questions/declare/question.ts';
import { readCall, readRequest } from './questions/declare/request.ts';
import * as rolls from './questions/dice/answer.ts';
import { dice as diceQuestion, type DiceOptions } from './questions/dice/question.ts';
import type { DiceResult } from './questions/dice/result.ts';
import * as diffs from './questions/diff/answer.ts';
import { diff as diffQuestion, secondSide, type DiffOptions } from './questions/diff/question.ts';
import { search } from './questions/fair/answer.ts';
import { fairForParty, type PartyFair } from './questions/fair/for-party.ts';
import { fair as fairQuestion, type FairOptions } from './questions/fair/question.ts';
import type { Fair } from './questions/fair/search.ts';
import * as fits from './questions/fit/answer.ts';
import { fit as fitQuestion, type FitWish } from './questions/fit/question.ts';
import { convergenceChart } from './questions/odds/convergence.ts';
import { simulation as simulationCall } from './questions/odds/question.ts';
import { partyFile, type PartyFileOptions } from './questions/party/question.ts';
import { oddsOfScene, plannedWith } from './questions/scene/library.ts';
import { isScene, type Scene } from './scene/definition.ts';
import { simulateScene } from './scene/play/simulate.ts';
import { tableChart } from './questions/table/cells.ts';
import { table as tableQuestion, type TableOptions } from './questions/table/question.ts';
import { TABLE_FORMATS, type TableFormat } from './report/formats.ts';
import type { Report } from './report/report.ts';
import type { Chart } from './report/slice.ts';
import type { TableStyle } from './tables/table.ts';
import { createPool } from './worker-clients/pool.ts';
import { wholeOdds, type WholeOdds } from './analysis/amounts.ts';

const pool = createPool();
const context: Context = { numbers: {}, showsResult: true, runner: async () => pool };

/** Any question by its name: `ask('fair', { method: 'mythras', params: { skill: 65 } })`. */
export async function ask(name: string, values: Input): Promise<{ result: unknown; report: Report }> {
  const question = findQuestion(name);
  const request = readCall(question, {}, values);
  const { result, report } = await answered(await question.load(), request, context);
  return { result: result(), report };
}

/** The exact chance of each outcome, or of each ending of a scene: `odds('mythras/opposed', { skill: 60, opponent: 40 })`. */
export function odds(subject: MethodLike | Scene, params?: Input): WholeOdds {
  return isScene(subject) ? oddsOfScene(subject, params) : wholeOdds(findMethod(subject), params);
}

/** The working behind `odds`, and the rules that it rests on. */
export function explain(method: MethodLike, params?: Input): exactOdds.Explanation {
  return exactOdds.explain(findMethod(method), params);
}

/** The odds at every combination of some values: `sweep('mythras/check', {}, { skill: [20, 40] })`. */
export function sweep(
  method: MethodLike,
  params: Input,
  axes: Readonly<Record<string, readonly unknown[]>>,
): sweeping.Grid {
  return sweeping.sweep(findMethod(method), params, axes);
}

/** Throws the dice in worker threads. */
export async function simulate(
  subject: MethodLike | Scene,
  params?: Input,
  options?: simulation.SimulateOptions,
): Promise<simulation.Simulation & { readonly cut?: number }> {
  const checked = readCall(simulationCall, {}, options);
  return isScene(subject)
    ? simulateScene(pool, plannedWith(subject, params), checked)
    : simulation.simulate(pool, findMethod(subject), params, checked);
}

/** A chart of a run closing in on the exact odds, from the totals that `onProgress` gave. */
export function convergence(method: MethodLike, trace: readonly simulation.Simulation[]): Chart {
  return convergenceChart(findMethod(method), odds(method, trace[0]?.params), trace);
}

/** The setting whose chance is nearest a target: `fair('mythras/check', { skill: 65 }, { target: 0.4 })`. */
export function fair(method: MethodLike, params: Input, options: PartyOptions): PartyFair;
export function fair(method: MethodLike, params: Input, options?: FairOptions): Fair;
export function fair(method: MethodLike, params: Input, options?: FairOptions): Fair {
  return search(readCall(fairQuestion, { method, params }, options), context, fairForParty).found;
}

/** A grid of series by ladder: `compare(['mythras', 'spycraft'], { difficulty: 'hard' })`. */
export function compare(
  series: readonly (MethodLike | Series<MethodLike>)[],
  options?: CompareOptions,
): Comparison {
  return comparisons.answer(readCall(compareQuestion, { series }, options)).comparison;
}

/** The same as charts: overlaid, side by side, or as the difference from a baseline. */
export function comparisonCharts(
  series: readonly (MethodLike | Series<MethodLike>)[],
  options?: CompareOptions,
): Chart[] {
  return comparisons.answer(readCall(compareQuestion, { series }, options)).charts;
}

/** What it becomes in another game: `convert('mythras', { skill: 65 }, { to: 'spycraft' })`. */
export function convert(
  method: MethodLike,
  params: Input,
  options: ConvertOptions & { scene: Scene },
): SceneConversion;
export function convert(
  method: MethodLike,
  params: Input,
  options: ConvertOptions & ({ party: Party } | { table: true }),
): WholeConversion;
export function convert(method: MethodLike, params: Input, options: ConvertOptions): Conversion;
export function convert(
  method: MethodLike,
  params: Input,
  options: ConvertOptions,
): Conversion | WholeConversion {
  return conversions.answer(readCall(convertQuestion, { method, params }, options), context);
}

/** What a step is worth, the floor and ceiling, and any dead zones, cliffs and reversals. */
export function balance(method: MethodLike, params?: Input, options?: { ladders?: LadderEdits }): Balance {
  return balances.answer(readCall(balanceQuestion, { method, params }, options), context).balance;
}

/** What moves when a game's rules are changed, or from one game to another: `diff('mythras', { grades: 'flat' })`, `diff(game, copy)`. */
export function diff(game: MethodLike, second: Input | MethodLike, options?: DiffOptions): diffs.Diff {
  const values = { game, ...secondSide(second), method: undefined, outcome: undefined, every: undefined };
  return diffs.answer(readCall(diffQuestion, values, options), context);
}

/** The dice that come nearest to some chances: `fit({ success: { novice: 0.35, master: 0.9 } })`. */
export function fit(wish: FitWish): fits.Fit {
  return fits.answer(readCall(fitQuestion, {}, wish), context);
}

/** A game or a method under a house rule. It stands wherever an id does. */
export function withHouseRule(id: string, houseRule: { name?: string; options: Input }): MethodRef {
  const { system } = findMethod(id);
  return definedIn(id, { houseRules: { [system.id]: readHouseRule(system, houseRule as HouseRule) } });
}

/** A party from pasted text, or from the bytes of a sheet, a workbook, stat blocks or a game's export. */
export async function readParty(source: string | Uint8Array, options: PartyFileOptions): Promise<Party> {
  const request = readCall(partyFile, { source }, options, 'readParty');
  return (await (await partyFile.load()).answer(request)).party;
}

/** A game from the text or the bytes of its file, checked. It stands wherever an id does. */
export async function readGame(source: string | Uint8Array): Promise<Game> {
  if (typeof source !== 'string' && !(source instanceof Uint8Array))
    throw new InputError(`readGame takes a file’s text or its bytes, not ${quoted(source)}.`);
  const text = typeof source === 'string' ? source : (await import('./party/text.ts')).decodeText(source);
  return (await import('./game/file.ts')).parseGame(text);
}

/** A table, ready to write or draw: `table('mythras/opposed', { skill: '30..90:10', opponent: 'skill-20' })`. */
export async function table(method: MethodLike, terms: Input, options?: TableOptions): Promise<Chart> {
  return tableChart(readCall(tableQuestion, { method, terms }, options), context);
}

/** The odds of dice as a tabletop or a person writes them: `runDice('4d6kh3')`. */
export function runDice(text: string, options?: DiceOptions): DiceResult {
  const request = readCall(
    diceQuestion,
    { dice: text, depths: undefined, reading: undefined, workers: undefined },
    options,
    'runDice',
  );
  return rolls.result(rolls.answerAtOnce(request));
}

/** Runs an AnyDice program: `runAnyDice('output Nd6', { N: 2 })`. */
export function runAnyDice(program: string, variables?: Input, options?: AnyDiceOptions): AnyDiceResult {
  return programs.result(
    programs.answer(
      readCall(
        anydiceQuestion,
        { program, variables, reading: undefined, name: undefined },
        options,
        'runAnyDice',
      ),
    ),
  );
}

/** A chart's table as text, or for XLSX as bytes. */
export async function writeTable(
  { slice }: Chart,
  format: TableFormat,
  style: TableStyle = {},
): Promise<string | Uint8Array> {
  const chosen = pickName(format, Object.keys(TABLE_FORMATS) as TableFormat[], 'format');
  return (await import('./tables/write.ts')).writeTables(
    [slice],
    chosen,
    readRequest(tableStyle, { ...style }),
  );
}

/** A chart as an SVG element, with its title and legend. Outside a browser, pass a `document`, such as linkedom's. */
export async function figure(
  chart: Chart,
  style: FigureStyle = {},
  document: Document = globalThis.document,
): Promise<SVGSVGElement> {
  return (await import('./charts/standalone.ts')).standalone(
    [chart],
    readRequest(figureStyle, { ...style }),
    document,
  );
}

/** Every skill's rating: `character('mythras', { traits: { DEX: 14 }, skills: { Stealth: 30 } })`. */
export function character(game: string, entered: Character = {}): RatedCharacter {
  return characters.answer(readCall(characterQuestion, { game, character: entered })).rated;
}

/** A skill's odds as it is trained as fast as the rules allow. */
export function growth(game: string, entered: Character, skill: string, options?: GrowthOptions): Chart {
  const values = { game, character: entered, grow: String(skill), spread: undefined };
  return characters.answer(readCall(characterQuestion, values, options, 'growth')).chart!;
}

/** A skill's base over rolled characteristics. */
export function spread(game: string, entered: Character, skill: string): Chart {
  return characters.answer(readCall(characterQuestion, { game, character: entered, spread: String(skill) }))
    .chart!;
}

export type PartyOptions = FairOptions & { readonly party: Party };
export { scene } from './questions/scene/library.ts';
export type { Scene } from './scene/definition.ts';
export type { SceneSolution } from './questions/scene/solution.ts';
export type { Report } from './report/report.ts';
export type { RatedCharacter } from './party/rate.ts';
export type { Chart, Slice } from './report/slice.ts';
export type { AnyDiceResult } from './questions/anydice/result.ts';
export type { DiceResult } from './questions/dice/result.ts';
export { NotationError } from './notation/errors.ts';
export { ProgramError } from './anydice/errors.ts';
export type { Balance } from './questions/balance/measure.ts';
export type { Comparison } from './questions/compare/plan.ts';
export type { CompareOptions, Series } from './questions/compare/question.ts';
export type { Conversion, SceneConversion, WholeConversion };
export type { ConvertOptions } from './questions/convert/question.ts';
export type { Diff } from './questions/diff/answer.ts';
export type { Fit } from './questions/fit/answer.ts';
export type { FitWish } from './questions/fit/question.ts';
export type { PartyFair } from './questions/fair/for-party.ts';
export type { FairOptions } from './questions/fair/question.ts';
export type { Fair } from './questions/fair/search.ts';
export type { Party } from './party/party.ts';
export type { Axis } from './report/axes.ts';
export { findMethod, type MethodLike, type MethodRef } from './catalogue/catalogue.ts';
export { formatNumber as formatFigure, type NumberFormat } from './report/numbers.ts';
export type { Explanation } from './analysis/odds.ts';
export type { WholeOdds as Odds };
export { verdict, type SimulateOptions, type Simulation, type Verdict } from './analysis/simulate.ts';
export type { Grid } from './analysis/sweep.ts';
export * as dice from './dice/public.ts';
export { InputError };
export type { Chance } from './dice/index.ts';
export type { Character, Game, HouseRule, Input, Mechanic, Method, Params, System } from './method/index.ts';
export { games, methods, systems } from './systems/index.ts';
