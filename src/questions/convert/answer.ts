import { rulesFor, warningsIn, type Odds } from '../../analysis/odds.ts';
import { ladderRange } from '../../analysis/settings.ts';
import { shortTitle, systemOf } from '../../catalogue/catalogue.ts';
import { ladderParameters } from '../../catalogue/ladders.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import {
  midSentence,
  parametersPhrase,
  spellOut,
  type LadderKind,
  type Method,
  type Setting,
} from '../../method/index.ts';
import { namedAxis } from '../../report/axes.ts';
import { settingLabel } from '../../report/captions.ts';
import { percent, points, type NumberFormat } from '../../report/numbers.ts';
import { lines, type Report } from '../../report/report.ts';
import type { Chart } from '../../report/slice.ts';
import type { Context } from '../declare/question.ts';
import { planMatch, rankMatches, type Candidate, type Matching, type Side } from './match.ts';
import type { ConvertRequest } from './question.ts';

/** A match is good if its mean gap is within this, and its worst within twice this. */
const GOOD_GAP = Fraction.of(1, 10);

export interface Match {
  readonly setting: Setting;
  readonly label: string;
  /** The mean gap in chance over the other ladder. */
  readonly error: number;
}

export interface Conversion {
  readonly from: string;
  readonly to: string;
  readonly converted: LadderKind;
  readonly best: Match;
  readonly runnersUp: readonly Match[];
  readonly good: boolean;
  /** Both games' chances at each rung, with the best match. */
  readonly rungs: readonly { readonly rung: string; readonly from: Chance; readonly to: Chance }[];
  readonly message: string;
  readonly notes: readonly string[];
  readonly chart: Chart;
}

const givenOf = ({ given }: Side, names: readonly string[]): string[] =>
  names.filter((name) => given[name] !== undefined);

function nameOf(method: Method, setting: Setting): string {
  const value = midSentence(settingLabel(method, setting));
  const isMainCheck = (systemOf(method)?.check ?? method) === method;
  return isMainCheck ? `${shortTitle(method)} ${value}` : `${shortTitle(method)} (${value})`;
}

const widestOf = ({ gaps }: Candidate): number =>
  gaps.indexOf(gaps.reduce((most, gap) => (gap.compare(most) > 0 ? gap : most)));

function gapText(
  { rungs }: Matching,
  original: readonly Odds[],
  best: Candidate,
  numbers: NumberFormat,
): string {
  if (best.error.numerator === 0n) return 'The chances are the same.';
  const widest = widestOf(best);
  const [before, after] = [original, best.odds].map((odds) => percent(odds[widest]!.success, numbers));
  return `The chances differ by ${points(best.error, numbers)} on average. The widest gap is at ${spellOut(rungs[widest]!).toLowerCase()}: ${before} before, and ${after} after.`;
}

function notesOn({ from, to, converted, across, lacking, rungs }: Matching): string[] {
  const ignored = givenOf(from, ladderParameters(from.method[across]));
  const overruled = givenOf(to, [
    ...ladderRange(to.method, converted, to.given).names,
    ...ladderParameters(to.method[across]),
  ]);
  return [
    lacking !== undefined &&
      `${shortTitle(lacking)} has no ${across}, so the match is made at the ${rungs[0]} rung alone.`,
    ignored.length > 0 &&
      `The match spans the ${across} ladder, so ${parametersPhrase(from.method, ignored).page} played no part. Give it alone to convert it.`,
    overruled.length > 0 &&
      `In ${shortTitle(to.method)}, ${parametersPhrase(to.method, overruled).page} played no part, since the match sets ${overruled.length > 1 ? 'them' : 'it'}.`,
    'The match rests on the ladders, which are a judgement that you can edit.',
  ].filter((note) => note !== false);
}

function matchChart(
  { from, to, across, rungs }: Matching,
  names: string[],
  original: readonly Odds[],
  best: Candidate,
): Chart {
  const rules = (method: Method, odds: readonly Odds[]): ReturnType<typeof rulesFor> =>
    rulesFor(
      method,
      odds.map(({ params }) => params),
    );
  return {
    kind: 'lines',
    slice: {
      title: `The match across the ${across} ladder`,
      subtitle: '',
      measure: 'Chance of success',
      unit: 'chance',
      rows: namedAxis(across, spellOut(across), rungs.map(spellOut)),
      columns: namedAxis('series', '', names),
      cells: rungs.map((_, i) => [original[i]!.success, best.odds[i]!.success]),
      rules: [
        ...rules(from.method, original),
        ...(to.method === from.method ? [] : rules(to.method, best.odds)),
      ],
    },
  };
}

export function answer(request: ConvertRequest, { numbers }: Context): Conversion {
  const matching = planMatch(request);
  const { from, to, converted, rungs } = matching;
  const { original, ranked } = rankMatches(matching);
  const best = ranked[0]!;
  const good =
    best.error.compare(GOOD_GAP) <= 0 && best.gaps[widestOf(best)]!.compare(GOOD_GAP.plus(GOOD_GAP)) <= 0;

  const source = givenOf(from, ladderParameters(from.method[converted])).map((name) => [
    name,
    from.given[name],
  ]);
  const [fromName, toName] = [
    nameOf(from.method, Object.fromEntries(source) as Setting),
    nameOf(to.method, best.setting),
  ];
  const verdict = good
    ? `${fromName} is best matched by ${toName}.`
    : `No good match exists for ${fromName}. The nearest is ${toName}.`;
  const described = ({ setting, error }: Candidate): Match => ({
    setting,
    label: settingLabel(to.method, setting),
    error: toChance(error).probability,
  });
  return {
    from: from.method.id,
    to: to.method.id,
    converted,
    best: described(best),
    runnersUp: ranked.slice(1, 3).map(described),
    good,
    rungs: rungs.map((rung, i) => ({ rung, from: original[i]!.success, to: best.odds[i]!.success })),
    message: `${verdict} ${gapText(matching, original, best, numbers)}`,
    notes: [...warningsIn([...original, ...best.odds]), ...notesOn(matching)],
    chart: matchChart(matching, [fromName, toName], original, best),
  };
}

export const result = (conversion: Conversion): Conversion => conversion;

export function report(conversion: Conversion): Report & { readonly conversion: Conversion } {
  const { best, message, chart, notes } = conversion;
  return {
    conversion,
    charts: [chart],
    notes: [message, ...notes],
    blocks: [lines({ strong: best.label }, message), { kind: 'table', slice: { ...chart.slice, notes } }],
  };
}
