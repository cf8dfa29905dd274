// Converts one skill, one difficulty, or the two together.
import { rulesFor, warningsIn, type Odds } from '../../analysis/odds.ts';
import { ladderRange } from '../../analysis/settings.ts';
import { findMethod, shortTitle, systemOf } from '../../catalogue/catalogue.ts';
import { ladderParameters, onLadders } from '../../catalogue/ladders.ts';
import { Fraction, toChance, type Chance } from '../../dice/index.ts';
import {
  midSentence,
  parametersPhrase,
  spellOut,
  toldApart,
  without,
  type LadderKind,
  type Params,
  type Method,
  type Setting,
} from '../../method/index.ts';
import { namedAxis } from '../../report/axes.ts';
import { settingLabel, statedValues } from '../../report/captions.ts';
import { percent, points, type NumberFormat } from '../../report/numbers.ts';
import { lines, type Report } from '../../report/report.ts';
import { noted, transposed, type Chart, type Slice } from '../../report/slice.ts';
import {
  planMatch,
  rankMatches,
  RUNNERS_UP,
  sourceOf,
  type Candidate,
  type Matching,
  type Side,
} from './match.ts';
import { rankPairs } from './one-check.ts';
import type { ConvertRequest } from './question.ts';

/** A match is good if its mean gap is within this, and its worst within twice this. */
const GOOD_GAP = Fraction.of(1, 10);

export interface Match {
  readonly setting: Setting;
  readonly label: string;
  /** The mean gap in chance over the other ladder, or for a skill and a difficulty together, their check's gap. */
  readonly error: number;
}

/** A chance, with the complete values of its roll. */
type RolledChance = Chance & { readonly params: Params };

const rolled = ({ success, params }: Odds): RolledChance => ({ ...success, params });

export interface Conversion {
  readonly from: string;
  readonly to: string;
  readonly converted: LadderKind | 'check';
  /** The values that were converted or held still in each game, defaults and opponents included. */
  readonly params: Params;
  readonly toParams: Params;
  readonly best: Match;
  readonly runnersUp: readonly Match[];
  readonly good: boolean;
  /** Both games' chances at each rung, with the best match; or for a check, just its own. */
  readonly rungs: readonly {
    readonly rung: string;
    readonly from: RolledChance;
    readonly to: RolledChance;
  }[];
  readonly message: string;
  readonly notes: readonly string[];
  readonly chart: Chart;
}

const givenOf = ({ given }: Side, names: readonly string[]): string[] =>
  names.filter((name) => given[name] !== undefined && typeof given[name] !== 'object');

/** The values that stayed the same on every rung, apart from the setting itself. A list on a ladder keeps its length. */
function heldIn(
  { across, isCheck }: Matching,
  { method, given }: Side,
  setting: Setting,
  [odds]: readonly Odds[],
): Params {
  const moves = ([name, value]: [string, unknown]): boolean => {
    const parameter = method.parameters[name]!;
    if (parameter.type === 'integer' && parameter.derive && given[name] === undefined) return true;
    return (
      typeof value !== 'object' &&
      (name in setting || (!isCheck && ladderParameters(method[across]).includes(name)))
    );
  };
  return Object.fromEntries(Object.entries(odds!.params).filter((entry) => !moves(entry)));
}

function heldText(method: Method, setting: Setting, held: Params): string {
  const wholeLists = Object.keys(setting).filter((name) => typeof setting[name] === 'object');
  return midSentence(
    statedValues(
      method,
      without(held, wholeLists),
      onLadders(method).filter((name) => typeof held[name] === 'object'),
    ),
  );
}

/** "Spycraft 2.0 ranks 4 (attribute 18)". */
function nameOf(method: Method, setting: Setting, held: Params): string {
  const [value, others] = [midSentence(settingLabel(method, setting)), heldText(method, setting, held)];
  const isMainCheck = systemOf(method).check === method;
  if (!isMainCheck) return `${shortTitle(method)} (${[value, others].filter(Boolean).join(', ')})`;
  return `${shortTitle(method)} ${value}${others && ` (${others})`}`;
}

const widestOf = ({ gaps }: Candidate): number =>
  gaps.indexOf(gaps.reduce((most, gap) => (gap.compare(most) > 0 ? gap : most)));

