// A rating is held as the number of one of the skill's choices. When those numbers change, everyone keeps their choice.
import { matchName } from '../base/index.ts';
import { idsOfChoices, valueNamed } from '../game/values.ts';
import { parseWhole, type Game } from '../method/index.ts';
import { isSameName } from '../notation/names.ts';
import type { SavedGame } from '../questions/declare/work.ts';
import type { Study } from './format.ts';
import { inSweep, withRenaming } from './renamed-values.ts';

/** The skill's choices, each with its number. None where it is no choice. */
function gradesOf(game: Game): [name: string, rating: number][] {
  const skill = game.skill && valueNamed(game, game.skill.value);
  const value = skill === undefined ? undefined : game.values![skill]!;
  if (!value || !('choices' in value)) return [];
  const ratings = idsOfChoices(game, skill!);
  return Object.keys(value.choices).map((name, i) => [name, Number(ratings[i])]);
}

/** A choice is known by its name, or else by its place, if that has a new name. */
function newRatings(before: Game, after: Game): Map<number, number> {
  const [old, present] = [gradesOf(before), gradesOf(after)];
  const [oldNames, names] = [old, present].map((grades) => grades.map(([name]) => name)) as [
    string[],
    string[],
  ];
  const pairs = old.flatMap(([name, rating], i): [number, number][] => {
    const isRenamed = old.length === present.length && !matchName(names[i]!, oldNames);
    const grade = present[names.indexOf(matchName(name, names) ?? (isRenamed ? names[i]! : ''))];
    return grade && grade[1] !== rating ? [[rating, grade[1]]] : [];
  });
  return new Map(pairs);
}

/** The study, made ready for this game to take the place of the one with its id. */
export function regraded(study: Study, game: SavedGame): Study {
  const before = study.games.find(({ id }) => id === game.id);
  // Another value that is made the skill has ratings of its own.
  if (!before?.skill || !game.skill || !isSameName(before.skill.value, game.skill.value)) return study;
  const ratings = newRatings(before, game);
  if (ratings.size === 0) return study;
  const isRating = (name: string): boolean =>
    [game.skill!.value, 'opponent'].some((one) => isSameName(one, name));
  const inWord = (word: string): string => String(ratings.get(parseWhole(word) ?? NaN) ?? word);
  const followed = withRenaming(study, game, {
    setting: (name, text) => (isRating(name) ? inSweep(text, inWord) : text),
  });
  const parties = followed.parties.map((party) => {
    if (party.game !== game.id) return party;
    const characters = party.characters.map((member) => {
      const skills = Object.entries(member.skills).map(([skill, rating]) => [
        skill,
        ratings.get(rating) ?? rating,
      ]);
      return { ...member, skills: Object.fromEntries(skills) as Record<string, number> };
    });
    return { ...party, characters };
  });
  return { ...followed, parties };
}
