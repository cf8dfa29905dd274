// Finds the setting of one game that plays most like a setting of another.
import type { Odds } from '../../analysis/odds.ts';
import { ladderRange, oddsAt } from '../../analysis/settings.ts';
import { findMethod } from '../../catalogue/catalogue.ts';
import { ladderParameters, opponentSetting, requireLadder, rungSetting } from '../../catalogue/ladders.ts';
import { canonicalJson, Fraction, fromChance, InputError } from '../../dice/index.ts';
import {
  parametersPhrase,
  phrase,
  readParams,
  RUNGS,
  without,
  type LadderEdits,
  type LadderKind,
  type Method,
  type Params,
  type Setting,
} from '../../method/index.ts';
import type { ConvertRequest } from './question.ts';

const MIDDLE_RUNG = { skill: 'proficient', difficulty: 'standard' } as const;

/** One of the two games, with the values that are held still in it. */
export interface Side {
  readonly method: Method;
  readonly given: Params;
}

export interface Matching {
  readonly from: Side;
  readonly to: Side;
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

function whatIsGiven({ method, given }: Side): LadderKind {
  const kind = (['skill', 'difficulty'] as const).find((one) =>
    ladderParameters(method[one]).some((name) => given[name] !== undefined),
  );
  if (kind) return kind;
  if (!method.difficulty) requireLadder(method, 'skill');
  const names = [...ladderParameters(method.skill), ...ladderParameters(method.difficulty)];
  throw new InputError(phrase`Give the value to convert: ${parametersPhrase(method, names, 'or')}.`);
}

export function planMatch(request: ConvertRequest): Matching {
  const side = (method: Method, values: ConvertRequest['params']): Side => ({
    method,
    given: readParams(method, values),
  });
  const [from, to] = [
    side(findMethod(request.method), request.params),
    side(findMethod(request.to), request.toParams),
  ];
  const converted = whatIsGiven(from);
  const across = converted === 'skill' ? 'difficulty' : 'skill';
  const lacking = [from.method, to.method].find((method) => !method[across]);
  const rungs = lacking ? [MIDDLE_RUNG[across]] : RUNGS[across];
  return { from, to, converted, across, lacking, rungs, ladders: request.ladders };
}

/** Undefined where the game does not allow the values on every rung. */
function oddsOnRungs(
  { across, rungs, ladders }: Matching,
  { method, given }: Side,
  setting: Setting = {},
): Odds[] | undefined {
  const opponent = without(
    opponentSetting(method, MIDDLE_RUNG.skill, ladders),
    Object.keys(given),
  ) as Setting;
  const all = rungs.map((rung) =>
    oddsAt(method, given, opponent, rungSetting(method, across, rung, ladders), setting),
  );
  return all.every((odds) => odds !== null) ? all : undefined;
}

/** The odds to be matched, and every setting of the other game, best first. */
export function rankMatches(matching: Matching): { original: Odds[]; ranked: Candidate[] } {
  const { from, to, converted, ladders } = matching;
  const { settings } = ladderRange(to.method, converted, to.given);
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

  // Among equals, the one nearest the middle of its own ladder.
  const usual = canonicalJson(rungSetting(to.method, converted, MIDDLE_RUNG[converted], ladders));
  const middle = settings.findIndex((setting) => canonicalJson(setting) === usual);
  const ranked = candidates.toSorted(
    (a, b) => a.error.compare(b.error) || Math.abs(a.place - middle) - Math.abs(b.place - middle),
  );
  return { original, ranked };
}
