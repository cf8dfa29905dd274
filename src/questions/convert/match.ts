// Finds the setting of one game that plays most like a setting of another.
import type { Odds } from '../../analysis/odds.ts';
import { ladderRange, oddsAt } from '../../analysis/settings.ts';
import { carriedTo } from '../../catalogue/starting-params.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import {
  ladderParameters,
  onLadders,
  opponentSetting,
  requireLadder,
  rungSetting,
} from '../../catalogue/ladders.ts';
import { canonicalJson, Fraction, fromChance, InputError, orMessage } from '../../dice/index.ts';
import {
  applySetting,
  parametersPhrase,
  phrase,
  readParams,
  RUNGS,
  without,
  ladderOf,
  type Range,
  type LadderEdits,
  type LadderKind,
  type Method,
  type Params,
  type Setting,
} from '../../method/index.ts';
import type { ConvertRequest } from './question.ts';

export const RUNNERS_UP = 2;

const MIDDLE_RUNG = { skill: 'proficient', difficulty: 'standard' } as const;

/** One of the two games, with the values that are held still in it. */
export interface Side {
  readonly method: Method;
  readonly given: Params;
}

export interface Matching {
  readonly from: Side;
  readonly to: Side;
  /** A skill and a difficulty were both given, and make one check. The rest is then as for the skill alone. */
  readonly isCheck: boolean;
  readonly converted: LadderKind;
  /** The other ladder, which the match spans. */
  readonly across: LadderKind;
  /** A game that lacks that ladder. The match is then made at its middle rung alone. */
  readonly lacking: Method | undefined;
  readonly rungs: readonly string[];
  readonly ladders: LadderEdits;
}

export interface Candidate {
  readonly setting: Setting;
  /** At each rung. */
  readonly odds: readonly Odds[];
  readonly gaps: readonly Fraction[];
  readonly error: Fraction;
}

function whatIsGiven({ method, given }: Side): LadderKind[] {
  const kinds = (['skill', 'difficulty'] as const).filter((one) =>
    ladderParameters(method[one]).some((name) => given[name] !== undefined),
  );
  if (kinds.length > 0) return kinds;
  if (!method.difficulty) requireLadder(method, 'skill');
  const names = [...ladderParameters(method.skill), ...ladderParameters(method.difficulty)];
  throw new InputError(phrase`Give the value to convert: ${parametersPhrase(method, names, 'or')}.`);
}

/** The rating that stands at the same place on the other game's skill ladder. */
function convertedRating(from: Method, rating: number, to: Method, ladders: LadderEdits): number {
  const [own, other] = [from, to].map(({ skill }) =>
    ladderOf(skill!, ladders).map((rung) => Number(rung[skill!.parameter])),
  ) as [number[], number[]];
  const below = Math.min(
    own.length - 2,
    Math.max(
      0,
      own.findLastIndex((rung) => rung <= rating),
    ),
  );
  const between = (rating - own[below]!) / (own[below + 1]! - own[below]! || 1);
  const { min, max } = to.parameters[to.opponent!] as Range;
  return Math.min(
    max,
    Math.max(min, Math.round(other[below]! + between * (other[below + 1]! - other[below]!))),
  );
}

/** Each contest gets an opponent: its own, the other's in its own units, or else a proficient one. */
function withOpponents(from: Side, to: Side, ladders: LadderEdits): [Side, Side] {
  const [ours, theirs] = [from.method.opponent, to.method.opponent];
  const facing = (side: Side, name: string | undefined): Side => {
    if (name === undefined || side.given[name] !== undefined) return side;
    const start = side.method.parameters[name]!.type === 'list' ? { [name]: [0] } : {};
    return {
      ...side,
      given: {
        ...side.given,
        ...applySetting(start, opponentSetting(side.method, MIDDLE_RUNG.skill, ladders)),
      },
    };
  };
  const typed = ours && from.given[ours];
  if (theirs === undefined || typed === undefined || to.given[theirs] !== undefined)
    return [facing(from, ours), facing(to, theirs)];
  const ratings = ([typed].flat() as number[]).map((rating) =>
    convertedRating(from.method, rating, to.method, ladders),
  );
  const opponent = to.method.parameters[theirs]!.type === 'list' ? ratings : Math.max(...ratings);
  return [from, { ...to, given: readParams(to.method, { ...to.given, [theirs]: opponent }) }];
}

