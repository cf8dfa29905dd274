import type { ComponentChildren, VNode } from 'preact';
import { listOf, matchName, spellOut } from '../../../base/index.ts';
import { integer, parseWhole, passOrFail, type Outcome } from '../../../method/index.ts';
import { MAX_LUCK } from '../../../party/party.ts';
import { endingsOf, type Effect, type Moves, type Scene, type SceneStep } from '../../../scene/definition.ts';
import { inFull } from '../../../scene/edit.ts';
import { trackValue } from '../../../scene/plan/effects.ts';
import { readExpression, type Scope } from '../../../scene/plan/expressions.ts';
import { wordFor } from '../../../scene/track-words.ts';
import { AddSelect } from '../../controls/AddSelect.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { NumberBox } from '../../controls/NumberControl.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { outcomesOf, rollAt } from './step-roll.ts';
import type { StepProps } from './StepEditor.tsx';

const LUCK_BACK = integer({ label: '', help: '', min: 0, max: MAX_LUCK });
/** With more tracks than this, an effect shows only those that it moves. */
const MAX_TRACKS_SHOWN = 4;

export const placeChoices = (scene: Scene): Choice<string>[] => [
  ...scene.steps.map(({ name }): Choice<string> => [name, name, 'Steps']),
  ...Object.keys(endingsOf(scene)).map((name): Choice<string> => [name, name, 'Endings']),
];

export function PlacePicker(props: {
  scene: Scene;
  label: string;
  usual: string;
  value: string | undefined;
  onChange: (place: string | undefined) => void;
}): VNode {
  const { scene, label, usual, value, onChange } = props;
  const destinations = placeChoices(scene);
  const known =
    value &&
    matchName(
      value,
      destinations.map(([name]) => name),
    );
  const unknown: Choice<string>[] = value && !known ? [[value, `${value} (no such place)`]] : [];
  return (
    <Select
      layout="bare"
      label={label}
      value={known ?? value}
      options={[...unknown, [undefined, usual], ...destinations]}
      onChange={onChange}
    />
  );
}

interface EffectProps {
  readonly scene: Scene;
  readonly step: SceneStep;
  /** The outcome that leads to it. */
  readonly title: string;
  readonly effect: Effect;
  readonly scope?: Omit<Scope, 'tracks'>;
  readonly onChange: (effect: Effect, gesture?: string) => void;
  readonly children?: ComponentChildren;
}

/** Where one effect leads, which tracks it moves, and the luck that it gives back. */
export function EffectEditor({ scene, step, title, effect, scope, onChange, children }: EffectProps): VNode {
  const tracks = Object.keys(scene.tracks ?? {});
  const onward = scene.steps[scene.steps.indexOf(step) + 1]?.name ?? Object.keys(endingsOf(scene))[0];
  const subject = step.effect === undefined ? `${title} at ${step.name}` : step.name;
  const byTrack = (moves: Moves = {}): Moves =>
    Object.fromEntries(
      Object.entries(moves).map(([written, by]) => [matchName(written, tracks) ?? written, by]),
    );
  const [add, set] = [byTrack(effect.add), byTrack(effect.set)];
  const move = (
    track: string,
    part: 'add' | 'set',
    value: Moves[string] | undefined,
    gesture?: string,
  ): void => {
    const changed = (moves: Moves, isTarget: boolean): Moves | undefined => {
      const entries = Object.entries({ ...moves, [track]: value! }).filter(
        ([name]) => name !== track || (isTarget && value !== undefined),
      );
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    };
    onChange({ ...effect, add: changed(add, part === 'add'), set: changed(set, part === 'set') }, gesture);
  };
  const read = (track: string, text: string): Moves[string] =>
    parseWhole(text) === undefined
      ? readExpression(text, { tracks, ...scope }).text
      : trackValue(track, text);
  const isMoved = (track: string): boolean => Object.hasOwn(add, track) || Object.hasOwn(set, track);
  const shown = [
    ...new Set([
      ...tracks.filter((track) => tracks.length <= MAX_TRACKS_SHOWN || isMoved(track)),
      ...Object.keys({ ...add, ...set }),
    ]),
  ];
  const more = [
    ...tracks
      .filter((track) => !shown.includes(track))
      .map((track): Choice<() => void> => [() => move(track, 'add', 0), `Move ${track}`]),
    ...(effect.luck === undefined
      ? [[() => onChange({ ...effect, luck: 1 }), 'Give luck back'] as const]
      : []),
  ];
  return (
    <div class="row effect">
      <strong>{title}</strong>
      <PlacePicker
        scene={scene}
        label={`${subject} leads to`}
        usual={`Go on (${onward})`}
        value={effect.go}
        onChange={(go) => onChange({ ...effect, go })}
      />
      <div class="moves">
        {shown.map((track) => {
          const part = Object.hasOwn(set, track) ? 'set' : 'add';
          const value = isMoved(track) ? (part === 'set' ? set : add)[track] : undefined;
          return (
            <>
              <span>{track}</span>
              <Select<'add' | 'set'>
                layout="bare"
                label={`How ${subject} moves ${track}`}
                value={part}
                options={[
                  ['add', 'adds'],
                  ['set', 'becomes'],
                ]}
                onChange={(picked) => move(track, picked, value ?? 0)}
              />
              <TextBox
                kind="text"
                label={`${subject} ${part === 'set' ? 'sets' : 'adds to'} ${track}`}
                text={String(value ?? '')}
                placeholder="0"
                onEdit={(text) =>
                  move(
                    track,
                    part,
                    text.trim()
                      ? read(track, text)
                      : part === 'set' || tracks.length > MAX_TRACKS_SHOWN
                        ? 0
                        : undefined,
                    `${title} ${track}`,
                  )
                }
              />
            </>
          );
        })}
        {effect.luck !== undefined && (
          <>
            <span class="wide">Luck back, for each</span>
            <NumberBox
              parameter={{ ...LUCK_BACK, label: `${subject} gives luck back` }}
              value={Number(effect.luck)}
              onChange={(luck) => onChange({ ...effect, luck }, `${title} luck`)}
            />
          </>
        )}
      </div>
      {more.length > 0 && (
        <AddSelect
          label={`More that ${subject} does`}
          prompt="Also…"
          options={more}
          onPick={(act) => act()}
        />
      )}
      {children}
    </div>
  );
}

