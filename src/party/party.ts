import type { Params } from '../method/index.ts';

export interface Member {
  readonly name: string;
  /** Ratings by skill. A skill that was left blank is absent, not 0. */
  readonly skills: Readonly<Record<string, number>>;
  /** Characteristics, where the sheet has them. They give default ratings. */
  readonly traits?: Params | undefined;
}

export interface Party {
  readonly characters: readonly Member[];
  /** Skills that the party's sheet lists, though perhaps nobody has them. */
  readonly skills?: readonly string[] | undefined;
  /** What was passed over in reading it. */
  readonly notes?: readonly string[] | undefined;
}

export const LARGEST_PARTY_BYTES = 5_000_000;
export const MOST_MEMBERS = 200;
export const MOST_PARTY_SKILLS = 500;

export function skillNames({ characters, skills = [] }: Party): string[] {
  return [...new Set([...skills, ...characters.flatMap((member) => Object.keys(member.skills))])];
}

export function ratingOf({ skills }: Member, skill: string): number | undefined {
  return Object.hasOwn(skills, skill) ? skills[skill] : undefined;
}

export function traitNames({ characters }: Party): string[] {
  return [...new Set(characters.flatMap(({ traits = {} }) => Object.keys(traits)))];
}
