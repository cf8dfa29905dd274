// What a fighter has where a fight does not say.
import { requireLadder, rungSetting } from '../../catalogue/ladders.ts';
import type { System, Value } from '../../method/index.ts';
import { ratedSkills } from '../../party/edit.ts';
import { entryIn, type Member } from '../../party/party.ts';

export const USUAL_FIGHTER = { hitPoints: 10, damage: 'd6', armour: 0 } as const;
export const FIGHTING_SKILL =
  /combat|melee|sword|brawl|weapon|unarmed|fight|attack|blade|shoot|archery|firearm|gun|blaster|ranged|martial/i;

/** The member's best skill among those that sound like fighting, if they have any. */
export function usualSkill({ sheet }: System, member: Member): string | undefined {
  const rating = (skill: string): number => entryIn(member.skills, skill) ?? 0;
  const fighting = ratedSkills(sheet, { characters: [member] }).filter((skill) => FIGHTING_SKILL.test(skill));
  return fighting.sort((a, b) => rating(b) - rating(a))[0];
}

export const usualAttack = ({ check }: System): Value =>
  rungSetting(check, 'skill', 'proficient')[requireLadder(check, 'skill').parameter]!;
