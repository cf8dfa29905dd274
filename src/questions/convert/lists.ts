// Between two whole games: their tables, and the rows that show a rating or a difficulty before and after.
import { warningsIn } from '../../analysis/odds.ts';
import { ladderRange } from '../../analysis/settings.ts';
import { usualValues } from '../../analysis/usual-values.ts';
import { InputError, midSentence, phrase, spellOut } from '../../base/index.ts';
import { onLadders, requireLadder } from '../../catalogue/ladders.ts';
import type { Chance } from '../../dice/index.ts';
import {
  methodPhrase,
  parametersPhrase,
  ratingLabel,
  shortTitle,
  type Params,
  type Setting,
} from '../../method/index.ts';
import type { Party } from '../../party/party.ts';
import { defaultsNote, settingLabel, statedValues } from '../../report/captions.ts';
import {
  judge,
  lackingDifficulty,
  oddsOnRungs,
  pairOf,
  type Match,
  type Pair,
  type Rung,
  type Side,
} from './pair.ts';
import type { ConvertRequest } from './question.ts';
import { difficultyTable, ratingTable, type Table } from './tables.ts';

const MAX_TABLE_ROWS = 30;

export interface ConvertedCheck {
  /** "Ash: Stealth". */
  readonly label: string;
  /** What it is in each game: "65", "DC 20". */
  readonly from: string;
  readonly to: string;
  readonly before: Chance;
  readonly after: Chance;
  /** The mean gap in chance: a rating's over the difficulties, a difficulty's over the skill ladder, or one roll's. */
  readonly error: number;
  readonly isPoor: boolean;
  /** The rung where it is furthest off, if it was judged on several. */
  readonly widest?: { readonly rung: string; readonly before: Chance; readonly after: Chance };
}

