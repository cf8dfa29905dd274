import type { ComponentChildren, VNode } from 'preact';
import { sheetOf, skillsOf } from '../../analysis/character-sheet.ts';
import { characterIn } from '../../analysis/study-questions.ts';
import type { Character, System } from '../../method/index.ts';
import { useAnswer } from '../answers.ts';
import { Fold, Select, TextField } from '../controls/inputs.tsx';
import { ParameterForm } from '../controls/ParameterForm.tsx';
import { RungPicker } from '../controls/RungPicker.tsx';
import { Card, Problem } from '../figures/Card.tsx';
import { ChartCard } from '../figures/ChartCard.tsx';
import { Rules } from '../odds/Working.tsx';
import { Workbench } from '../shell/Workbench.tsx';
import { editor, study } from '../state.ts';
import { saveParty } from './parties.ts';
import { SkillTable } from './SkillTable.tsx';

const edit = editor('characters');

export function Builder({ system, children }: { system: System; children: ComponentChildren }): VNode {
  const { characters: section, ladders } = study.value;
  const sheet = sheetOf(system);
  const character = characterIn(study.value);
  const skills = skillsOf(system, character);
  const names = skills.map(({ name }) => name);
  const skill =
    [section.skill, ...Object.keys(character.skills ?? {})].find((name) => names.includes(name!)) ??
    names[0]!;

  const asked = { system: system.id, character };
  const rated = useAnswer('character', asked);
  const growth = useAnswer(
    'growth',
    sheet.grow && { ...asked, skill, difficulty: section.difficulty, ladders },
  );
  const spread = useAnswer('spread', sheet.rolled && { ...asked, skill });
  const answer = rated.answer?.system === system.id ? rated.answer : undefined;
  const save = (changes: Character, gesture?: string): void =>
    edit({ built: { ...section.built, [system.id]: { ...character, ...changes } } }, gesture);
  const joinParty = (): void => {
    // The sample party makes way for the user's own.
    const party = study.value.parties[system.id] ?? { characters: [] };
    const member = {
      name: answer!.name || `Character ${party.characters.length + 1}`,
      skills: answer!.skills,
      traits: system.sheet?.ratingsIncludeTraits ? undefined : answer!.traits,
    };
    const place = party.characters.findIndex(({ name }) => name === member.name);
    saveParty(
      system,
      {
        ...party,
        characters: place < 0 ? [...party.characters, member] : party.characters.with(place, member),
      },
      'join',
    );
    edit({ tab: 'party' }, 'join');
  };

  return (
    <Workbench
      title={`Build a character for ${system.title}`}
      lede="Enter characteristics and training to get every rating. Pick a rating to see its odds."
      subject={
        <>
          {children}
          <TextField
            kind="text"
            label="Name"
            text={character.name ?? ''}
            onEdit={(name) => save({ name }, 'name')}
          />
          <ParameterForm
            method={{ id: system.id, parameters: sheet.traits }}
            params={character.traits ?? {}}
            onChange={(traits, name) => save({ traits }, name)}
          />
        </>
      }
      answer={
        <>
          <Card
            title="Skills"
            subtitle={answer?.notes.join(' ')}
            actions={
              <button disabled={!answer || rated.pending} onClick={joinParty}>
                {study.value.parties[system.id]?.characters.some(({ name }) => name === character.name)
                  ? 'Update in the party'
                  : 'Add to the party'}
              </button>
            }
          >
            {rated.error && <Problem error={rated.error} />}
            <SkillTable
              system={system}
              character={character}
              skills={skills}
              rated={answer}
              onChange={(changed, gesture) => save({ skills: changed }, gesture)}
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
              <Rules rules={sheet.rules} />
            </Fold>
          </Card>
          {sheet.grow && (
            <ChartCard chart={growth} size="half" height={300}>
              <Select
                layout="inline"
                label="Skill"
                value={skill}
                options={names.map((name) => [name, name])}
                onChange={(name) => edit({ skill: name })}
              />
              <RungPicker
                kind="difficulty"
                value={section.difficulty}
                onChange={(difficulty) => edit({ difficulty })}
              />
            </ChartCard>
          )}
          {sheet.rolled && <ChartCard chart={spread} size="half" height={340} />}
        </>
      }
    />
  );
}
