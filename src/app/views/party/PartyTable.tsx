import type { VNode } from 'preact';
import { InputError, listOf, matchName, midSentence, within } from '../../../base/index.ts';
import {
  lookUpSkill,
  luckLabel,
  ratingLabel,
  readWhole,
  without,
  type System,
} from '../../../method/index.ts';
import {
  baseIn,
  newMember,
  ratedSkills,
  withoutSkill,
  withRating,
  withTraining,
} from '../../../party/edit.ts';
import { attributesOf, keyAttribute } from '../../../party/key-attributes.ts';
import {
  displayNames,
  entryIn,
  MAX_LUCK,
  MAX_MEMBERS,
  MAX_PARTY_SKILLS,
  skillNames,
  traitCell,
  traitLabel,
  traitNames,
  type Member,
  type Party,
} from '../../../party/party.ts';
import { memberValuesOf } from '../../../party/own-values.ts';
import type { MemberRatings } from '../../../party/rate.ts';
import { readRating, readTrait } from '../../../party/ratings.ts';
import { vocabularyOf } from '../../../party/read/headings.ts';
import type { SavedParty } from '../../../questions/declare/work.ts';
import { withSkillRenamed } from '../../../study/edit.ts';
import { FormTable } from '../../controls/FormTable.tsx';
import { AddByName, Select, type Choice } from '../../controls/inputs.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { announced, change, study } from '../../state.ts';
import { openThing } from '../../work/things.ts';
import { saveParty } from './parties.ts';
import { RenameSkill } from './RenameSkill.tsx';

interface Column {
  /** As the party holds it. */
  readonly heading: string;
  readonly label: string;
  readonly isSkill: boolean;
  readonly written: (member: Member) => unknown;
  /** The member with this typed into its cell. Throws to refuse it. */
  readonly write: (member: Member, text: string) => Member;
}

function columnOf(system: System, party: Party, heading: string): Column {
  const { sheet } = system;
  // A game of the user's own may have gained or lost a value since the column was filled in.
  const trait = traitNames(party).includes(heading) ? heading : vocabularyOf(system).trait(heading);
  if (trait && (sheet || !ratedSkills(sheet, party).includes(heading))) {
    return {
      heading,
      label: traitLabel(system, heading),
      isSkill: false,
      written: (member) => traitCell(system, member, trait),
      write: (member, text) => ({
        ...member,
        traits: text
          ? { ...member.traits, [trait]: readTrait(system, trait, text) }
          : without(member.traits ?? {}, [trait]),
      }),
    };
  }
  return {
    heading,
    label: heading,
    isSkill: true,
    written: ({ skills }) => {
      const rating = entryIn(skills, heading);
      return rating === undefined ? undefined : ratingLabel(system, rating);
    },
    write: (member, text) => withRating(sheet, member, heading, text ? readRating(system, text) : undefined),
  };
}

const luckColumn = (heading: string): Column => ({
  heading,
  label: heading,
  isSkill: false,
  written: ({ luck }) => luck,
  write: (member, text) => ({ ...member, luck: text ? readWhole(heading, text, 0, MAX_LUCK) : undefined }),
});

/** The column for a heading that names luck or a trait, and not a skill. */
function otherThanSkill(system: System, heading: string): Column | undefined {
  const vocabulary = vocabularyOf(system);
  const trait = vocabulary.trait(heading);
  if (trait) return columnOf(system, { characters: [] }, trait);
  return vocabulary.isLuck(heading) ? luckColumn(luckLabel(system)) : undefined;
}

function columnsOf(system: System, party: Party): Column[] {
  const luck = luckLabel(system);
  const traits = system.sheet?.ratingsIncludeTraits ? [] : traitNames(party);
  const hasLuck = party.characters.some((member) => member.luck !== undefined);
  const isOldSkill = party.characters.some(({ skills }) => Object.hasOwn(skills, luck));
  const columns = [...new Set([...skillNames(party), ...traits, ...(hasLuck ? [luck] : [])])].map(
    (heading) => (heading === luck && !isOldSkill ? luckColumn(heading) : columnOf(system, party, heading)),
  );
  return columns.toSorted((a, b) => Number(b.isSkill) - Number(a.isSkill));
}

/** For a skill whose roll takes an attribute, that the game does not list, or that has been put on another. */
function KeyAttribute({
  system,
  party,
  skill,
}: {
  system: System;
  party: SavedParty;
  skill: string;
}): VNode | null {
  const { sheet } = system;
  if (!sheet?.baseOn) return null;
  const bases = [...new Set(party.characters.flatMap((member) => baseIn(sheet, member, skill) ?? []))];
  const listed = lookUpSkill(sheet, skill).entry;
  if (listed && bases.length === 0 && !sheet.attributeParameter) return null;
  const offered = attributesOf(sheet).map((name): Choice<string> => [sheet.baseOn!([name]), `On ${name}`]);
  const usual = new Set(
    party.characters.flatMap((member) => keyAttribute(sheet, member, skill, listed?.base ?? '') ?? []),
  );
  const current = bases.join(' or ') || undefined;
  const isOffered = current === undefined || offered.some(([base]) => base === current);
  const choose = (base: string | undefined): void =>
    saveParty(party, {
      characters: party.characters.map((member) => withTraining(sheet, member, skill, { base })),
    });
  return (
    <Select
      layout="bare"
      label={`Key attribute of ${skill}`}
      value={current}
      options={[
        [undefined, usual.size > 0 ? `${listOf([...usual], 'or')}, as usual` : 'No attribute'],
        ...offered,
        ...(isOffered ? [] : [[current, current] as const]),
      ]}
      onChange={(base) =>
        bases.length > 1
          ? announced(`Set everyone’s key attribute for ${skill}.`, () => choose(base))
          : choose(base)
      }
    />
  );
}