export interface WholeConversion {
  readonly from: string;
  readonly to: string;
  readonly converted: 'party' | 'scene' | 'table';
  /** "Mythras to Spycraft 2.0 (attribute 14)". */
  readonly title: string;
  /** A party's or a table's ratings, at standard difficulty; or each roll of a scene. */
  readonly checks: readonly ConvertedCheck[];
  /** What each rung of difficulty becomes, with the chances of a proficient rating. None for a scene. */
  readonly difficulties: readonly (ConvertedCheck & { readonly setting: Setting })[];
  /** What the chances in each of those lists are for. */
  readonly captions: { readonly checks: string; readonly difficulties: string };
  /** The mean of the checks' errors. */
  readonly error: number;
  /** Absent where its ratings rest on a value that a party cannot hold. */
  readonly party?: Party;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

export interface Games extends Pair {
  readonly ratings: Table;
  /** Undefined where the other game has no difficulty. */
  readonly difficulties: Table | undefined;
  /** The first game's ladder of difficulty, beside what it becomes. */
  readonly tasks: readonly Rung[];
}

function checkWholeGame({ method, given }: Side): void {
  if (method.system.check !== method)
    throw new InputError(
      phrase`A party, a scene or a table goes between whole games, not ${methodPhrase(method)}.`,
    );
  requireLadder(method, 'skill');
  const set = onLadders(method).filter((name) => name in given);
  if (set.length > 0)
    throw new InputError(
      phrase`Every rating and difficulty is converted, so leave out ${parametersPhrase(method, set)}.`,
    );
}

export function gamesOf(request: ConvertRequest): Games {
  const pair = pairOf(request);
  checkWholeGame(pair.from);
  checkWholeGame(pair.to);
  const ratings = ratingTable(pair);
  const difficulties = pair.to.method.difficulty && difficultyTable(pair, ratings);
  const tasks = lackingDifficulty(pair)
    ? ratings.rungs
    : ratings.rungs.map((rung) => ({ ...rung, to: difficulties!.convert(rung.from) }));
  return { ...pair, ratings, difficulties, tasks };
}

export function headingOf({ from, to }: Pair): Pick<WholeConversion, 'from' | 'to' | 'title'> {
  const names = [from, to].map(({ method, given }) => {
    const held = midSentence(statedValues(method, given));
    return `${shortTitle(method)}${held && ` (${held})`}`;
  });
  return { from: from.method.id, to: to.method.id, title: names.join(' to ') };
}

export const meanError = (checks: readonly ConvertedCheck[]): number =>
  checks.reduce((total, { error }) => total + error, 0) / checks.length;

/** A match as a row shows it: with its chances on the rung of this name. */
export function figuresOf(
  match: Omit<Match, 'setting'>,
  rungs: readonly Rung[] = [],
  shown = '',
): Omit<ConvertedCheck, 'label' | 'from' | 'to'> {
  const { before, after, meanGap, widest, isPoor } = match;
  const chancesAt = (i: number): Pick<ConvertedCheck, 'before' | 'after'> => ({
    before: before[i]!.success,
    after: after[i]!.success,
  });
  return {
    ...chancesAt(rungs.length > 1 ? rungs.findIndex(({ name }) => name === shown) : 0),
    error: meanGap.toNumber(),
    isPoor,
    ...(rungs.length > 1 && { widest: { rung: rungs[widest]!.name, ...chancesAt(widest) } }),
  };
}

export interface ConvertedRating {
  readonly rating: number;
  readonly match: Match;
  readonly row: Omit<ConvertedCheck, 'label'>;
}

/** `params` hold the rating, and whatever else its character brings. It is judged as it will be played: at the converted difficulties. */
export function convertRating(games: Games, params: Params): ConvertedRating {
  const { from, to, ratings, tasks } = games;
  const { parameter } = from.method.skill!;
  const source = { [parameter]: params[parameter]! };
  const match = judge(
    { ...games, from: { ...from, given: params } },
    tasks,
    source,
    ratings.convert(source, params),
  );
  const rating = Number(match.setting[to.method.skill!.parameter]);
  const figures = figuresOf(match, tasks, 'standard');
  return {
    rating,
    match,
    row: {
      from: ratingLabel(from.method.system, Number(params[parameter])),
      to: ratingLabel(to.method.system, rating),
      ...figures,
    },
  };
}

/** "The chances are at skill 60 in Mythras, and at ranks 7 in Spycraft 2.0." */
function captionFor(pair: Pair, rung: Rung): string {
  const settings = (['from', 'to'] as const).flatMap((side) => {
    const label = midSentence(settingLabel(pair[side].method, rung[side]));
    return label ? `${label} in ${shortTitle(pair[side].method)}` : [];
  });
  return settings.length > 0 ? `The chances are at ${settings.join(', and at ')}.` : '';
}

/** What a party's and a table's answers have in common: the rows of ratings, and every rung of difficulty. */
export function listsOf(
  games: Games,
  checks: readonly ConvertedCheck[],
  ratings: readonly ConvertedRating[],
): Omit<WholeConversion, 'converted'> {
  const { from, to, tasks } = games;
  const lacking = lackingDifficulty(games);
  const rungs = games.difficulties?.rungs ?? [];
  const shown = rungs.find(({ name }) => name === 'proficient') ?? rungs.at(-1)!;
  return {
    ...headingOf(games),
    checks,
    difficulties: (lacking ? [] : tasks).map((task) => ({
      label: spellOut(task.name),
      from: settingLabel(from.method, task.from),
      to: settingLabel(to.method, task.to),
      setting: task.to,
      ...figuresOf(judge(games, rungs, task.from, task.to), rungs, shown.name),
    })),
    captions: {
      checks: captionFor(
        games,
        tasks.find(({ name }) => name === 'standard')!,
      ),
      difficulties: lacking ? '' : captionFor(games, shown),
    },
    error: meanError(checks),
    warnings: warningsIn(ratings.flatMap(({ match }) => [...match.before, ...match.after])),
    notes: [
      ...new Set(
        [from, to].flatMap(({ method, given }) =>
          defaultsNote(method, shortTitle(method), Object.keys(given)),
        ),
      ),
      lacking
        ? `${shortTitle(lacking)} has no difficulty, so the ratings are matched at the standard one alone. A poor match is over 10 points off.`
        : 'Use the ratings and the difficulties together. A poor match is over 10 points off on average, or over 20 at its widest.',
    ],
  };
}

export function conversionTable(games: Games): WholeConversion {
  const { from, tasks } = games;
  const { parameter } = from.method.skill!;
  const usual = usualValues(from.method.parameters[parameter]!, undefined, MAX_TABLE_ROWS);
  const ratings = ladderRange(from.method, 'skill')
    .settings.filter(
      (setting) => usual.includes(setting[parameter]!) && oddsOnRungs(games, 'from', tasks, setting),
    )
    .map((setting) => convertRating(games, { ...from.given, ...setting }));
  if (ratings.length === 0) throw new InputError('The game allows no roll with these values.');
  const checks = ratings.map(({ row }) => ({ label: '', ...row }));
  return { ...listsOf(games, checks, ratings), converted: 'table' };
}
