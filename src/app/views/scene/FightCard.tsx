import type { VNode } from 'preact';
import { InputError, matchName, orMessage, quoted, bare } from '../../../base/index.ts';
import { rungSetting } from '../../../catalogue/ladders.ts';
import {
  integer,
  readValue,
  valueLabel,
  type Parameter,
  type System,
  type Value,
} from '../../../method/index.ts';
import { displayNames, type Party } from '../../../party/party.ts';
import { SCENE_LIMITS, type Fight, type FightingMember, type Foe } from '../../../scene/definition.ts';
import { freeName } from '../../../scene/edit.ts';
import { MAX_FOES, rosterOf, usualAttack, USUAL_FIGHTER, usualSkill } from '../../../scene/fight/roster.ts';
import { FIGHT_RULES, fightSteps } from '../../../scene/fight/steps.ts';
import { readExpression } from '../../../scene/plan/expressions.ts';
import { Card, Notes } from '../../cards/Card.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { NumberBox } from '../../controls/NumberControl.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { announced } from '../../state.ts';
import { skillChoices } from '../party/SkillChoice.tsx';
import type { SceneProps } from './Steps.tsx';

const whole = (min: number, max: number): Parameter => integer({ label: '', help: '', min, max });

interface CellProps {
  readonly title: string;
  readonly of: string;
  readonly parameter: Parameter;
  readonly value: unknown;
  readonly onChange: (value: number | string, gesture: string) => void;
}

/** One value of a fighter, under its title. */
function Cell({ title, of, parameter, value, onChange }: CellProps): VNode {
  const label = `${title} of ${of}`;
  const read = orMessage(() => ({ value: readValue(title, parameter, value) }));
  const known: Value | undefined = typeof read === 'string' ? undefined : read.value;
  return (
    <div class="cell">
      <span>{title}</span>
      {parameter.type === 'choice' ? (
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

function Attack({ system, fighter: { name, attack }, onChange }: FighterProps): VNode | null {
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

function Stats({ system: { check }, fighter, onChange }: FighterProps): VNode {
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

export function FightCard({
  scene,
  system,
  party,
  onChange,
}: SceneProps & { system: System; party: Party }): VNode {
  const { members = [], foes } = scene.fight!;
  const { check } = system;
  const names = displayNames(party);
  const edit = (changes: Partial<Fight>, gesture?: string): void =>
    onChange({ ...scene, fight: { ...scene.fight!, ...changes } }, gesture);
  const roster = orMessage(() => rosterOf(scene.fight!, system, party));
  const taken = [...names, ...foes.map(({ name }) => name)];
  const intoSteps = (): void => {
    if (typeof roster !== 'string')
      announced('The fight is now steps and tracks.', () =>
        onChange({ ...scene, fight: undefined, ...fightSteps(roster, system) }),
      );
  };
  const defence = check.difficulty && check.parameters[check.difficulty.parameter]!.label;
  return (
    <Card
      title="The fighters"
      subtitle={`Armour is taken off each blow.${defence ? ` Defence is the “${defence}” of a roll to hit that fighter.` : ''}`}
    >
      <h3>The party</h3>
      {names.map((name, i) => {
        const index = members.findIndex((one) => matchName(one.name, names) === name);
        const member = members[index] ?? { name };
        const set = (changes: Partial<FightingMember>, gesture?: string): void =>
          edit(
            { members: members.toSpliced(index < 0 ? Infinity : index, 1, { ...member, ...changes }) },
            gesture,
          );
        const skill =
          member.skill ??
          (member.attack === undefined ? usualSkill(system, party.characters[i]!) : undefined);
        const skills: Choice<string | undefined>[] = [
          [undefined, 'A rating'],
          ...skillChoices(system.sheet, party),
        ];
        return (
          <div key={i} class="fighter">
            <strong class="name">{name}</strong>
            <div class="cell wider">
              <span>Attacks with</span>
              <Select
                layout="bare"
                label={`${name} attacks with`}
                value={skill}
                options={skills.some(([one]) => one === skill) ? skills : [[skill, skill!], ...skills]}
                onChange={(picked) =>
                  set({ skill: picked, attack: picked ? undefined : (usualAttack(system) as number) })
                }
              />
            </div>
            {skill === undefined ? (
              <Attack system={system} fighter={member} onChange={set} />
            ) : (
              <span class="cell gap" />
            )}
            <Stats system={system} fighter={member} onChange={set} />
          </div>
        );
      })}
      {members.map(
        ({ name }, i) =>
          matchName(name, names) === undefined && (
            <div key={name} class="actions note">
              {name} is not in this party, and does not fight.
              <RemoveButton what={name} onRemove={() => edit({ members: members.toSpliced(i, 1) })} />
            </div>
          ),
      )}
      <h3>The foes</h3>
      {foes.map((foe, i) => {
        const set = (changes: Partial<Foe>, gesture?: string): void =>
          edit({ foes: foes.with(i, { ...foe, ...changes }) }, gesture);
        const rename = (name: string): void => {
          if (!name.trim()) throw new InputError('A foe needs a name.');
          if (taken.some((other) => other !== foe.name && bare(other) === bare(name)))
            throw new InputError(`${quoted(name)} is taken.`);
          set({ name }, 'foe name');
        };
        return (
          <div key={i} class="fighter">
            <div class="cell name">
              <TextBox kind="text" label={`Name of foe ${i + 1}`} text={foe.name} onEdit={rename} />
            </div>
            <div class="wider">
              <Cell
                title="Number"
                of={foe.name}
                parameter={whole(1, MAX_FOES)}
                value={foe.number ?? 1}
                onChange={(number, gesture) => set({ number: Number(number) }, gesture)}
              />
            </div>
            <Attack system={system} fighter={foe} onChange={set} />
            <Stats system={system} fighter={foe} onChange={set} />
            {foes.length > 1 && (
              <RemoveButton what={foe.name} onRemove={() => edit({ foes: foes.toSpliced(i, 1) })} />
            )}
          </div>
        );
      })}
      <div class="toolbar">
        <button
          class="add"
          disabled={foes.length >= MAX_FOES}
          onClick={() => edit({ foes: [...foes, { name: freeName('Foe', foes.length + 1, taken) }] })}
        >
          Add a foe
        </button>
        <button
          disabled={typeof roster === 'string'}
          title="To add healing, flight or anything else. This form then goes."
          onClick={intoSteps}
        >
          Turn it into steps
        </button>
      </div>
      <Notes notes={FIGHT_RULES} />
    </Card>
  );
}
