import type { VNode } from 'preact';
import type { System } from '../../../method/index.ts';
import type { Party } from '../../../party/party.ts';
import type { SavedScene } from '../../../questions/declare/work.ts';
import type { Report } from '../../../report/report.ts';
import { SCENE_LIMITS, type SceneStep } from '../../../scene/definition.ts';
import { freeName, heirOf, placesIn, withoutStep, withPlaceRenamed } from '../../../scene/edit.ts';
import { Card } from '../../cards/Card.tsx';
import { MoveButtons, RemoveButton } from '../../controls/row-buttons.tsx';
import { stepSummary } from './step-roll.ts';
import { newRoll, StepEditor } from './StepEditor.tsx';

export interface SceneProps {
  readonly scene: SavedScene;
  readonly onChange: (scene: SavedScene, gesture?: string) => void;
}

interface Props extends SceneProps {
  readonly system: System;
  readonly party: Party;
  /** The latest, for the values that it used. */
  readonly report: Report | undefined;
  /** The index of the step that is being edited. */
  readonly open: number | undefined;
  readonly onOpen: (index: number | undefined) => void;
}

export function Steps({ scene, system, party, report, open, onOpen, onChange }: Props): VNode {
  const { steps } = scene;
  const add = (): void => {
    const step: SceneStep = {
      name: freeName('Step', steps.length + 1, placesIn(scene)),
      ...newRoll(system, party),
    };
    onChange({ ...scene, steps: [...steps, step] });
    onOpen(steps.length);
  };
  return (
    <Card
      title="The steps"
      subtitle="Play starts at the first. Each is a roll, a choice or an effect. Open one to change it."
      size="major"
    >
      <ol class="steps">
        {steps.map((step, i) => {
          const move = (reordered: SceneStep[], to: number): void => {
            onChange({ ...scene, steps: reordered });
            if (open === i || open === to) onOpen(open === i ? to : i);
          };
          const remove = (): void => {
            onChange(withoutStep(scene, step.name));
            onOpen(undefined);
          };
          return (
            <li key={i} id={`step-${i}`}>
              <div class="actions step-head">
                <button
                  class="disclosure"
                  aria-expanded={open === i}
                  onClick={() => onOpen(open === i ? undefined : i)}
                >
                  <b>{step.name}</b> <small>{stepSummary(scene, system, step)}</small>
                </button>
                <MoveButtons what={step.name} list={steps} index={i} onMove={move} />
                {steps.length > 1 && (
                  <RemoveButton
                    what={step.name}
                    message={`Removed ${step.name}. Whatever led there now leads to ${heirOf(scene, step.name) ?? 'an ending'}.`}
                    onRemove={remove}
                  />
                )}
              </div>
              {open === i && (
                <StepEditor
                  scene={scene}
                  system={system}
                  party={party}
                  step={step}
                  report={report}
                  onChange={(changes, gesture) =>
                    onChange({ ...scene, steps: steps.with(i, { ...step, ...changes }) }, gesture)
                  }
                  onRename={(name) => onChange(withPlaceRenamed(scene, step.name, name), 'step name')}
                />
              )}
            </li>
          );
        })}
      </ol>
      <div class="toolbar">
        <button class="add" disabled={steps.length >= SCENE_LIMITS.steps} onClick={add}>
          Add a step
        </button>
      </div>
    </Card>
  );
}
