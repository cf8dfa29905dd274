// Makes one series ready for a comparison: which values it takes from the ladders, and what it is called.
import { namesIn } from '../../analysis/amounts.ts';
import { listOf, midSentence, phrase, spellOut, type Phrase } from '../../base/index.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { ladderParameters, missingLadder, opponentSetting, rungSetting } from '../../catalogue/ladders.ts';
import {
  fullTitle,
  parametersPhrase,
  readParams,
  shortTitle,
  without,
  type Method,
  type Params,
  type Setting,
} from '../../method/index.ts';
import { defaultsNote, statedValues } from '../../report/captions.ts';
import {
  amountsNamed,
  canMeasure,
  hasOutcomeFor,
  methodOfSeries,
  type CompareRequest,
  type FoundSeries,
} from './question.ts';

/** A rung that the comparison holds still, as one series meets it. */
export interface HeldRung {
  /** "hard difficulty". */
  readonly words: string;
  readonly setting: Setting;
  /** The parameters of it that the series gives other values for. */
  readonly overruled: readonly string[];
}

/** A series made ready: everything is set but the ladder that it runs along. */
export interface PlannedSeries {
  readonly method: Method;
  readonly label: string;
  /** Its own name for the amount whose mean it shows. Undefined where it shows a chance. */
  readonly amount: string | undefined;
  readonly given: Params;
  /** What the rungs add to that. */
  readonly held: Setting;
  /** The other ladder's, and the opponent's. Undefined where the method has no such thing. */
  readonly rungs: readonly [HeldRung | undefined, HeldRung | undefined];
  /** Why it cannot be shown, if so. */
  readonly absence: Phrase | undefined;
  readonly remarks: readonly string[];
  /** The index of the series that it shows as published, if it is a twin. */
  readonly twinOf?: number;
}

function heldRung(words: string, setting: Setting, given: Params): HeldRung | undefined {
  const names = Object.keys(setting);
  const overruled = names.filter((name) =>
    [given[name] ?? []].flat().some((value) => value !== setting[name]),
  );
  return names.length > 0 ? { words, setting, overruled } : undefined;
}

function absenceOf(
  method: Method,
  title: string,
  { by, contest, measure, amount }: CompareRequest,
): Phrase | undefined {
  if (contest && !method.opponent)
    return method.system.contest
      ? phrase`${fullTitle(method)} is not an opposed roll.`
      : phrase`${title} has no opposed roll.`;
  if (!method[by]) return missingLadder(method, by);
  if (amount !== undefined && amountsNamed(method, amount).length === 0)
    return phrase`${shortTitle(method)} reports no ${listOf(namesIn(amount), 'or')}.`;
  return canMeasure(method, measure)
    ? undefined
    : phrase`${shortTitle(method)} has no ${measure} among its outcomes.`;
}

/** The same series, without its game's house rule. */
export function planTwin(series: FoundSeries, twinOf: number, request: CompareRequest): PlannedSeries {
  const method = findMethod(series.method.id, { ladders: request.ladders });
  const twin = { ...series, method };
  const label = `${planSeries(twin, request).label}, as published`;
  const planned = planSeries({ ...twin, label: series.label?.trim() && label }, request);
  return { ...planned, label, twinOf };
}

export function planSeries(series: FoundSeries, request: CompareRequest): PlannedSeries {
  const { by, measure } = request;
  const named = series.method;
  const method = methodOfSeries(series, request.contest);
  const title = request.contest && series.isGame ? method.system.title : shortTitle(method);

  // A game's values were made for its main check, and its contest may lack some.
  const givenParams = readParams(named, series.params);
  const seriesParams = readParams(
    method,
    Object.fromEntries(Object.entries(givenParams).filter(([name]) => name in method.parameters)),
  );
  const swept = ladderParameters(method[by]);
  const given = without(
    seriesParams,
    swept.filter((name) => typeof seriesParams[name] !== 'object'),
  );
  const unused = Object.keys(givenParams).filter((name) => !(name in given));

  const other = by === 'skill' ? 'difficulty' : 'skill';
  const rungs = [
    heldRung(
      `${spellOut(request[other]).toLowerCase()} ${other}`,
      rungSetting(method, other, request[other]),
      given,
    ),
    heldRung(`${request.opponent} opposition`, opponentSetting(method, request.opponent), given),
  ] as const;
  const held = without({ ...rungs[0]?.setting, ...rungs[1]?.setting }, Object.keys(given)) as Setting;

  // Where a series is off a rung, its name gives all that it has in that rung's place.
  const offRung = rungs.filter((rung) => rung?.overruled.length) as HeldRung[];
  const inPlace = offRung.flatMap(({ setting }) => Object.keys(setting));
  const onRungs = [...swept, ...Object.keys(held).filter((name) => !inPlace.includes(name))];
  const lists = onRungs
    .filter((name) => method.parameters[name]!.type === 'list')
    .map((name) => [name, method.example[name]]);
  const details = midSentence(
    statedValues(
      method,
      { ...held, ...Object.fromEntries(lists), ...given },
      onRungs,
      inPlace.filter((name) => name in given),
    ),
  );
  const fullName = details ? `${title} (${details})` : title;
  const label = series.label?.trim() || fullName;

  const absence = absenceOf(method, title, request);
  const remarks = [
    label !== fullName && `${label} is ${fullName}.`,
    ...defaultsNote(method, label, Object.keys(given)),
    ...offRung.map(
      ({ words, overruled }) =>
        `${label} has its own ${parametersPhrase(method, overruled).page}, in place of that for ${words}.`,
    ),
    !method[other] &&
      request[other] !== 'standard' &&
      `${title} has no ${other}, so that setting does not move it.`,
    unused.length > 0 &&
      `In ${title}, ${parametersPhrase(named, unused).page} played no part in this comparison.`,
    !hasOutcomeFor(method, measure) &&
      `${title} ${measure === 'undecided' ? 'is never undecided' : `never has a ${measure}${measure === 'partial' ? ' success' : ''}`}.`,
  ];
  return {
    method,
    label,
    amount: amountsNamed(method, request.amount)[0],
    given,
    held,
    rungs,
    absence,
    remarks: remarks.filter((remark) => remark !== false),
  };
}
