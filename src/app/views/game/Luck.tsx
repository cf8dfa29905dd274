import type { VNode } from 'preact';
import { quoted } from '../../../base/index.ts';
import { withKeyRenamed } from '../../../game/rename.ts';
import { GAME_LIMITS, type GamePurchase } from '../../../method/index.ts';
import { isSameName } from '../../../notation/names.ts';
import { Card } from '../../cards/Card.tsx';
import { ActionMenu, MenuItem } from '../../controls/ActionMenu.tsx';
import { Select } from '../../controls/inputs.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { numberedName, withoutKey, type Editing } from './editing.ts';
import { ExpressionBox } from './ExpressionBox.tsx';
import { Faults } from './Faults.tsx';
import { RowMenuItems } from './RowMenuItems.tsx';

/** A line is first set to its own text, which throws its dice again. */
function settingOf({ roll }: Editing, line: string): GamePurchase['set'] {
  const written = roll.lines[line]!;
  return { [line]: typeof written === 'object' ? line : written };
}

function PurchaseRow({ editing, index }: { editing: Editing; index: number }): VNode {
  const { roll, rollName, saveRoll, faultsAt } = editing;
  const luck = roll.luck!;
  const { name, set } = luck[index]!;
  const place = ['rolls', rollName, 'luck', index];
  const edit = (changes: Partial<GamePurchase>): void =>
    saveRoll({ luck: luck.with(index, { name, set, ...changes }) }, `purchase ${index}`);
  /** One that threw its line again throws the other again. */
  const turnedTo = (from: string, to: string): GamePurchase['set'] => ({
    ...withKeyRenamed(set, from, to),
    ...(set[from] === settingOf(editing, from)[from] && settingOf(editing, to)),
  });
  const free = Object.keys(roll.lines).filter(
    (line) => !Object.keys(set).some((taken) => isSameName(taken, line)),
  );
  return (
    <li class="value-row">
      <div class="name">
        <TextBox
          kind="text"
          label={`Name of purchase ${index + 1}`}
          text={name}
          onEdit={(text) => edit({ name: text })}
        />
      </div>
      <div class="stack">
        {Object.entries(set).map(([line, text], i) => (
          <div key={i} class="sets">
            <Select
              layout="bare"
              label={`Line ${i + 1} that ${name} sets`}
              value={line}
              options={[line, ...free].map((one) => [one, `${one} becomes`])}
              onChange={(to) => edit({ set: turnedTo(line, to) })}
            />
            <ExpressionBox
              editing={editing}
              label={`${name}: ${line} becomes`}
              place={[...place, 'set', line]}
              text={text}
              onChange={(typed) => edit({ set: { ...set, [line]: typed } })}
            />
          </div>
        ))}
        <Faults
          editing={editing}
          faults={faultsAt(...place).filter((fault) => fault.place.length === place.length)}
        />
      </div>
      <ActionMenu of={`purchase ${name}`}>
        <MenuItem
          label="Set another line too"
          disabled={free.length === 0}
          act={() => edit({ set: { ...set, ...settingOf(editing, free[0]!) } })}
        />
        {Object.keys(set).length > 1 &&
          Object.keys(set).map((line) => (
            <MenuItem
              key={line}
              label={`Leave ${line} alone`}
              act={() => edit({ set: withoutKey(set, line) })}
            />
          ))}
        <RowMenuItems
          what={quoted(name)}
          list={luck}
          index={index}
          onMove={(moved) => saveRoll({ luck: moved })}
          onRemove={() => saveRoll({ luck: luck.length > 1 ? luck.toSpliced(index, 1) : undefined })}
        />
      </ActionMenu>
    </li>
  );
}

export function Luck({ editing }: { editing: Editing }): VNode {
  const { roll, rollName, saveRoll } = editing;
  const { luck = [] } = roll;
  const [first] = Object.keys(roll.lines);
  const add = (): void =>
    saveRoll({
      luck: [
        ...luck,
        {
          name: numberedName(
            'Purchase ',
            luck.map(({ name }) => name),
          ),
          set: settingOf(editing, first!),
        },
      ],
    });
  return (
    <Card
      title="Luck"
      subtitle={
        luck.length > 0
          ? 'A point buys one of these, once the throw is seen. Later lines that use a changed one are worked out again.'
          : 'A point buys the whole roll again, unless you say what else it buys.'
      }
    >
      {luck.length > 0 && (
        <ul class="stack rule-rows">
          {luck.map((_, index) => (
            <PurchaseRow key={`${rollName} ${index}`} editing={editing} index={index} />
          ))}
        </ul>
      )}
      <div class="toolbar">
        <button class="add" disabled={!first || luck.length >= GAME_LIMITS.purchases} onClick={add}>
          Add something to buy
        </button>
      </div>
    </Card>
  );
}