/** The match of a skill or a difficulty by itself, across the other ladder. */
export function alone(
  { from, to, ladders }: Pick<Matching, 'from' | 'to' | 'ladders'>,
  converted: LadderKind,
): Matching {
  const across = converted === 'skill' ? 'difficulty' : 'skill';
  const lacking = [from.method, to.method].find((method) => !method[across]);
  const rungs = lacking ? [MIDDLE_RUNG[across]] : RUNGS[across];
  return { from, to, isCheck: false, converted, across, lacking, rungs, ladders };
}

function matchingOf(from: Side, to: Side, ladders: LadderEdits): Matching {
  const [kind, other] = whatIsGiven(from);
  return { ...alone({ from, to, ladders }, kind!), isCheck: other !== undefined };
}

export function planMatch(request: ConvertRequest): Matching {
  const [from, to] = [findMethod(request.method), findMethod(request.to)];
  const given = readParams(from, request.params);
  // Within one game a value means the same on both sides. Of a list on a ladder, only its length is kept.
  const carried = without(
    canonicalJson(request.method) === canonicalJson(request.to) ? given : carriedTo(to, from, given),
    onLadders(to).filter((name) => to.parameters[name]!.type !== 'list'),
  );
  const sides = withOpponents(
    { method: from, given },
    { method: to, given: { ...carried, ...readParams(to, request.toParams) } },
    request.ladders,
  );
  return matchingOf(...sides, request.ladders);
}

/** The setting that is being converted. */
export function sourceOf({ from: { method, given }, converted, isCheck }: Matching): Setting {
  const names = isCheck ? onLadders(method) : ladderParameters(method[converted]);
  return Object.fromEntries(
    names
      .map((name) => [name, given[name] ?? method.parameters[name]!.default])
      .filter(([, value]) => value !== undefined),
  ) as Setting;
}

/** Undefined where the game does not allow the values on every rung. */
function oddsOnRungs(
  { across, rungs, ladders }: Matching,
  { method, given }: Side,
  setting: Setting = {},
): Odds[] | undefined {
  const all = rungs.map((rung) => oddsAt(method, given, rungSetting(method, across, rung, ladders), setting));
  return all.every((odds) => odds !== null) ? all : undefined;
}

/** The odds to be matched, and every setting of the other game, best first. */
export function rankMatches(matching: Matching): { original: Odds[]; ranked: Candidate[] } {
  const { from, to, converted, ladders } = matching;
  const range = ladderRange(to.method, converted, to.given);
  // On the same ladder the setting itself is a candidate, though the range may not list it.
  const source = sourceOf(matching);
  const isOnSameLadder =
    from.method[converted]!.id === to.method[converted]!.id && range.names.every((name) => name in source);
  const itself =
    isOnSameLadder && typeof orMessage(() => readParams(to.method, source)) === 'object'
      ? (without(
          source,
          ladderParameters(to.method[converted]).filter((name) => !range.names.includes(name)),
        ) as Setting)
      : undefined;
  const settings = [
    ...range.settings.filter((setting) => canonicalJson(setting) !== canonicalJson(itself)),
    ...(itself ? [itself] : []),
  ];
  const original = oddsOnRungs(matching, from);
  const candidates = settings.flatMap((setting, place) => {
    const odds = original && oddsOnRungs(matching, to, setting);
    if (!odds) return [];
    const gaps = odds.map(({ success }, i) =>
      fromChance(success).minus(fromChance(original[i]!.success)).abs(),
    );
    return [{ setting, place, odds, gaps, error: Fraction.sum(gaps).over(Fraction.of(gaps.length)) }];
  });
  if (!original || candidates.length === 0)
    throw new InputError('The game does not allow these values on every rung of its ladders.');

  // Among equals, the setting itself, and then the one nearest the middle of its own ladder.
  const usual = canonicalJson(rungSetting(to.method, converted, MIDDLE_RUNG[converted], ladders));
  const middle = settings.findIndex((setting) => canonicalJson(setting) === usual);
  const ranked = candidates.toSorted(
    (a, b) =>
      a.error.compare(b.error) ||
      Number(b.setting === itself) - Number(a.setting === itself) ||
      Math.abs(a.place - middle) - Math.abs(b.place - middle),
  );
  return { original, ranked };
}