/** The effect of each result of a roll. */
export function RollEffects({ scene, system, party, step, onChange }: StepProps): VNode {
  const { method, params } = rollAt(scene, system, step);
  const isEach = matchName(step.who ?? '', ['each']) !== undefined;
  const outcomes = isEach ? [] : outcomesOf(method, params, party.characters.length);
  const all = [...passOrFail, ...outcomes.filter(({ name }) => name !== 'success' && name !== 'failure')];
  const names = all.map(({ name }) => String(name));
  const on = Object.fromEntries(
    Object.entries(step.on ?? {}).map(([written, effect]) => [
      matchName(written, names) ?? written,
      inFull(effect),
    ]),
  );
  const effectOf = (name: string): Effect =>
    on[name] ?? (name === 'failure' ? { go: Object.keys(endingsOf(scene)).at(-1) } : {});
  const apart = Object.keys(on).filter((name) => name !== 'success' && name !== 'failure');
  const others = all.slice(2).filter(({ name }) => !(name in on));
  const { amounts = [] } = method;
  const [track] = Object.keys(scene.tracks ?? {});
  return (
    <div class="stack">
      {['success', 'failure', ...apart].map((name) => {
        const title = all[names.indexOf(name)]?.label ?? spellOut(name);
        const remove = apart.includes(name) && (
          <RemoveButton
            what={`${title} at ${step.name}`}
            onRemove={() =>
              onChange({ on: Object.fromEntries(Object.entries(on).filter(([other]) => other !== name)) })
            }
          />
        );
        return effectOf(name).unused ? (
          <div key={name} class="row effect unused">
            <strong>{title}</strong>
            <span class="note">Kept for later: this roll has no such outcome just now.</span>
            {remove}
          </div>
        ) : (
          <EffectEditor
            key={name}
            scene={scene}
            step={step}
            title={title}
            effect={effectOf(name)}
            scope={isEach ? { amountsOfEach: amounts } : { amounts }}
            onChange={(effect, gesture) => onChange({ on: { ...on, [name]: effect } }, gesture)}
          >
            {remove}
          </EffectEditor>
        );
      })}
      {others.length > 0 && (
        <AddSelect
          label={`Treat an outcome of ${step.name} apart`}
          prompt="Treat an outcome apart…"
          options={others.map((outcome): Choice<Outcome> => [outcome, outcome.label])}
          onPick={({ name, success }) =>
            onChange({ on: { ...on, [name]: effectOf(success ? 'success' : 'failure') } })
          }
        />
      )}
      {track !== undefined && (
        <p class="note">
          A track moves by a number, by dice such as -d6, or by a sum such as 1 + {wordFor(track)}.
          {!isEach && amounts.length > 0 && ` A sum may also use this roll’s ${listOf(amounts)}.`}
        </p>
      )}
    </div>
  );
}
