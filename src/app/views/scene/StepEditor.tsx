import type { VNode } from 'preact';
import { bare } from '../../../base/index.ts';
import type { System } from '../../../method/index.ts';
import { ratedSkills } from '../../../party/edit.ts';
import type { Party } from '../../../party/party.ts';
import { stepParams } from '../../../questions/scene/templates.ts';
import type { Report } from '../../../report/report.ts';
import { stepKind, type Scene, type SceneStep } from '../../../scene/definition.ts';
import { inFull, placesIn } from '../../../scene/edit.ts';
import { readWithoutDice } from '../../../scene/plan/expressions.ts';
import { wordFor } from '../../../scene/track-words.ts';
import { AddSelect } from '../../controls/AddSelect.tsx';
import { Segments } from '../../controls/inputs.tsx';
import { MoveButtons, RemoveButton } from '../../controls/row-buttons.tsx';
import { TextField } from '../../controls/TextBox.tsx';
import { announced } from '../../state.ts';
import { EffectEditor, placeChoices, RollEffects } from './Effects.tsx';
import { RollEditor } from './RollEditor.tsx';

export interface StepProps {
  readonly scene: Scene;
  readonly system: System;
  readonly party: Party;
  readonly step: SceneStep;
  readonly report: Report | undefined;
  readonly onChange: (changes: Partial<SceneStep>, gesture?: string) => void;
}

export const newRoll = (system: System, party: Party): Partial<SceneStep> => ({
  skill: ratedSkills(system.sheet, party)[0] ?? 'Skill',
  params: stepParams(system.check),
});

const NO_KIND = Object.fromEntries(
  ['choose', 'effect', 'skill', 'method', 'params', 'who', 'need', 'on'].map((field) => [field, undefined]),
);

function Options({ scene, step, onChange }: StepProps): VNode {
  const options = step.choose!;
  const others = placeChoices(scene).filter(
    ([name]) => name !== step.name && !options.some((one) => bare(one) === bare(name)),
  );
  return (
    <div class="stack">
      {options.map((name, i) => (
        <div key={name} class="row effect">
          <strong class="option">{name}</strong>
          <MoveButtons
            what={`${name} at ${step.name}`}
            list={options}
            index={i}
            onMove={(choose) => onChange({ choose })}
          />
          {options.length > 1 && (
            <RemoveButton
              what={`${name} from ${step.name}`}
              onRemove={() => onChange({ choose: options.toSpliced(i, 1) })}
            />
          )}
        </div>
      ))}
      {others.length > 0 && (
        <AddSelect
          label={`Offer another choice at ${step.name}`}
          prompt="Offer another…"
          options={others}
          onPick={(name) => onChange({ choose: [...options, name] })}
        />
      )}
      <p class="note">
        A step whose condition fails is not offered. Players who go by habit take the first that is.
      </p>
    </div>
  );
}

export function StepEditor(props: StepProps & { readonly onRename: (name: string) => void }): VNode {
  const { scene, system, party, step, onChange, onRename } = props;
  const kind = stepKind(step);
  const tracks = Object.keys(scene.tracks ?? {});
  const places = placesIn(scene);
  const index = scene.steps.indexOf(step);
  const makeInto = (picked: typeof kind): void => {
    const fields = {
      roll: newRoll(system, party),
      choice: { choose: places.slice(index + 1, index + 3) },
      effect: { effect: {} },
    };
    if (picked !== kind)
      announced(`${step.name} is now ${picked === 'effect' ? 'an' : 'a'} ${picked}.`, () =>
        onChange({ ...NO_KIND, ...fields[picked] }),
      );
  };
  const setCondition = (text: string): void => {
    if (text.trim()) readWithoutDice(text, tracks);
    onChange({ if: text.trim() || undefined }, 'condition');
  };
  return (
    <div class="step-editor">
      <div class="controls">
        <Segments
          label={`${step.name} is`}
          value={kind}
          options={[
            ['roll', 'A roll'],
            ['choice', 'A choice'],
            ['effect', 'An effect'],
          ]}
          onChange={makeInto}
        />
        <TextField layout="inline" kind="text" label="Step" text={step.name} onEdit={onRename} />
        {(tracks.length > 0 || step.if !== undefined) && (
          <TextField
            layout="inline"
            kind="text"
            label="Only if"
            text={String(step.if ?? '')}
            placeholder={`as ${wordFor(tracks[0] ?? 'Alarm')} < 2`}
            onEdit={setCondition}
            onClear={step.if === undefined ? undefined : () => setCondition('')}
          />
        )}
        {step.group !== undefined && (
          <TextField
            layout="inline"
            kind="text"
            label="Drawn within"
            text={step.group}
            onEdit={(group) => onChange({ group }, 'group')}
            onClear={() => onChange({ group: undefined })}
          />
        )}
        {kind === 'roll' && <RollEditor {...props} />}
      </div>
      {kind === 'roll' && <RollEffects {...props} />}
      {kind === 'choice' && <Options {...props} />}
      {kind === 'effect' && (
        <div class="stack">
          <EffectEditor
            scene={scene}
            step={step}
            title="Then"
            effect={inFull(step.effect!)}
            onChange={(effect, gesture) => onChange({ effect }, gesture)}
          />
        </div>
      )}
    </div>
  );
}
