import type { VNode } from 'preact';
import { bare, InputError, quoted, spellOut } from '../../../base/index.ts';
import { GAME_LIMITS, OUTCOME_KINDS, type GameOutcome } from '../../../method/index.ts';
import type { OddsReport } from '../../../questions/odds/report.ts';
import { formatAmong, formatNumber } from '../../../report/numbers.ts';
import { withOutcomeRenamed } from '../../../study/game-edits.ts';
import type { Study } from '../../../study/study.ts';
import { Card } from '../../cards/Card.tsx';
import { ActionMenu } from '../../controls/ActionMenu.tsx';
import { Select } from '../../controls/inputs.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { change } from '../../state.ts';
import { gameAt, numberedName, type Editing } from './editing.ts';
import { ExpressionBox } from './ExpressionBox.tsx';
import { Faults } from './Faults.tsx';
import { RowMenuItems } from './RowMenuItems.tsx';

interface Props {
  readonly editing: Editing;
  /** Of this very roll, where it can be made. */
  readonly odds: OddsReport | undefined;
}

function OutcomeRow({ editing, odds, index }: Props & { index: number }): VNode {
  const { rollName, saveRoll, faultsAt } = editing;
  const { outcomes } = editing.roll;
  const outcome = outcomes[index]!;
  const { name, label = name } = outcome;
  const place = ['rolls', rollName, 'outcomes', index];
  const set = (changes: Partial<GameOutcome>): void =>
    saveRoll({ outcomes: outcomes.with(index, { ...outcome, ...changes }) }, `outcome ${index}`);
  const rename = (to: string, start: Study): void => {
    if (!to.trim()) throw new InputError('It needs a name.');
    if (outcomes.some((other) => other !== outcome && bare(other.name) === bare(to)))
      throw new InputError(`${quoted(to)} is taken.`);
    // One that has a label keeps the name that scenes and tables know it by.
    if (outcome.label !== undefined) set({ label: to });
    else
      change(
        withOutcomeRenamed(start, gameAt(start, editing), rollName, index, to),
        `name of outcome ${index}`,
      );
  };
  const chance = odds?.outcomes.find((one) => one.outcome === name);
  return (
    <li class="outcome-row">
      <div class="name">
        <TextBox kind="text" label={`Name of outcome ${index + 1}`} text={label} onEdit={rename} />
      </div>
      <div class="stack">
        <ExpressionBox
          editing={editing}
          label={`When ${label}`}
          place={[...place, 'when']}
          text={outcome.when ?? ''}
          placeholder={index === outcomes.length - 1 ? 'Anything else' : 'Such as total >= 10'}
          onChange={(when) => set({ when: when || undefined })}
        />
        <Faults
          editing={editing}
          faults={faultsAt(...place).filter((fault) => fault.place.length === place.length)}
        />
      </div>
      <Select
        layout="bare"
        label={`${label} counts as`}
        value={outcome.counts}
        options={OUTCOME_KINDS.map((kind) => [kind, kind === 'partial' ? 'Partial success' : spellOut(kind)])}
        onChange={(counts) => set({ counts })}
      />
      <output aria-label={`Chance of ${label}`}>
        {chance ? formatNumber(chance, formatAmong(odds!.outcomes)) : '—'}
      </output>
      <ActionMenu of={`outcome ${label}`}>
        <RowMenuItems
          what={quoted(label)}
          list={outcomes}
          index={index}
          onMove={(moved) => saveRoll({ outcomes: moved })}
          onRemove={
            outcomes.length > 1 ? () => saveRoll({ outcomes: outcomes.toSpliced(index, 1) }) : undefined
          }
        />
      </ActionMenu>
    </li>
  );
}

export function Outcomes({
  editing,
  odds,
  never,
  isContest,
}: Props & { never: readonly string[]; isContest: boolean }): VNode {
  const { roll, rollName, saveRoll, faultsAt } = editing;
  const { outcomes } = roll;
  const add = (): void => {
    const name = numberedName(
      'Outcome ',
      outcomes.map((one) => one.name),
    );
    // Where one takes all the rest already, a new one is a special case, which has to be tested before the others.
    const isRestTaken = outcomes.at(-1)!.when === undefined;
    saveRoll({
      outcomes: isRestTaken
        ? [{ name, when: '0', counts: 'success' }, ...outcomes]
        : [...outcomes, { name, counts: 'failure' }],
    });
  };
  return (
    <Card
      title="Outcomes"
      subtitle="A throw takes the first whose condition holds. Criticals and partials are successes too."
    >
      <ul class="stack rule-rows">
        {outcomes.map((_, index) => (
          <OutcomeRow key={`${rollName} ${index}`} editing={editing} odds={odds} index={index} />
        ))}
      </ul>
      <Faults
        editing={editing}
        faults={faultsAt('rolls', rollName).filter(({ place }) => place.length === 2)}
      />
      {never.map((sentence) => (
        <p key={sentence} class="note warning">
          {sentence}
        </p>
      ))}
      <div class="toolbar">
        <button class="add" disabled={outcomes.length >= GAME_LIMITS.outcomes} onClick={add}>
          Add an outcome
        </button>
        {isContest && <p class="note">These have their chances when the method is the main check.</p>}
      </div>
    </Card>
  );
}
