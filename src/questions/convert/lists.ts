// Converts many ratings at once: those of a party, or the usual ones, for a table.
import { memberParams } from '../../analysis/group-plan.ts';
import { rateMembersIn } from '../../analysis/members.ts';
import { usualValues } from '../../analysis/usual-values.ts';
import { shortTitle, systemOf } from '../../catalogue/catalogue.ts';
import { rungSetting } from '../../catalogue/ladders.ts';
import { InputError, orMessage, type Chance } from '../../dice/index.ts';
import { midSentence, numeral, spellOut, type Params, type Setting } from '../../method/index.ts';
import { ratedSkills } from '../../party/edit.ts';
import { displayNames, type Party } from '../../party/party.ts';
import { sampleNote } from '../../party/sample.ts';
import { settingLabel, statedValues } from '../../report/captions.ts';
import { alongLadders, chancesOf, type Games } from './games.ts';

/** A check is poorly matched past this. Over a ladder, that is its mean gap, or twice this on any rung. */
const POOR_GAP = 0.1 + 1e-12;
const MAX_TABLE_ROWS = 30;

export interface ConvertedCheck {
  /** "Ash: Stealth". */
  readonly label: string;
  /** What it is in each game: "65", "DC 20". */
  readonly from: string;
  readonly to: string;
  readonly before: Chance;
  readonly after: Chance;
  readonly isPoor: boolean;
}

export interface WholeConversion {
  readonly from: string;
  readonly to: string;
  readonly converted: 'party' | 'scene' | 'table';
  /** "Mythras to Spycraft 2.0 (attribute 14)". */
  readonly title: string;
  /** A party's or a table's ratings, at standard difficulty; or each roll of a scene. */
  readonly checks: readonly ConvertedCheck[];
  /** What each rung of difficulty becomes, with the chances of the middle rating. None for a scene. */
  readonly difficulties: readonly (ConvertedCheck & { readonly setting: Setting })[];
  /** The mean gap, over every check at every difficulty. */
  readonly error: number;
  readonly party?: Party;
  readonly notes: readonly string[];
}

export const gapOf = (before: Chance, after: Chance): number =>
  Math.abs(after.probability - before.probability);
export const meanOf = (gaps: readonly number[]): number =>
  gaps.reduce((all, gap) => all + gap, 0) / gaps.length;
export const isPoor = (gaps: readonly number[]): boolean =>
  meanOf(gaps) > POOR_GAP || gaps.some((gap) => gap > 2 * POOR_GAP);

export function headingOf({ from, to }: Games): Pick<WholeConversion, 'from' | 'to' | 'title'> {
  const names = [from, to].map(({ method, given }) => {
    const held = midSentence(statedValues(method, given));
    return `${shortTitle(method)}${held && ` (${held})`}`;
  });
  return { from: from.method.id, to: to.method.id, title: names.join(' to ') };
}

export interface Rating {
  readonly label: string;
  readonly rating: number;
  readonly params: Params;
}

type Listed = Omit<WholeConversion, 'converted'> & { readonly ratings: readonly number[] };

function convertRatings(games: Games, all: readonly Rating[]): Listed {
  const { from, to, rungs, ladders } = games;
  const curves = all.map(({ params }) => chancesOf(games, params));
  const { ratings, settings, after } = alongLadders(games, curves);
  const afterAt = (i: number, rung: number): Chance => after[i * rungs.length + rung]!;
  const gaps = curves.map((curve, i) => curve.map((before, rung) => gapOf(before, afterAt(i, rung))));
  const standard = rungs.indexOf('standard');
  const byChance = all
    .map((_, i) => i)
    .sort((a, b) => curves[a]![standard]!.probability - curves[b]![standard]!.probability);
  const middle = byChance[all.length >> 1]!;
  const lacking = [from.method, to.method].find(({ difficulty }) => !difficulty);
  return {
    ...headingOf(games),
    ratings,
    checks: all.map(({ label, rating }, i) => ({
      label,
      from: numeral(rating),
      to: numeral(ratings[i]!),
      before: curves[i]![standard]!,
      after: afterAt(i, standard),
      isPoor: isPoor(gaps[i]!),
    })),
    difficulties: (lacking ? [] : rungs).map((rung, place) => ({
      label: spellOut(rung),
      from: settingLabel(from.method, rungSetting(from.method, 'difficulty', rung, ladders)),
      to: settingLabel(to.method, settings[place]!),
      setting: settings[place]!,
      before: curves[middle]![place]!,
      after: afterAt(middle, place),
      isPoor: meanOf(gaps.map((row) => row[place]!)) > POOR_GAP,
    })),
    error: meanOf(gaps.flat()),
    notes: lacking
      ? [`${shortTitle(lacking)} has no difficulty, so the ratings are matched at the standard one alone.`]
      : [
          'The ratings and the difficulties are fitted together, so use both.',
          `A rating’s chances are those of a standard task, and a difficulty’s are those of a rating of ${numeral(all[middle]!.rating)}.`,
          'A poor match is over 10 points off on average, or for a rating over 20 at some difficulty.',
        ],
  };
}

export interface MemberRating extends Rating {
  readonly member: number;
  readonly skill: string;
}

/** Each rating that a member can roll with, a game's default for the untrained included. */
export function ratingsIn(
  { from: { method, given } }: Games,
  party: Party,
  skills: readonly string[],
): MemberRating[] {
  const names = displayNames(party);
  const rated = skills.map((skill) => rateMembersIn(systemOf(method), party, skill));
  return [...new Map(rated.map((one) => [one.skill, one])).values()]
    .flatMap(({ skill, entrants }) =>
      entrants.map((entrant) => ({
        label: `${entrant.name}: ${skill}`,
        member: names.indexOf(entrant.name),
        skill,
        rating: entrant.rating,
        params: memberParams(method, given, entrant),
      })),
    )
    .sort((a, b) => a.member - b.member);
}

/** Characteristics mean nothing in another game. What they gave is in the ratings. */
export function convertedParty(
  { characters }: Party,
  all: readonly MemberRating[],
  ratings: readonly number[],
): Party {
  const skills = characters.map((): [string, number][] => []);
  all.forEach(({ member, skill }, i) => skills[member]!.push([skill, ratings[i]!]));
  return {
    characters: characters.map(({ name, luck }, i) => ({
      name,
      skills: Object.fromEntries(skills[i]!),
      ...(luck !== undefined && { luck }),
    })),
  };
}

export function convertParty(games: Games, party: Party): WholeConversion {
  const system = systemOf(games.from.method);
  const all = ratingsIn(games, party, ratedSkills(system.sheet, party));
  if (all.length === 0) throw new InputError('Nobody in this party has a rating to convert.');
  const { ratings, notes, ...listed } = convertRatings(games, all);
  return {
    ...listed,
    converted: 'party',
    party: convertedParty(party, all, ratings),
    notes: [...notes, ...(party.notes ?? []), ...[sampleNote(system, party) ?? []].flat()],
  };
}

export function conversionTable(games: Games): WholeConversion {
  const { method, given } = games.from;
  const { parameter } = method.skill!;
  const usual = usualValues(method.parameters[parameter]!, undefined, MAX_TABLE_ROWS) as number[];
  const all = usual
    .map((rating) => ({ label: '', rating, params: { ...given, [parameter]: rating } }))
    .filter(({ params }) => typeof orMessage(() => chancesOf(games, params)) !== 'string');
  if (all.length === 0) throw new InputError('The game allows no roll with these values.');
  const { ratings: _ratings, ...listed } = convertRatings(games, all);
  return { ...listed, converted: 'table' };
}
