import type { VNode } from 'preact';
import { lookUpSkill, matchName, readValue, traitNamed, without, type System } from '../../method/index.ts';
import {
  MOST_MEMBERS,
  MOST_PARTY_SKILLS,
  ratingOf,
  skillNames,
  traitNames,
  type Member,
  type Party,
} from '../../party/party.ts';
import { readRating } from '../../party/ratings.ts';
import { AddByName, TextBox } from '../controls/inputs.tsx';
import { Scroller } from '../figures/Card.tsx';

interface Props {
  readonly system: System;
  readonly party: Party;
  readonly onChange: (party: Party, gesture?: string) => void;
}

export function PartyTable({ system, party, onChange }: Props): VNode {
  const { characters } = party;
  const headings = [...new Set([...skillNames(party), ...traitNames(party)])];
  const isTrait = (heading: string): boolean => traitNamed(system.sheet, heading) !== undefined;
  const save = (changed: readonly Member[], skills = headings, gesture?: string): void =>
    onChange({ characters: changed, skills }, gesture);

  const withCell = (member: Member, heading: string, text: string): Member => {
    const part = isTrait(heading) ? 'traits' : 'skills';
    const read = (): unknown =>
      isTrait(heading) ? readValue(heading, system.sheet!.traits[heading]!, text) : readRating(system, text);
    return {
      ...member,
      [part]: text.trim() ? { ...member[part], [heading]: read() } : without(member[part] ?? {}, [heading]),
    };
  };
  const addHeading = (typed: string): void => {
    const name = traitNamed(system.sheet, typed) ?? lookUpSkill(system.sheet, typed).name;
    if (!matchName(name, headings)) save(characters, [...headings, name]);
  };

  return (
    <>
      {characters.length + headings.length === 0 ? (
        <p class="empty">Nobody here yet. Add a character and a skill, or bring in a spreadsheet.</p>
      ) : (
        <Scroller label="The party’s ratings">
          <table class="figures sheet party">
            <thead>
              <tr>
                <th scope="col">Name</th>
                {headings.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                    <button
                      class="quiet"
                      aria-label={`Remove ${heading}`}
                      onClick={() =>
                        save(
                          characters.map((member) => withCell(member, heading, '')),
                          headings.filter((other) => other !== heading),
                        )
                      }
                    >
                      ×
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {characters.map((member, i) => (
                <tr key={i}>
                  <th scope="row">
                    <TextBox
                      kind="text"
                      label={`Name of character ${i + 1}`}
                      text={member.name}
                      onEdit={(name) => save(characters.with(i, { ...member, name }), headings, `name ${i}`)}
                    />
                    <button
                      class="quiet"
                      aria-label={`Remove ${member.name}`}
                      onClick={() => save(characters.toSpliced(i, 1))}
                    >
                      ×
                    </button>
                  </th>
                  {headings.map((heading) => (
                    <td key={heading}>
                      <TextBox
                        label={`${member.name}: ${heading}`}
                        kind={system.sheet ? 'unsigned' : 'number'}
                        placeholder="—"
                        text={String(
                          (isTrait(heading) ? member.traits?.[heading] : ratingOf(member, heading)) ?? '',
                        )}
                        onEdit={(text) =>
                          save(
                            characters.with(i, withCell(member, heading, text)),
                            headings,
                            `${i} ${heading}`,
                          )
                        }
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      <div class="toolbar">
        {characters.length < MOST_MEMBERS && (
          <AddByName what="character" onAdd={(name) => save([...characters, { name, skills: {} }])} />
        )}
        {headings.length < MOST_PARTY_SKILLS && (
          <AddByName what="skill" placeholder="New skill or attribute" onAdd={addHeading} />
        )}
      </div>
    </>
  );
}
