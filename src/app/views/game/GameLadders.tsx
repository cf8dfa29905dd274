import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { runsBackwards } from '../../../analysis/ladder-direction.ts';
import { spellOut } from '../../../base/index.ts';
import { idOfChoice, parameterOf, valueNamed, writtenRung } from '../../../game/values.ts';
import { RUNGS, type LadderKind, type Written } from '../../../method/index.ts';
import { BACKWARDS } from '../../../questions/game/question.ts';
import { Card } from '../../cards/Card.tsx';
import { CompactControl } from '../../controls/CompactControl.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { ANY_VALUE } from '../../controls/Sliders.tsx';
import type { Editing } from './editing.ts';
import { evenLadder, gainAlong } from './even-ladders.ts';
import { Faults } from './Faults.tsx';

function Ladder({
  editing,
  kind,
  isBackwards,
}: {
  editing: Editing;
  kind: LadderKind;
  isBackwards: boolean;
}): VNode {
  const { game, save, faultsAt } = editing;
  const written = game[kind];
  const name = written && valueNamed(game, written.value);
  const latest = useRef(editing);
  latest.current = editing;
  const spread = async (value: string | undefined): Promise<void> => {
    if (value === undefined) return save({ [kind]: undefined });
    const isReversed = runsBackwards(kind, await gainAlong({ ...game, [kind]: undefined }, value));
    if (valueNamed(latest.current.game, value))
      latest.current.save({ [kind]: evenLadder(latest.current.game, kind, value, isReversed) });
  };
  const other = game[kind === 'skill' ? 'difficulty' : 'skill']?.value;
  const choices = Object.entries(game.values ?? {})
    .filter(
      ([one, value]) => one !== (other && valueNamed(game, other)) && typeof value.default !== 'boolean',
    )
    .map(([one]): Choice<string> => [one, one]);
  const parameter = name && parameterOf(game, name);
  const setRungs = (ladder: readonly Written[], gesture?: string): void =>
    save({ [kind]: { value: name, ladder } }, gesture);
  return (
    <div class="stack">
      <div class="toolbar">
        <Select
          layout="inline"
          label={`${spellOut(kind)} is`}
          value={name}
          options={[[undefined, 'None'], ...choices]}
          onChange={(value) => void spread(value)}
        />
        {name && (
          <button
            class="quiet"
            aria-label={`Spread it evenly: the ${kind} ladder`}
            onClick={() => void spread(name)}
          >
            Spread it evenly
          </button>
        )}
      </div>
      {parameter && (
        <div class="rungs">
          {written.ladder.map((rung, i) => (
            <div key={i}>
              <small>{spellOut(RUNGS[kind][i]!)}</small>
              <CompactControl
                parameter={parameter.type === 'integer' ? ANY_VALUE : parameter}
                label={`${name}: ${spellOut(RUNGS[kind][i]!)}`}
                value={parameter.type === 'choice' ? idOfChoice(game, name, rung) : Number(rung)}
                onChange={(value) =>
                  setRungs(written.ladder.with(i, writtenRung(game, name, value as Written)), `${kind} ${i}`)
                }
              />
            </div>
          ))}
        </div>
      )}
      <Faults editing={editing} faults={faultsAt(kind)} />
      {written && isBackwards && (
        <p class="problem">
          {BACKWARDS[kind]}{' '}
          <button class="link" onClick={() => setRungs(written.ladder.toReversed())}>
            Turn it round
          </button>
        </p>
      )}
    </div>
  );
}

export function GameLadders({
  editing,
  backwards,
}: {
  editing: Editing;
  backwards: readonly LadderKind[];
}): VNode {
  return (
    <Card
      title="Skill and difficulty"
      subtitle="What the shared words mean here. A party’s ratings go into the skill, and Compare runs along these."
    >
      {(['skill', 'difficulty'] as const).map((kind) => (
        <Ladder key={kind} editing={editing} kind={kind} isBackwards={backwards.includes(kind)} />
      ))}
    </Card>
  );
}
