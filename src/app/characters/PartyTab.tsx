import type { ComponentChildren, VNode } from 'preact';
import { partyIn } from '../../analysis/study-questions.ts';
import type { System } from '../../method/index.ts';
import { Card } from '../figures/Card.tsx';
import { Workbench } from '../shell/Workbench.tsx';
import { change, study } from '../state.ts';
import { saveParty } from './parties.ts';
import { PartyImport } from './PartyImport.tsx';
import { PartyTable } from './PartyTable.tsx';

export function PartyTab({ system, children }: { system: System; children: ComponentChildren }): VNode {
  const party = partyIn(study.value, system);
  const isSample = system.sheet !== undefined && !(system.id in study.value.parties);
  const findDifficulty = (): void =>
    change({
      view: 'difficulty',
      difficulty: {
        ...study.value.difficulty,
        method: system.check.id,
        params: {},
        by: undefined,
        forParty: true,
      },
    });
  return (
    <Workbench
      title={`Your party for ${system.title}`}
      lede="Type the ratings, paste them from a spreadsheet, or open a file. A blank is not 0."
      subject={children}
      settings={<PartyImport key={system.id} system={system} />}
      answer={
        <Card
          title={isSample ? 'A sample party' : 'The party'}
          subtitle={isSample ? 'Change any figure to make it yours.' : undefined}
          actions={
            <>
              <button
                disabled={party.characters.length === 0}
                onClick={() => saveParty(system, { characters: [] })}
              >
                Start afresh
              </button>
              <button class="primary" disabled={party.characters.length === 0} onClick={findDifficulty}>
                Find a difficulty
              </button>
            </>
          }
        >
          <PartyTable
            system={system}
            party={party}
            onChange={(changed, gesture) => saveParty(system, changed, gesture)}
          />
        </Card>
      }
    />
  );
}
