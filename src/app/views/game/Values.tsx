import type { VNode } from 'preact';
import { InputError, listOf, matchName, quoted } from '../../../base/index.ts';
import { renamedChoices, takenByValues } from '../../../game/rename.ts';
import {
  GAME_LIMITS,
  type ChoiceValue,
  type Game,
  type GameValue,
  type NumberValue,
  type Written,
} from '../../../method/index.ts';
import { isSameName } from '../../../notation/names.ts';
import { withChoicesRenamed, withGameValueRenamed } from '../../../study/game-edits.ts';
import type { Study } from '../../../study/study.ts';
import { Card } from '../../cards/Card.tsx';
import { ActionMenu } from '../../controls/ActionMenu.tsx';
import { CompactControl } from '../../controls/CompactControl.tsx';
import { Select, Toggle } from '../../controls/inputs.tsx';
import { ANY_VALUE } from '../../controls/Sliders.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { announced, change, study } from '../../state.ts';
import { gameAt, addValue, numberedName, withoutKey, type Editing } from './editing.ts';
import { Faults } from './Faults.tsx';
import { ListBox } from './ListBox.tsx';
import { RowMenuItems } from './RowMenuItems.tsx';

const STARTS = {
  'A number': { min: 0, max: 10, default: 0 },
  'A choice': { choices: { easy: 10, standard: 15, hard: 20 }, default: 'standard' },
  'Yes or no': { default: false },
} satisfies Record<string, GameValue>;

const sortOf = (value: GameValue): keyof typeof STARTS =>
  'choices' in value ? 'A choice' : 'min' in value ? 'A number' : 'Yes or no';

