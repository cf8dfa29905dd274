// What the page may ask a worker. Questions and answers are plain data.
import { outputsChart, summarySlice } from '../src/analysis/anydice-charts.ts';
import { balance, type Balance } from '../src/analysis/balance.ts';
import { findMethod, findSystem, type MethodRef } from '../src/catalogue/catalogue.ts';
import { ownThread } from '../src/analysis/chunks.ts';
import { comparisonCharts, type LayoutOptions } from '../src/analysis/compare-charts.ts';
import type { Series } from '../src/analysis/compare.ts';
import { convert, type Conversion, type ConvertOptions } from '../src/analysis/convert.ts';
import { fairChart } from '../src/analysis/fair-chart.ts';
import type { PartyOptions } from '../src/analysis/fair-party.ts';
import { fair, type Fair } from '../src/analysis/fair.ts';
import type { GrowthOptions } from '../src/analysis/growth.ts';
import {
  difficultyCurves,
  heatmap,
  outcomeBars,
  outcomeCurve,
  type HeatmapLayout,
} from '../src/analysis/odds-charts.ts';
import { explain, odds, type Explanation, type Odds } from '../src/analysis/odds.ts';
import { successLabel, type Chart, type Slice } from '../src/report/slice.ts';
import type { Asked, TableQuestion } from '../src/study/questions.ts';
import type { Progress } from '../src/analysis/sweep.ts';
import { tableChart } from '../src/analysis/table.ts';
import { ProgramError } from '../src/anydice/errors.ts';
import { compile, type Execution } from '../src/anydice/program.ts';
import { InputError, orMessage } from '../src/dice/index.ts';
import type { LadderEdits, Outcome, Params } from '../src/method/index.ts';
import type { Member, Party } from '../src/party/party.ts';
import type { MemberRatings, RatedCharacter } from '../src/party/rate.ts';
import type { ParsedParty, ReadOptions, Tabs } from '../src/party/read/index.ts';

interface AskedOfCharacter {
  readonly system: string;
  readonly member: Member;
}

interface PartyAnswer {
  readonly tabs?: Tabs | undefined;
  readonly reading?: ParsedParty;
  /** Why there is no reading, and what the user could choose to get round that. */
  readonly fault?: {
    readonly message: string;
    readonly lines?: readonly string[];
    readonly isOrientation?: boolean;
  };
}

type ProgramAnswer =
  | Pick<ProgramError, 'span' | 'reason' | 'message'>
  | { summary: Slice; warnings: readonly string[]; chart: Chart | string };

// Whatever needs formulas is imported late, so that mathjs loads only when it is used.
export const questions = {
  odds(asked: Asked): Odds & Explanation & { declared: readonly Outcome[]; measure: string; chart: Chart } {
    const method = findMethod(asked.method);
    const exact = odds(method, asked.params);
    return {
      ...exact,
      ...explain(method, asked.params),
      declared: method.outcomes(exact.params),
      measure: successLabel(method),
      chart: outcomeBars(method, exact),
    };
  },
  curve: (asked: Asked & { along: string; byDifficulty: boolean }, progress: Progress): Chart =>
    (asked.byDifficulty ? difficultyCurves : outcomeCurve)(
      findMethod(asked.method),
      asked.params,
      asked.along,
      progress,
    ),
  heatmap: (asked: Asked & HeatmapLayout, progress: Progress): Chart =>
    heatmap(findMethod(asked.method), asked.params, asked, progress),
  async character({ system, member }: AskedOfCharacter): Promise<RatedCharacter> {
    return (await import('../src/party/rate.ts')).rateMember(findSystem(system), member);
  },
  async ratings({ system, party }: { system: MethodRef; party: Party }): Promise<MemberRatings[]> {
    return (await import('../src/party/rate.ts')).rateParty(findSystem(system), party);
  },
  async growth(asked: AskedOfCharacter & GrowthOptions & { skill: string }): Promise<Chart> {
    const { growthChart } = await import('../src/analysis/growth.ts');
    return growthChart(findSystem(asked.system), asked.member, asked.skill, asked);
  },
  async spread({ system, member, skill }: AskedOfCharacter & { skill: string }): Promise<Chart> {
    const { spreadChart } = await import('../src/analysis/growth.ts');
    return spreadChart(findSystem(system), member, skill);
  },
  table: (asked: TableQuestion, progress: Progress): Promise<Chart> =>
    tableChart(ownThread(), asked.method, asked.terms, asked, progress),
  program(asked: { program: string; variables: Params; reading: string }): ProgramAnswer {
    let run: Execution;
    try {
      run = compile(asked.program)(asked.variables as Record<string, number>);
    } catch (error) {
      if (error instanceof ProgramError)
        return { span: error.span, reason: error.reason, message: error.message };
      throw error;
    }
    return {
      summary: summarySlice(run),
      warnings: run.warnings,
      chart: orMessage(() => outputsChart(run, asked.reading)),
    };
  },
  comparison: (asked: LayoutOptions & { series: readonly Series[] }): Chart[] =>
    comparisonCharts(asked.series, asked),
  convert: (asked: Asked & ConvertOptions): Conversion =>
    convert(findMethod(asked.method), asked.params, asked),
  balance: (asked: Asked & { ladders: LadderEdits }): Balance =>
    balance(findMethod(asked.method), asked.params, asked),
  async fair(asked: Asked & Partial<PartyOptions>, progress: Progress): Promise<Fair & { chart: Chart }> {
    const [method, party] = [findMethod(asked.method), asked.party];
    const found = party
      ? (await import('../src/analysis/fair-party.ts')).fairForParty(
          method,
          asked.params,
          { ...asked, party },
          progress,
        )
      : fair(method, asked.params, asked, progress);
    return { ...found, chart: fairChart(method, found) };
  },
  async party(asked: {
    source: string | Uint8Array;
    system: MethodRef;
    choices: ReadOptions;
  }): Promise<PartyAnswer> {
    const { openParty, UnclearOrientation, UnreadableCell } = await import('../src/party/read/index.ts');
    const { tabs, read } = await openParty(asked.source, findSystem(asked.system), asked.choices);
    try {
      return { tabs, reading: await read() };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const lines = error instanceof UnreadableCell ? error.lines : [];
      return {
        tabs,
        fault: { message: error.message, lines, isOrientation: error instanceof UnclearOrientation },
      };
    }
  },
};

export type Topic = keyof typeof questions;
export type Question<T extends Topic> = Parameters<(typeof questions)[T]>[0];
export type Answer<T extends Topic> = Awaited<ReturnType<(typeof questions)[T]>>;
