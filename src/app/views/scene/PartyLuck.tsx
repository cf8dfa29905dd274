import type { VNode } from 'preact';
import { bare } from '../../../base/index.ts';
import { integer, luckLabel, type System } from '../../../method/index.ts';
import { displayNames, MAX_LUCK } from '../../../party/party.ts';
import type { SavedParty } from '../../../questions/declare/work.ts';
import { Select } from '../../controls/inputs.tsx';
import { NumberBox } from '../../controls/NumberControl.tsx';
import { goTo } from '../../state.ts';
import { saveParty } from '../party/parties.ts';
import type { SceneProps } from './Steps.tsx';

const LUCK = integer({ label: '', help: '', min: 0, max: MAX_LUCK });

/** Who is in the scene, with what luck, and how they spend it. */
export function PartyLuck({
  scene,
  system,
  party,
  onChange,
}: SceneProps & { system: System; party: SavedParty }): VNode {
  const label = luckLabel(system);
  const setLuck = (index: number, luck: number | undefined): void =>
    saveParty(
      party,
      { characters: party.characters.with(index, { ...party.characters[index]!, luck }) },
      'luck',
    );
  return (
    <>
      <fieldset class="stack list luck">
        <legend>{label}</legend>
        {displayNames(party).map((name, i) => (
          <label key={i} class="field inline">
            <span>{name}</span>
            <NumberBox
              parameter={{ ...LUCK, label: `${label} of ${name}` }}
              value={Number(party.characters[i]!.luck ?? 0)}
              onChange={(luck) => setLuck(i, luck)}
            />
          </label>
        ))}
      </fieldset>
      <Select
        layout="inline"
        label="They spend"
        value={bare(scene.spend ?? 'best')}
        options={[
          ['best', 'Wisely'],
          ['always', 'On every failure'],
          ['never', 'Never'],
        ]}
        onChange={(spend) => onChange({ ...scene, spend })}
        onClear={
          bare(scene.spend ?? 'best') === 'best' ? undefined : () => onChange({ ...scene, spend: undefined })
        }
      />
      {((scene.fight?.foes.length ?? 0) > 1 || scene.choices || scene.steps.some(({ choose }) => choose)) && (
        <Select
          layout="inline"
          label="They choose"
          value={bare(scene.choices ?? 'best')}
          options={[
            ['best', 'Wisely'],
            ['first', 'The first offered'],
          ]}
          onChange={(choices) => onChange({ ...scene, choices })}
          onClear={
            bare(scene.choices ?? 'best') === 'best'
              ? undefined
              : () => onChange({ ...scene, choices: undefined })
          }
        />
      )}
      <button class="link" onClick={() => goTo('party')}>
        Edit the party
      </button>
    </>
  );
}
