import type { VNode } from 'preact';
import { InputError, matchName, orMessage, quoted, bare } from '../../../base/index.ts';
import type { System } from '../../../method/index.ts';
import { displayNames, type Party } from '../../../party/party.ts';
import type { SceneReport } from '../../../questions/scene/report/report.ts';
import type { Fight, FightingMember, Foe } from '../../../scene/definition.ts';
import { freeName } from '../../../scene/edit.ts';
import { MAX_FOES, rosterOf } from '../../../scene/fight/roster.ts';
import { usualAttack, usualSkill } from '../../../scene/fight/usual.ts';
import { FIGHT_RULES, fightSteps } from '../../../scene/fight/steps.ts';
import type { Asking } from '../../answers.ts';
import { Card, Notes } from '../../cards/Card.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { announced } from '../../state.ts';
import { skillChoices } from '../party/SkillChoice.tsx';
import { Attack, Cell, FoeValues, Stats, whole } from './FighterCells.tsx';
import type { SceneProps } from './Steps.tsx';

export function FightCard({
  scene,
  system,
  party,
  onChange,
  asking,
}: SceneProps & { system: System; party: Party; asking: Asking<Pick<SceneReport, 'targets'>> }): VNode {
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
        onChange({ ...scene, fight: undefined, ...fightSteps(roster, system, asking.answer?.targets) }),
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
            <FoeValues system={system} party={party} foe={foe} onChange={set} />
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
          disabled={typeof roster === 'string' || asking.pending}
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
