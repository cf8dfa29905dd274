import type { VNode } from 'preact';
import { ownValues, shareableValues } from '../../../game/sides.ts';
import { valuesUsedIn, withLinesUsed } from '../../../game/uses.ts';
import type { Game, GameContest, GameRoll } from '../../../method/index.ts';
import { isSameName } from '../../../notation/names.ts';
import { Card } from '../../cards/Card.tsx';
import { Toggle, Toggles } from '../../controls/inputs.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { announced } from '../../state.ts';
import type { Editing } from './editing.ts';
import { ExpressionBox } from './ExpressionBox.tsx';
import { Faults } from './Faults.tsx';

const MOST_COMPARED = 6;
const DICE_IN_TEXT = /(?<![a-z_])(d[\d(%f]|throw\(|draw\()/i;

/** The last line, if it rests on both dice and the skill. Otherwise the outcome is all that is known to. */
function usualComparison(game: Game): string {
  const [roll] = Object.values(game.rolls) as [GameRoll];
  const last = Object.keys(roll.lines).at(-1);
  const texts = withLinesUsed(roll, last === undefined ? [] : [last]);
  const isRolled = texts.some((text) => typeof text === 'object' || DICE_IN_TEXT.test(String(text)));
  const usesSkill =
    !game.skill || valuesUsedIn(game, texts).some((name) => isSameName(name, game.skill!.value));
  return isRolled && usesSkill ? last! : 'outcome';
}

export function Contest({ editing }: { editing: Editing }): VNode {
  const { game, save } = editing;
  const { contest } = game;
  const edit = (changes: Partial<GameContest>, gesture?: string): void =>
    save({ contest: { ...contest!, ...changes } }, gesture);
  const remove = (index: number): void =>
    contest!.by.length > 1 ? edit({ by: contest!.by.toSpliced(index, 1) }) : save({ contest: undefined });
  const shareable = shareableValues(game);
  const add = (): void => {
    const own = shareable.filter((name) => !isSameName(name, game.difficulty?.value ?? ''));
    save({ contest: { by: [usualComparison(game)], ...(own.length > 0 && { own }) } });
  };
  return (
    <Card
      title="Contest"
      size="half"
      subtitle="Both sides make the main check, each with their own skill. The word outcome stands for the better outcome."
    >
      {contest && (
        <ul class="stack rule-rows">
          {contest.by.map((text, index) => (
            <li key={index} class="value-row">
              <span class="name faint">{index === 0 ? 'It goes to the higher' : 'and then the higher'}</span>
              <ExpressionBox
                editing={editing}
                label={`What a contest compares ${index + 1}`}
                place={['contest', 'by', index]}
                text={text}
                onChange={(typed) => edit({ by: contest.by.with(index, typed) }, `by ${index}`)}
              />
              <RemoveButton
                what={contest.by.length > 1 ? `comparison ${index + 1}` : 'the contest'}
                onRemove={() => remove(index)}
              />
            </li>
          ))}
        </ul>
      )}
      <div class="toolbar">
        {contest ? (
          <>
            <button
              class="add"
              disabled={contest.by.length >= MOST_COMPARED}
              onClick={() => edit({ by: [...contest.by, usualComparison(game)] })}
            >
              Add a tie-break
            </button>
            <Toggle
              label="A standoff where neither side succeeds"
              value={contest.standoff ?? false}
              onChange={(standoff) => edit({ standoff })}
            />
          </>
        ) : (
          <button
            class="add"
            onClick={() => announced('Added a contest. Odds has it as “Opposed roll”.', add)}
          >
            Add a contest
          </button>
        )}
      </div>
      {contest && shareable.length > 0 && (
        <div class="row">
          <span class="faint">Each side also has its own</span>
          <Toggles
            label="Each side also has its own"
            value={ownValues(game)}
            options={shareable.map((name) => [name, name])}
            onChange={(own) => edit({ own })}
          />
        </div>
      )}
      <Faults editing={editing} faults={editing.faultsAt('contest', 'own')} />
    </Card>
  );
}