function gapText(
  { rungs, isCheck }: Matching,
  original: readonly Odds[],
  best: Candidate,
  numbers: NumberFormat,
): string {
  const widest = widestOf(best);
  const [before, after] = [original, best.odds].map((odds) => percent(odds[widest]!.success, numbers));
  if (best.error.numerator === 0n)
    return isCheck ? `The chance stays at ${before}.` : 'The chances are the same.';
  if (isCheck) return `The chance is ${before} before, and ${after} after.`;
  return `The chances differ by ${points(best.error, numbers)} on average. The widest gap is at ${spellOut(rungs[widest]!).toLowerCase()}: ${before} before, and ${after} after.`;
}

function notesOn({ to, converted, across, lacking, rungs, isCheck }: Matching): string[] {
  const overruled = givenOf(to, [
    ...ladderRange(to.method, converted, to.given).names,
    ...(isCheck && to.method[across]
      ? ladderRange(to.method, across, to.given).names
      : ladderParameters(to.method[across])),
  ]);
  return [
    lacking !== undefined &&
      `${shortTitle(lacking)} has no ${across}, so ${isCheck ? 'the rating alone keeps the chance' : `the match is made at the ${rungs[0]} rung alone`}.`,
    overruled.length > 0 &&
      `In ${shortTitle(to.method)}, ${parametersPhrase(to.method, overruled).page} played no part, since the match sets ${overruled.length > 1 ? 'them' : 'it'}.`,
    isCheck && 'The pair suits this one check. For a character’s sheet, convert the skill alone.',
    'The match rests on the ladders, which are a judgement.',
  ].filter((note) => note !== false);
}

function matchChart(
  { from, to, across, rungs, isCheck }: Matching,
  names: string[],
  original: readonly Odds[],
  best: Candidate,
): Chart {
  const rules = (method: Method, odds: readonly Odds[]): ReturnType<typeof rulesFor> =>
    rulesFor(
      method,
      odds.map(({ params }) => params),
    );
  const slice: Slice = {
    title: isCheck ? 'The check, before and after' : `The match across the ${across} ladder`,
    subtitle: '',
    ...noted(warningsIn([...original, ...best.odds])),
    measure: 'Chance of success',
    unit: 'chance',
    rows: isCheck
      ? namedAxis('figure', '', ['Chance'])
      : namedAxis(across, spellOut(across), rungs.map(spellOut)),
    columns: namedAxis('series', '', toldApart(names)),
    cells: original.map(({ success }, i) => [success, best.odds[i]!.success]),
    rules: [
      ...rules(from.method, original),
      ...(to.method === from.method ? [] : rules(to.method, best.odds)),
    ],
  };
  return isCheck ? { kind: 'bars', slice: transposed(slice) } : { kind: 'lines', slice };
}

export function convertValue(request: ConvertRequest, numbers: NumberFormat): Conversion {
  const matching = planMatch(request);
  const { from, to, isCheck } = matching;
  const [converted, rungs] = isCheck ? (['check', ['check']] as const) : [matching.converted, matching.rungs];
  const { original, ranked } = (isCheck ? rankPairs : rankMatches)(matching);
  const best = ranked[0]!;
  const good =
    best.error.compare(GOOD_GAP) <= 0 && best.gaps[widestOf(best)]!.compare(GOOD_GAP.plus(GOOD_GAP)) <= 0;

  const source = sourceOf(matching);
  const [held, toHeld] = [
    heldIn(matching, from, source, original),
    heldIn(matching, to, best.setting, best.odds),
  ];
  const [fromName, toName] = [nameOf(from.method, source, held), nameOf(to.method, best.setting, toHeld)];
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
    params: { ...held, ...source },
    toParams: toHeld,
    best: described(best),
    runnersUp: ranked.slice(1, 1 + RUNNERS_UP).map(described),
    good,
    rungs: rungs.map((rung, i) => ({ rung, from: rolled(original[i]!), to: rolled(best.odds[i]!) })),
    message: `${verdict} ${gapText(matching, original, best, numbers)}`,
    notes: [...warningsIn([...original, ...best.odds]), ...notesOn(matching)],
    chart: matchChart(matching, [fromName, toName], original, best),
  };
}

export interface ConversionReport extends Report {
  readonly conversion: Conversion;
  /** What the match depends on in the other game: "attribute 18". */
  readonly held: string;
}

export function valueReport(conversion: Conversion, request: ConvertRequest): ConversionReport {
  const { best, message, chart, notes, toParams } = conversion;
  const held = heldText(findMethod(request.to), best.setting, toParams);
  return {
    conversion,
    headline: { figure: midSentence(best.label) },
    held,
    charts: [chart],
    notes: [message, ...notes],
    blocks: [
      lines([{ strong: best.label }, held && `, with ${held}`], message),
      { kind: 'table', slice: { ...chart.slice, notes } },
    ],
  };
}
