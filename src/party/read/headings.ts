// What the words on a party's sheet usually mean.
import { bare } from '../../base/index.ts';
import { lookUpSkill, splitSpeciality, traitNamed, type System } from '../../method/index.ts';
import { memberValueNamed } from '../own-values.ts';
import { isBlank } from './cells.ts';

/** A test for a heading that is one of these patterns, whatever its spacing, letter case and unit. */
function headingLike(...patterns: string[]): (label: string | undefined) => boolean {
  const pattern = new RegExp(`^(${patterns.join('|')})$`);
  return (label = '') => !isBlank(label) && pattern.test(bare(label.replace(/\(.{0,30}\)$|[.:%*]/g, '')));
}

export const namesCharacters = headingLike('(character|n?pc|hero|agent|creature)?s?(names?)?');
export const namesSkills = headingLike('(skill|abilit(y|ie))s?(names?)?');
export const namesKeyAttributes = headingLike('(key)?(attribute|attr|ability|stat)s?', 'key');

const PARTY =
  '(the|our)?(party|pcs?|players?|(player)?characters?|heroes|agents|adventurers|roster|team|crew)';
export const isAboutParty = headingLike(PARTY);

/** Heads a group of characters or of skills. */
export const isSection = headingLike(
  PARTY,
  '(npc|hireling|henchm[ae]n|retainer|follower|companion|all(y|ie)|enem(y|ie)|foe|monster|creature|animal|mount|villain|minion|mook|guest|extra|other|reserve)s?',
  'nonplayercharacters|opposition|opponents|supportingcast|active|inactive|retired|dead|deceased',
  '[a-z]*skills|standard|professional|characteristics|attributes|stats|passions|languages|combatstyles',
);

/** Sums up the party, or breaks a rating down. */
export const isSummary = headingLike(
  '(party|team|group)?(totals?|sum|averages?|avg|mean|median|best|worst|highest|lowest|maximum|minimum)',
  '(party|team|group)(max|min)',
  'notes?|remarks?|comments?|category|group|base|bonus',
);

/** A figure that a sheet keeps about a character, but that is not rolled. */
export const isBookkeeping = headingLike(
  '#|no|id|(cur(rent)?|max|total)?(hp|mp|ap|xp|exp|sp|gp|cp|pp|vp|wp|ac|dr|dm|db|sr|enc|lvl?|init|move)',
  '(cur(rent)?|max|total)?(hit|magic|mana|power|action|armou?r|experience|skill|vitality|wound|hero|fate)(points?|pts)',
  '(gold|silver|copper)(pieces|coins)?|gil|coins?|money|cash|wealth|credits|funds|purse|treasure|loot',
  'age|height|weight|level|experience(rolls?|mod(ifier)?)?|encumbrance|fatigue|wounds?|health|mana|vitality',
  '(damage|dmg)(mod(ifier)?|bonus)?|initiative(bonus)?|strikerank|movement(rate)?|speed|healingrate',
  '(hp|mp|ap|xp|(hit|magic|action)points)(max|cur(rent)?|left|total|rolls?)|(str|dex|con|int|wis|cha)(mod(ifier)?|bonus)',
  'armou?r(class|penalty)?|defen[cs]e|sessions?|year|born',
);

export const isCommonCharacteristic = headingLike(
  'str|con|siz|dex|int|pow|cha|wis|app|edu|vit|spd|agi|mag|spr',
  'bab|fort(itude)?|ref(lex)?|will|cr|def|m?acc|m?eva|m?arm',
  'strength|constitution|size|dexterity|intelligence|power|charisma|wisdom|appearance',
);

const namesLuck = headingLike(
  '(cur(rent)?|max)?(luck(points?|pts)|actiondic?e|rerolls?)(max|cur(rent)?|left)?',
);

/** A line of prose, such as "Updated in May", as against a name. */
export function isRemark(text: string): boolean {
  const words = text.split(' ');
  const lowerCase = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  return (
    /^[#*†(]|:$|^(last )?(updated?|notes?|source|version|printed|exported|generated|as of)\b./i.test(text) ||
    (words.length > 3 && (2 * lowerCase > words.length || text.endsWith('.')))
  );
}

/** What a heading names in one game. */
export interface Vocabulary {
  readonly trait: (label: string) => string | undefined;
  /** The skill in the game's spelling, and the base that its heading gives it: "Sneak (DEX)". */
  readonly skill: (label: string) => { name: string; base: string | undefined };
  /** The trait or the skill, in the game's spelling. */
  readonly fieldName: (label: string) => string;
  /** The base that these key attributes make, where the game has such: "DEX/WIS". */
  readonly baseOn: (text: string) => string | undefined;
  readonly isSkill: (label: string) => boolean;
  /** One of the game's skills or traits. */
  readonly isKnown: (label: string) => boolean;
  readonly isLuck: (label: string) => boolean;
  /** A characteristic, a save or the like that this game's sheet does not use. */
  readonly isOtherTrait: (label: string) => boolean;
}

/** Drops a unit or a footnote's mark from a heading: "Stealth (%)", "Drive ranks", "Swim*". */
const withoutUnit = (label: string): string =>
  label
    .replace(/[*†‡]/g, '')
    .trim()
    .replace(/ ?(%| ranks?|\((%|ranks?)\))$/i, '')
    .normalize();

/** A base follows any speciality: "Lore (Sea) (INT)". */
function splitLastBracket(label: string): [stem: string, bracketed: string | undefined] {
  const [, stem, bracketed] = /^(.*\S) ?\(([^()]+)\)$/.exec(label) ?? [];
  return stem ? [stem, bracketed] : splitSpeciality(label);
}

export function vocabularyOf(system: System): Vocabulary {
  const { sheet } = system;
  const trait = (label: string): string | undefined =>
    traitNamed(sheet, label) ?? memberValueNamed(system, label);
  const baseOn = (text: string): string | undefined => {
    const traits = text.split(/[/,]| or /i).map(trait);
    return traits.every((name) => name !== undefined) ? sheet?.baseOn?.(traits) : undefined;
  };
  const skill = (label: string): ReturnType<Vocabulary['skill']> => {
    const [stem, bracketed = ''] = splitLastBracket(withoutUnit(label));
    const base = baseOn(bracketed);
    // "Stealth (DEX+INT)" only repeats the skill's base, where "Lore (Sea)" is a skill of its own.
    const words = bracketed.replace(/[x×] ?\d/gi, '').match(/\p{L}+/gu) ?? [];
    const isFormula =
      words.length > 0 && words.every(trait) && /[+*/x×]/i.test(bracketed.replace(/dex/gi, ''));
    return { name: lookUpSkill(sheet, base || isFormula ? stem : withoutUnit(label)).name, base };
  };
  const isSkill = (label: string): boolean => lookUpSkill(sheet, withoutUnit(label)).entry !== undefined;
  return {
    trait,
    skill,
    fieldName: (label) => trait(label) ?? skill(label).name,
    baseOn,
    isSkill,
    isKnown: (label) => trait(label) !== undefined || isSkill(label),
    isLuck: (label) => namesLuck(label) || (sheet?.luck?.headings.includes(bare(label)) ?? false),
    isOtherTrait: (label) => sheet !== undefined && isCommonCharacteristic(label),
  };
}
