// The boxes in one fighter's row.
import type { VNode } from 'preact';
import { orMessage } from '../../../base/index.ts';
import { rungSetting } from '../../../catalogue/ladders.ts';
import {
  integer,
  readValue,
  valueLabel,
  type Parameter,
  type System,
  type Value,
} from '../../../method/index.ts';
import { memberValuesOf } from '../../../party/own-values.ts';
import { traitNames, type Party } from '../../../party/party.ts';
import { SCENE_LIMITS, type FightingMember, type Foe } from '../../../scene/definition.ts';
import { usualAttack, USUAL_FIGHTER } from '../../../scene/fight/usual.ts';
import { readExpression } from '../../../scene/plan/expressions.ts';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { NumberBox } from '../../controls/NumberControl.tsx';
import { TextBox } from '../../controls/TextBox.tsx';

export const whole = (min: number, max: number): Parameter => integer({ label: '', help: '', min, max });

interface CellProps {
  readonly title: string;
  readonly of: string;
  readonly parameter: Parameter;
  readonly value: unknown;
  readonly onChange: (value: number | string, gesture: string) => void;
}

/** One value of a fighter, under its title. */
export function Cell({ title, of, parameter, value, onChange }: CellProps): VNode {
  const label = `${title} of ${of}`;
  const read = orMessage(() => ({ value: readValue(title, parameter, value) }));
  const known: Value | undefined = typeof read === 'string' ? undefined : read.value;
  return (
    <div class="cell">
      <span>{title}</span>
      {parameter.type === 'flag' ? (
        <Select
          layout="bare"
          label={label}
          value={known ? 'yes' : 'no'}
          options={[
            ['no', 'No'],
            ['yes', 'Yes'],
          ]}
          onChange={(picked) => onChange(picked, label)}
        />
      ) : parameter.type === 'choice' ? (
        <Select
          layout="bare"
          label={label}
          value={known}
          options={parameter.choices.map((one): Choice<Value | undefined> => [
            one,
            valueLabel(parameter, one),
          ])}
          onChange={(picked) => onChange(picked as string, label)}
        />
      ) : (
        <NumberBox
          parameter={{ ...parameter, type: 'integer', label } as never}
          value={known as number}
          onChange={(typed) => onChange(typed!, label)}
        />
      )}
    </div>
  );
}

interface FighterProps {
  readonly system: System;
  readonly fighter: Foe | FightingMember;
  readonly onChange: (changes: Partial<Foe>, gesture: string) => void;
}

export function Attack({ system, fighter: { name, attack }, onChange }: FighterProps): VNode | null {
  const { skill, parameters } = system.check;
  if (!skill) return null;
  return (
    <Cell
      title="Attack"
      of={name}
      parameter={parameters[skill.parameter]!}
      value={attack ?? usualAttack(system)}
      onChange={(rating, gesture) => onChange({ attack: rating }, gesture)}
    />
  );
}

export function Stats({ system: { check }, fighter, onChange }: FighterProps): VNode {
  const {
    name,
    hitPoints = USUAL_FIGHTER.hitPoints,
    damage = USUAL_FIGHTER.damage,
    armour = USUAL_FIGHTER.armour,
    defence,
  } = fighter;
  const difficulty = check.difficulty?.parameter;
  return (
    <>
      <div class="cell wide">
        <span>Damage</span>
        <TextBox
          kind="text"
          label={`Damage of ${name}`}
          text={String(damage)}
          onEdit={(text) =>
            onChange(
              { damage: readExpression(text, { tracks: [], amounts: check.amounts ?? [] }).text },
              `damage of ${name}`,
            )
          }
        />
      </div>
      <Cell
        title="Hit points"
        of={name}
        parameter={whole(1, SCENE_LIMITS.trackValue)}
        value={hitPoints}
        onChange={(value, gesture) => onChange({ hitPoints: Number(value) }, gesture)}
      />
      <Cell
        title="Armour"
        of={name}
        parameter={whole(0, SCENE_LIMITS.trackValue)}
        value={armour}
        onChange={(value, gesture) => onChange({ armour: Number(value) }, gesture)}
      />
      {difficulty && (
        <Cell
          title="Defence"
          of={name}
          parameter={check.parameters[difficulty]!}
          value={defence ?? rungSetting(check, 'difficulty', 'standard')[difficulty]}
          onChange={(value, gesture) => onChange({ defence: value }, gesture)}
        />
      )}
    </>
  );
}

interface FoeProps extends Omit<FighterProps, 'fighter'> {
  readonly party: Party;
  readonly foe: Foe;
}

/** A foe has its own of each value that the members have their own of. */
export function FoeValues({ system, party, foe: { name, params = {} }, onChange }: FoeProps): VNode {
  const { parameters } = system.check;
  const shared = traitNames(party).filter((one) => one in memberValuesOf(system));
  const shown = Object.entries(parameters).filter(([one]) => shared.includes(one) || one in params);
  const known = Object.fromEntries(Object.entries(params).filter(([one]) => one in parameters));
  return (
    <>
      {shown.map(([one, parameter]) => (
        <Cell
          key={one}
          title={parameter.label}
          of={name}
          parameter={parameter}
          value={params[one] ?? parameter.default}
          onChange={(value, gesture) => onChange({ params: { ...known, [one]: value } }, gesture)}
        />
      ))}
      {Object.keys(known).length < Object.keys(params).length && (
        <button class="link" onClick={() => onChange({ params: known }, '')}>
          Leave out what the game no longer has
        </button>
      )}
    </>
  );
}