interface Props {
  readonly system: System;
  readonly party: SavedParty;
  /** What the game's rules make of each member, in the same order. */
  readonly ratings: readonly MemberRatings[] | undefined;
}

export function PartyTable({ system, party, ratings }: Props): VNode {
  const { sheet } = system;
  const { characters } = party;
  const columns = columnsOf(system, party);
  const headings = columns.map(({ heading }) => heading);
  const names = displayNames(party);
  const save = (changed: readonly Member[], skills = headings, gesture?: string): void =>
    saveParty(party, { characters: changed, skills }, gesture);

  const addColumn = (written: string): void => {
    const { name: skill, base } = vocabularyOf(system).skill(written);
    const name = otherThanSkill(system, written)?.heading ?? skill;
    const members = characters.map((member) =>
      base ? withTraining(sheet!, member, skill, { base }) : member,
    );
    save(members, matchName(name, headings) ? headings : [...headings, name]);
  };
  const removeColumn = ({ heading, isSkill, write }: Column): void =>
    save(
      characters.map((member) => (isSkill ? withoutSkill(sheet, member, heading) : write(member, ''))),
      headings.filter((other) => other !== heading),
    );

  const moveColumn = (from: Column, to: Column): void => {
    const members = characters.map((member, i) => {
      const rating = from.written(member) as string | undefined;
      const rest = withoutSkill(sheet, member, from.heading);
      if (rating === undefined) return rest;
      if (to.written(member) !== undefined)
        throw new InputError(`${names[i]} has both ${from.label} and ${to.label}. Blank one of them first.`);
      return within(names[i]!, () => to.write(rest, rating.replace(/^\+/, '')));
    });
    save(members, [...new Set(headings.map((one) => (one === from.heading ? to.heading : one)))]);
  };
  const renameColumn = (column: Column, name: string): void => {
    const other = otherThanSkill(system, name);
    if (other) moveColumn(column, other);
    else change(withSkillRenamed(study.value, sheet, party, column.heading, name));
  };

  const headingOf = (column: Column): VNode => (
    <>
      {column.isSkill ? (
        <RenameSkill skill={column.heading} onRename={(name) => renameColumn(column, name)} />
      ) : (
        column.label
      )}
      <RemoveButton
        what={column.label}
        message={`Removed ${column.label} from everyone.`}
        text="×"
        onRemove={() => removeColumn(column)}
      />
      {column.isSkill && <KeyAttribute system={system} party={party} skill={column.heading} />}
    </>
  );
  const cell = (member: Member, i: number, column: Column): VNode => {
    const { heading } = column;
    const rated = column.isSkill ? entryIn(ratings?.[i]?.skills, heading) : undefined;
    return (
      <td key={heading}>
        <TextBox
          label={`${names[i]}: ${column.label}`}
          kind={sheet ? 'unsigned' : 'number'}
          placeholder={rated && !rated.isTrained ? `(${rated.rating})` : '—'}
          text={String(
            (column.written(member) as string | undefined) ?? (rated?.isBuilt ? rated.rating : ''),
          )}
          onEdit={(text) =>
            save(characters.with(i, column.write(member, text.trim())), headings, `${i} ${heading}`)
          }
        />
      </td>
    );
  };

  return (
    <>
      {characters.length + columns.length === 0 ? (
        <p class="empty">Nobody here yet. Add a character and a skill, or bring in a spreadsheet.</p>
      ) : (
        <FormTable
          label="The party’s ratings"
          look="sheet party"
          headings={['Name', ...columns.map(headingOf)]}
        >
          {characters.map((member, i) => (
            <tr key={i} class={ratings?.[i]?.problems.length ? 'illegal' : undefined}>
              <th scope="row">
                <div class="actions">
                  <TextBox
                    kind="text"
                    label={`Name of character ${i + 1}`}
                    placeholder={names[i]}
                    text={member.name}
                    onEdit={(name) => save(characters.with(i, { ...member, name }), headings, `name ${i}`)}
                  />
                  {sheet && (
                    <button
                      class="quiet"
                      aria-label={`Open ${names[i]} in the builder`}
                      onClick={() => openThing('characters', member.id!)}
                    >
                      Open
                    </button>
                  )}
                  <RemoveButton what={names[i]!} text="×" onRemove={() => save(characters.toSpliced(i, 1))} />
                </div>
              </th>
              {columns.map((column) => cell(member, i, column))}
            </tr>
          ))}
        </FormTable>
      )}
      <div class="toolbar">
        {characters.length < MAX_MEMBERS && (
          <AddByName what="character" onAdd={(name) => save([...characters, newMember(party, name)])} />
        )}
        {headings.length < MAX_PARTY_SKILLS && (
          <AddByName what="skill" placeholder="New skill or attribute" onAdd={addColumn} />
        )}
        {Object.entries(memberValuesOf(system))
          .filter(([name]) => !matchName(name, headings))
          .map(([name, { label }]) => (
            <button key={name} class="add" onClick={() => addColumn(name)}>
              Their own {midSentence(label)}
            </button>
          ))}
      </div>
    </>
  );
}
