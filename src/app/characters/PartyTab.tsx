import type { ComponentChildren, VNode } from 'preact';
import type { System } from '../../method/index.ts';
import { displayNames } from '../../party/party.ts';
import { isSample } from '../../party/sample.ts';
import { partyIn } from '../../study/questions.ts';
import { useAnswer } from '../answers.ts';
import { showDifficulty } from '../difficulty/show-difficulty.ts';
import { Card } from '../cards/Card.tsx';
import { Workbench } from '../shell/Workbench.tsx';
import { study, undoably } from '../state.ts';
import { saveParty } from './parties.ts';
import { PartyImport } from './PartyImport.tsx';
import { PartyTable } from './PartyTable.tsx';

export function PartyTab({ system, children }: { system: System; children: ComponentChildren }): VNode {
  const party = partyIn(study.value, system);
  const { characters } = party;
  const isOnlySample = characters.length > 0 && characters.every((member) => isSample(system, member));
  const { answer } = useAnswer('ratings', { system: system.id, party });
  // An answer from before a member was removed is for other rows.
  const ratings = answer?.every(({ id }, i) => id === characters[i]?.id) ? answer : undefined;
  const names = displayNames(party);
  const hasDefaults = ratings?.some(({ skills }) =>
    Object.values(skills).some(({ isTrained }) => !isTrained),
  );
  return (
    <Workbench
      title={`Your party for ${system.title}`}
      lede="Type the ratings, paste them, or open a file. A blank is not 0."
      subject={children}
      settings={<PartyImport key={system.id} system={system} />}
      answer={
        <Card
          title={isOnlySample ? 'A sample party' : 'The party'}
          subtitle={isOnlySample ? 'Bring in your own, or change these to make them yours.' : undefined}
          actions={
            <>
              <button
                disabled={characters.length === 0}
                onClick={() => undoably('Emptied the party.', () => saveParty(system, { characters: [] }))}
              >
                Start afresh
              </button>
              <button
                class="primary"
                disabled={characters.length === 0}
                onClick={() => showDifficulty(system.check, true)}
              >
                Find a difficulty
              </button>
            </>
          }
        >
          <PartyTable system={system} party={party} ratings={ratings} />
          {hasDefaults && (
            <p class="note">A rating in brackets is the game’s default, for a character with no training.</p>
          )}
          {ratings?.map(
            ({ problems }, i) =>
              problems.length > 0 && (
                <p key={i} class="problem" role="alert">
                  <strong>{names[i]} breaks the rules.</strong> {problems.join(' ')}
                </p>
              ),
          )}
        </Card>
      }
    />
  );
}
