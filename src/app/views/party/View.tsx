import type { VNode } from 'preact';
import { displayNames } from '../../../party/party.ts';
import { isSample } from '../../../party/sample.ts';
import { partyIn } from '../../../questions/party/options.ts';
import { useReport } from '../../answers.ts';
import { showDifficulty } from '../fair/show-difficulty.ts';
import { Card } from '../../cards/Card.tsx';
import { systemNamed } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { study, undoably } from '../../state.ts';
import { GamePicker } from './GamePicker.tsx';
import { saveParty } from './parties.ts';
import { PartyImport } from './PartyImport.tsx';
import { PartyTable } from './PartyTable.tsx';

export function View(): VNode {
  const system = systemNamed(study.value.characters.system);
  const party = partyIn(study.value, system);
  const { characters } = party;
  const isOnlySample = characters.length > 0 && characters.every((member) => isSample(system, member));
  const answer = useReport('party', { system: system.id, party }).answer?.ratings;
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
      subject={<GamePicker system={system} suits={({ check }) => check.skill} />}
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
