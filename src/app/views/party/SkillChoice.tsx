import type { VNode } from 'preact';
import { listOf, matchName } from '../../../base/index.ts';
import { lookUpSkill, type Sheet } from '../../../method/index.ts';
import { baseIn, ratedSkills, withSharedBases } from '../../../party/edit.ts';
import { attributesOf, keyAttribute, splitAttribute, withAttribute } from '../../../party/key-attributes.ts';
import type { Party } from '../../../party/party.ts';
import { skillKey } from '../../../party/skills.ts';
import { Select, type Choice } from '../../controls/inputs.tsx';

/** The attributes that the members roll a skill on where none is named: "DEX". */
function usualAttributes(sheet: Sheet, party: Party, skill: string): string {
  const listed = lookUpSkill(sheet, skill).entry?.base ?? '';
  const keys = withSharedBases(sheet, party, [skill]).flatMap(
    (member) => keyAttribute(sheet, member, skill, baseIn(sheet, member, skill) ?? listed) ?? [],
  );
  return listOf([...new Set(keys)], 'or');
}

/** The skills that somebody is rated in, and then the game's others, which are rolled at their base. */
export function skillChoices(sheet: Sheet | undefined, party: Party): Choice<string>[] {
  const rated = ratedSkills(sheet, party);
  const keys = rated.map((name) => skillKey(sheet, name));
  const others = sheet?.skills.filter(({ name }) => !keys.includes(skillKey(sheet, name))) ?? [];
  return [
    ...rated.map((name): Choice<string> => [name, name, 'The party’s']),
    ...others.map(({ name }): Choice<string> => [name, name, 'Untrained']),
  ];
}

interface Props {
  readonly sheet: Sheet | undefined;
  readonly party: Party;
  /** The skill, with the attribute that it is rolled on if one was chosen: "Acrobatics (STR)". */
  readonly value: string;
  /** Where there may be no skill, what that is called. Its value is empty. */
  readonly none?: string;
  readonly onChange: (value: string) => void;
}

/** What a party rolls: a skill, and its key attribute in a game whose rolls take one. */
export function SkillChoice({ sheet, party, value, none, onChange }: Props): VNode {
  const skills = [...(none ? [['', none] as const] : []), ...skillChoices(sheet, party)];
  const names = skills.map(([name]) => name);
  const chosen = matchName(value, names) ? { skill: value } : splitAttribute(sheet, value);
  const skill = matchName(chosen.skill, names) ?? chosen.skill;
  const isOffered = skill === '' || names.includes(skill);
  return (
    <>
      <Select
        layout="inline"
        label="Skill"
        value={skill}
        options={isOffered ? skills : [...skills, [skill, skill, skills.at(-1)?.[2]]]}
        onChange={onChange}
      />
      {sheet && (sheet.attributeParameter || chosen.attribute) && skill !== '' && (
        <Select
          layout="inline"
          label="Rolled on"
          value={chosen.attribute}
          options={[
            [undefined, `${usualAttributes(sheet, party, skill) || 'No attribute'}, as usual`],
            ...attributesOf(sheet).map((name): Choice<string> => [name, name]),
          ]}
          onChange={(attribute) => onChange(withAttribute(skill, attribute))}
        />
      )}
    </>
  );
}