interface Props<Value> {
  readonly name: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function Range({ name, value, onChange }: Props<NumberValue>): VNode {
  const box = (word: string, field: 'min' | 'max' | 'default', label: string): VNode => (
    <span class="actions">
      <span class="faint">{word}</span>
      <CompactControl
        parameter={ANY_VALUE}
        label={`${label} ${name}`}
        value={value[field] ?? value.min}
        // What charts spanned before would no longer fit the range.
        onChange={(number) =>
          onChange({ ...value, [field]: number, ...(field !== 'default' && { usual: undefined }) })
        }
      />
    </span>
  );
  return (
    <>
      {box('from', 'min', 'Lowest')}
      {box('to', 'max', 'Highest')}
      {box('usually', 'default', 'Default')}
    </>
  );
}

/** "very hard 20", "hard: 2/3" or "easy = -2". A die alone, such as "d8", stands for its sides. */
function readChoice(entry: string): [string, Written] {
  const [, name, number] = /^(.+?)[\s:=]+([-+−]?\d[\d./]*)$/.exec(entry) ?? /^(d(\d+))$/i.exec(entry) ?? [];
  if (name === undefined)
    throw new InputError(`Give ${quoted(entry)} the number that it stands for, as in “hard 20”.`);
  return [name, Number.isFinite(Number(number)) ? Number(number) : number!];
}

interface ChoicesProps extends Props<ChoiceValue> {
  readonly onRename: (value: ChoiceValue, newNames: ReadonlyMap<string, string>) => void;
}

function Choices({ name, value, onChange, onRename }: ChoicesProps): VNode {
  const names = Object.keys(value.choices);
  const edit = (entries: string[]): void => {
    const choices = Object.fromEntries(entries.map(readChoice));
    if (Object.keys(choices).length < entries.length) throw new InputError('Two choices have one name.');
    const typed = Object.keys(choices);
    const usual = matchName(String(value.default), names);
    const newNames = renamedChoices(value.choices, choices);
    const changed = { ...value, choices, default: matchName(newNames.get(usual!) ?? String(usual), typed) };
    const replaced = [...newNames].filter(([from, to]) => value.choices[from] !== choices[to]);
    const rename = (): void => onRename(changed, newNames);
    if (usual && !changed.default)
      announced(`${quoted(usual)} is gone, so ${quoted(typed[0]!)} is now the usual one.`, rename);
    else if (newNames.size === 0) onChange(changed);
    else if (replaced.length === 0) rename();
    else
      announced(
        `${listOf(replaced.map(([from, to]) => `${quoted(to)} now stands wherever ${quoted(from)} did`))}.`,
        rename,
      );
  };
  return (
    <>
      <ListBox
        label={`Choices of ${name}`}
        entries={names.map((one) => `${one} ${value.choices[one]}`)}
        most={GAME_LIMITS.choices}
        placeholder="easy 10, hard 20"
        onEdit={edit}
      />
      <span class="actions">
        <span class="faint">usually</span>
        <Select
          layout="bare"
          label={`Default ${name}`}
          value={matchName(String(value.default), names) ?? names[0]}
          options={names.map((one) => [one, one])}
          onChange={(one) => onChange({ ...value, default: one })}
        />
      </span>
    </>
  );
}

/** The game's ladders, less any on this value. */
function laddersWithout(game: Game, name: string): Pick<Game, 'skill' | 'difficulty'> {
  const [skill, difficulty] = [game.skill, game.difficulty].map((ladder) =>
    ladder && !isSameName(ladder.value, name) ? ladder : undefined,
  );
  return { skill, difficulty };
}

/** A roll that opens on an example would hide a change to the default. */
function rollsWithoutExample({ rolls }: Game, name: string): Game['rolls'] {
  return Object.fromEntries(
    Object.entries(rolls).map(([key, roll]) => [
      key,
      roll.example ? { ...roll, example: withoutKey(roll.example, name) } : roll,
    ]),
  );
}

function ValueRow({ editing, name, index }: { editing: Editing; name: string; index: number }): VNode {
  const { game, save, faultsAt } = editing;
  const values = game.values!;
  const value = values[name]!;
  const rolls = rollsWithoutExample(game, name);
  const onChange = (changed: GameValue): void =>
    save({ values: { ...values, [name]: changed }, rolls }, `value ${index}`);
  const rename = (to: string, start: Study): void => {
    const before = gameAt(start, editing);
    const from = Object.keys(before.values!)[index]!;
    // Its old label would otherwise go on standing for it.
    const unlabelled = { ...before, values: { ...before.values, [from]: { ...value, label: undefined } } };
    change(withGameValueRenamed(start, unlabelled, from, to.trim()), `name of value ${index}`);
  };
  const renameChoices = (changed: ChoiceValue, newNames: ReadonlyMap<string, string>): void =>
    change(
      withChoicesRenamed(
        study.value,
        { ...game, values: { ...values, [name]: changed }, rolls },
        name,
        newNames,
      ),
      `value ${index}`,
    );
  const changeSort = (sort: keyof typeof STARTS): void => {
    const ladders = laddersWithout(game, name);
    const losesLadder = ladders.skill !== game.skill || ladders.difficulty !== game.difficulty;
    announced(`${quoted(name)} starts afresh${losesLadder ? ', and its ladder is gone' : ''}.`, () =>
      save({ values: { ...values, [name]: STARTS[sort] }, rolls, ...ladders }),
    );
  };
  const remove = (): void => {
    const { contest } = game;
    const own = contest?.own?.filter((other) => !isSameName(other, name));
    save({
      values: withoutKey(values, name),
      rolls,
      ...laddersWithout(game, name),
      ...(own && { contest: { ...contest!, own } }),
    });
  };
  return (
    <li class="value-row">
      <div class="name">
        <TextBox kind="text" label={`Name of value ${index + 1}`} text={name} onEdit={rename} />
      </div>
      <div class="stack">
        <div class="row">
          <Select
            layout="bare"
            label={`${name} is`}
            value={sortOf(value)}
            options={(Object.keys(STARTS) as (keyof typeof STARTS)[]).map((sort) => [sort, sort])}
            onChange={changeSort}
          />
          {'choices' in value ? (
            <Choices name={name} value={value} onChange={onChange} onRename={renameChoices} />
          ) : 'min' in value ? (
            <Range name={name} value={value} onChange={onChange} />
          ) : (
            <Toggle
              label={`Usually yes`}
              value={value.default}
              onChange={(isYes) => onChange({ ...value, default: isYes })}
            />
          )}
        </div>
        <Faults editing={editing} faults={faultsAt('values', name)} />
      </div>
      <ActionMenu of={`value ${name}`}>
        <RowMenuItems
          what={`the value ${name}`}
          list={Object.entries(values)}
          index={index}
          onMove={(moved) => save({ values: Object.fromEntries(moved) })}
          onRemove={remove}
        />
      </ActionMenu>
    </li>
  );
}

export function Values({ editing, unused }: { editing: Editing; unused: readonly string[] }): VNode {
  const names = Object.keys(editing.game.values ?? {});
  return (
    <Card title="Values" subtitle="What a roll is given. Each choice stands for a number, and yes for 1.">
      <ul class="stack rule-rows">
        {names.map((name, index) => (
          <ValueRow key={index} editing={editing} name={name} index={index} />
        ))}
      </ul>
      <div class="toolbar">
        <button
          class="add"
          disabled={names.length >= GAME_LIMITS.values}
          onClick={() => addValue(editing, numberedName('value', takenByValues(editing.game)))}
        >
          Add a value
        </button>
        {unused.length > 0 && <p class="note">No roll uses {unused.join(' or ')} yet.</p>}
      </div>
    </Card>
  );
}
