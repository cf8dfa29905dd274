import type { VNode } from 'preact';
import type { WholeOdds } from '../../../analysis/amounts.ts';
import { numeral } from '../../../base/index.ts';
import {
  DIALECT_NAMES,
  GAME_LIMITS,
  integer,
  type GameLine,
  type ProgramLine,
} from '../../../method/index.ts';
import { isSameName } from '../../../notation/names.ts';
import { withGameLineRenamed } from '../../../study/game-edits.ts';
import type { Study } from '../../../study/study.ts';
import { Card } from '../../cards/Card.tsx';
import { ActionMenu, MenuItem } from '../../controls/ActionMenu.tsx';
import { CompactControl } from '../../controls/CompactControl.tsx';
import { HowToWrite, LINES_REFERENCE, type Entry } from '../../controls/HowToWrite.tsx';
import { Toggle } from '../../controls/inputs.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { onDemand } from '../../shell/on-demand.tsx';
import { change } from '../../state.ts';
import { gameAt, numberedName, withLineChanged, withoutKey, type Editing } from './editing.ts';
import { ExpressionBox } from './ExpressionBox.tsx';
import { Faults } from './Faults.tsx';
import { RowMenuItems } from './RowMenuItems.tsx';

const Editor = onDemand(async () => (await import('./Editor.tsx')).Editor);

const OUTPUT = integer({ label: '', help: '', min: 1, max: 1000 });

const REFERENCE: readonly Entry[] = [
  ...LINES_REFERENCE.filter(([written]) => !written.includes(':')),
  ['throw(2, ability), draw(5, deck)', 'dice or cards that you list under Faces'],
  ['count(hand, skull)', 'how often a symbol shows'],
  ['natural(total), doubles(total)', 'what that line’s first dice came to; whether two are alike'],
];

interface ProgramProps {
  readonly editing: Editing;
  readonly name: string;
  readonly line: ProgramLine;
  readonly onChange: (line: ProgramLine) => void;
}

function Program({ editing, name, line, onChange }: ProgramProps): VNode {
  const faults = editing.faultsAt('rolls', editing.rollName, 'lines', name);
  const [{ span, reason } = { span: undefined, reason: '' }] = faults;
  return (
    <div class="stack expression">
      <Editor
        text={line.program}
        fault={span && { span, reason }}
        onChange={(program) => onChange({ ...line, program })}
      />
      <Faults editing={editing} faults={faults} />
      <div class="toolbar">
        <span class="faint">The line is its output number</span>
        <CompactControl
          parameter={OUTPUT}
          label="Output"
          value={line.output ?? 1}
          onChange={(output) => onChange({ ...line, output: output as number })}
        />
        <Toggle
          label="Stop at AnyDice’s depths"
          value={line.depths === 'anydice'}
          onChange={(stops) => onChange({ ...line, depths: stops ? 'anydice' : undefined })}
        />
      </div>
    </div>
  );
}

interface Props {
  readonly editing: Editing;
  /** Of this very roll, where it can be made. */
  readonly odds: WholeOdds | undefined;
}

function LineRow({ editing, odds, name, index }: Props & { name: string; index: number }): VNode {
  const { roll, rollName, saveRoll } = editing;
  const { lines, amounts = [] } = roll;
  const line = lines[name]!;
  const set = (changed: GameLine): void => saveRoll(withLineChanged(roll, name, changed), `line ${index}`);
  const rename = (to: string, start: Study): void => {
    const before = gameAt(start, editing);
    const from = Object.keys(before.rolls[rollName]!.lines)[index]!;
    change(withGameLineRenamed(start, before, rollName, from, to.trim()), `name of line ${index}`);
  };
  const others = amounts.filter((amount) => !isSameName(amount, name));
  const mean = odds?.amounts?.[name]?.mean;
  const isAmount = others.length < amounts.length;
  return (
    <li class="line">
      <div class="name">
        <TextBox kind="text" label={`Name of line ${index + 1}`} text={name} onEdit={rename} />
        {isAmount && (
          <small>Amount{mean !== undefined && `, mean ${numeral(Number(mean.toFixed(2)))}`}</small>
        )}
        {typeof line === 'object' && 'dice' in line && <small>in {DIALECT_NAMES[line.dialect]}</small>}
      </div>
      {typeof line === 'object' && 'program' in line ? (
        <Program editing={editing} name={name} line={line} onChange={set} />
      ) : (
        <ExpressionBox
          editing={editing}
          label={`Line ${name}`}
          place={['rolls', rollName, 'lines', name]}
          text={typeof line === 'object' ? line.dice : line}
          placeholder="Such as 2d6 + skill"
          onChange={(text) => set(typeof line === 'object' ? { ...line, dice: text } : text)}
        />
      )}
      <ActionMenu of={`line ${name}`}>
        <MenuItem
          label={isAmount ? 'Stop reporting it as an amount' : 'Report it as an amount'}
          act={() => saveRoll({ amounts: isAmount ? others : [...amounts, name] })}
        />
        {typeof line === 'object' && 'dice' in line && (
          <MenuItem label="Read it as the other lines are" act={() => set(line.dice)} />
        )}
        <RowMenuItems
          what={`the line ${name}`}
          list={Object.entries(lines)}
          index={index}
          onMove={(moved) => saveRoll({ lines: Object.fromEntries(moved) })}
          onRemove={() => saveRoll({ lines: withoutKey(lines, name), amounts: others })}
        />
      </ActionMenu>
    </li>
  );
}

export function Lines({ editing, odds }: Props): VNode {
  const { game, roll, rollName, saveRoll, faultsAt } = editing;
  const names = Object.keys(roll.lines);
  const add = (): void =>
    saveRoll({
      lines: { ...roll.lines, [numberedName('line', [...names, ...Object.keys(game.values ?? {})])]: '0' },
    });
  return (
    <Card
      title="Lines"
      subtitle="Each is thrown or worked out once, and may use the values and the lines above it."
    >
      <ul class="stack rule-rows">
        {names.map((name, index) => (
          <LineRow key={`${rollName} ${index}`} editing={editing} odds={odds} name={name} index={index} />
        ))}
      </ul>
      <Faults editing={editing} faults={faultsAt('rolls', rollName, 'amounts')} />
      <div class="toolbar">
        <button class="add" disabled={names.length >= GAME_LIMITS.lines} onClick={add}>
          Add a line
        </button>
      </div>
      <HowToWrite entries={REFERENCE} />
    </Card>
  );
}
