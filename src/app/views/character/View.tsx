import type { VNode } from 'preact';
import { quoted } from '../../../base/index.ts';
import { luckLabel } from '../../../method/index.ts';
import { displayNames, MAX_MEMBERS, skillNames, type Member } from '../../../party/party.ts';
import { allTraits, sheetOf, skillsOf } from '../../../party/skills.ts';
import { builderIn, character } from '../../../questions/character/question.ts';
import { activeValues, requestIn } from '../../../questions/declare/request.ts';
import { forGame, SAMPLE_ID, type SavedParty } from '../../../questions/declare/work.ts';
import { partyIn } from '../../../questions/party/options.ts';
import { rulesBlock } from '../../../report/blocks.ts';
import { deleted, ownName } from '../../../study/edit.ts';
import { nameOf } from '../../../study/kinds.ts';
import { useReport } from '../../answers.ts';
import { Blocks } from '../../blocks/Blocks.tsx';
import { Card, Problem } from '../../cards/Card.tsx';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { DifficultyPicker } from '../../controls/DifficultyPicker.tsx';
import { Fold, Select, type Choice } from '../../controls/inputs.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { TextField } from '../../controls/TextBox.tsx';
import { gameInForce } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { announced, change, editor, goTo, study } from '../../state.ts';
import { ThingActions } from '../../work/ThingActions.tsx';
import { addThing, openThing, saveThing } from '../../work/things.ts';
import { saveParty } from '../party/parties.ts';
import { SkillTable } from './SkillTable.tsx';

const edit = editor('character');

/** The user's characters, who are in no party, and the members of the party in force. */
function CharacterPicker({ party, chosen }: { party: SavedParty; chosen: string }): VNode {
  const own = forGame(study.value.characters, party.game);
  return (
    <Select
      label="Character"
      value={chosen}
      options={[
        [SAMPLE_ID, 'A new character'],
        ...own.map((one): Choice<string> => [one.id, nameOf('characters', one), 'In no party']),
        ...displayNames(party).map((name, i): Choice<string> => [
          party.characters[i]!.id!,
          name,
          party.name || 'In the party',
        ]),
      ]}
      onChange={(id) => openThing('characters', id)}
    />
  );
}

/** The sample party makes way for a party of the user's own. */
function joinParty(party: SavedParty, member: Member, characterId: string): void {
  const others = party.id === SAMPLE_ID ? { ...party, characters: [], skills: undefined } : party;
  const luck = luckLabel(gameInForce());
  announced(
    `Added ${member.name || 'the character'} to ${quoted(ownName(party))}. Enter their ${luck} here.`,
    () => {
      // The builder knows nothing of luck, so the party's table asks for it.
      const skills = [...new Set([...skillNames(others), luck])];
      saveParty(others, { characters: [...others.characters, member], skills });
      change(deleted(study.value, 'characters', characterId));
      goTo('party');
    },
  );
}

export function View(): VNode {
  const section = study.value.character;
  const system = gameInForce();
  const sheet = sheetOf(system);
  const party = partyIn(study.value, system);
  const { member, character: built } = builderIn(study.value);
  const skills = skillsOf(sheet, member);
  const names = skills.map(({ name }) => name);
  const skill =
    [section.skill, ...Object.keys({ ...member.training, ...member.skills })].find((name) =>
      names.includes(name!),
    ) ?? names[0]!;
  // A member that came from a sheet may lack some traits, which then show as unknown and not as their defaults.
  const unknown = Object.keys(sheet.traits).filter(
    (name) => !sheet.ratingsIncludeTraits && member.traits?.[name] === undefined,
  );

  const asked = requestIn(character, study.value);
  const rated = useReport('character', asked);
  const grows = sheet.grow !== undefined && unknown.length === 0;
  const growth = useReport(
    'character',
    grows ? activeValues(character, { ...asked, grow: skill, difficulty: section.difficulty }) : undefined,
  );
  const spread = useReport('character', sheet.rolled && { ...asked, isSample: false, spread: skill });
  const answer = rated.answer?.rated.system === system.id ? rated.answer.rated : undefined;

  const save = (changed: Member, gesture?: string): void => {
    // A member has every trait filled in, and only those that were set are the user's.
    const traits = changed.traits === member.traits ? built?.traits : changed.traits;
    if (built)
      saveThing('characters', { ...built, name: changed.name, traits, skills: changed.training }, gesture);
    else
      saveParty(
        party,
        { characters: party.characters.map((one) => (one.id === member.id ? changed : one)) },
        gesture,
      );
  };
  const isNew = built?.id === SAMPLE_ID;
  const standing =
    !built && `This character is in ${quoted(party.name)}, and any change is kept there at once.`;

  return (
    <Workbench
      title={`Build a character for ${system.title}`}
      lede="Enter characteristics and training to get every rating. Pick a rating to see its odds."
      asking={rated}
      subject={
        <>
          <CharacterPicker party={party} chosen={built?.id ?? member.id!} />
          <TextField
            kind="text"
            label="Name"
            text={member.name}
            onEdit={(name) => save({ ...member, name }, 'name')}
          />
          {isNew && (
            <button
              class="link"
              onClick={() => addThing('characters', { ...sheet.example, game: system.id })}
            >
              Or start from an example
            </button>
          )}
          <ParameterForm
            method={{ id: system.id, parameters: sheet.traits }}
            params={(built ? built.traits : member.traits) ?? {}}
            blanks={{ names: unknown, text: '?' }}
            onChange={(traits, name) => save({ ...member, traits }, name)}
          />
          {unknown.length > 0 && (
            <button onClick={() => save({ ...member, traits: allTraits(system, member.traits) })}>
              Fill the blanks with usual values
            </button>
          )}
        </>
      }
      answer={
        <>
          <Card
            title="Skills"
            subtitle={[standing, ...(answer?.notes ?? [])].filter(Boolean).join(' ')}
            controls={
              built ? (
                <button
                  class="primary"
                  disabled={party.characters.length >= MAX_MEMBERS}
                  onClick={() => joinParty(party, member, built.id)}
                >
                  Add to the party
                </button>
              ) : (
                <button onClick={() => goTo('party')}>See the party</button>
              )
            }
            menu={built && !isNew && <ThingActions list="characters" thing={built} opensCopy />}
          >
            {rated.error && <Problem error={rated.error} />}
            <SkillTable
              key={member.id}
              system={system}
              member={member}
              skills={skills}
              rated={answer}
              onChange={save}
            />
            {answer && answer.problems.length > 0 && (
              <div class="problem" role="alert">
                <strong>This build breaks the rules.</strong>
                {answer.problems.map((problem) => (
                  <p key={problem}>{problem}</p>
                ))}
              </div>
            )}
            <Fold title="How skills are built">
              <Blocks blocks={[rulesBlock(sheet.rules)]} />
            </Fold>
          </Card>
          {grows && (
            <ChartCard chart={growth} hasAllNotes size="half" height={300}>
              <Select
                layout="inline"
                label="Skill"
                value={skill}
                options={names.map((name) => [name, name])}
                onChange={(name) => edit({ skill: name })}
              />
              <DifficultyPicker value={section.difficulty} onChange={(difficulty) => edit({ difficulty })} />
            </ChartCard>
          )}
          {sheet.rolled && <ChartCard chart={spread} size="half" height={340} />}
        </>
      }
    />
  );
}
