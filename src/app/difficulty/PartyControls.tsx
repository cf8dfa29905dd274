import type { VNode } from 'preact';
import { ratingSystem } from '../../analysis/catalogue.ts';
import type { Method } from '../../method/index.ts';
import { ratingOf, skillNames, type Party } from '../../party/party.ts';
import { Segments, Select } from '../controls/inputs.tsx';
import { change, editor, study } from '../state.ts';

const edit = editor('difficulty');

const ratedSkills = (party: Party): string[] =>
  skillNames(party).filter((skill) =>
    party.characters.some((member) => ratingOf(member, skill) !== undefined),
  );

export function rolledSkill(party: Party): string | undefined {
  const skills = ratedSkills(party);
  return skills.find((skill) => skill === study.value.difficulty.skill) ?? skills[0];
}

export function PartyControls({ method, party }: { method: Method; party: Party }): VNode {
  const { difficulty, characters } = study.value;
  const editParty = (): void =>
    change({
      view: 'characters',
      characters: { ...characters, tab: 'party', system: ratingSystem(method).id },
    });
  return (
    <>
      <Select
        layout="inline"
        label="Skill"
        value={rolledSkill(party)}
        options={ratedSkills(party).map((skill) => [skill, skill])}
        onChange={(skill) => edit({ skill })}
      />
      {!method.group && (
        <Segments
          label="Who must succeed"
          value={difficulty.need}
          options={[
            ['any', 'Any'],
            ['half', 'Half'],
            ['all', 'All'],
            ['average', 'Average'],
          ]}
          onChange={(need) => edit({ need })}
        />
      )}
      <button class="link" onClick={editParty}>
        Edit the party
      </button>
    </>
  );
}
