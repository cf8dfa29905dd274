import type { VNode } from 'preact';
import { bare } from '../../../base/index.ts';
import { integer, type System } from '../../../method/index.ts';
import type { SavedScene } from '../../../questions/declare/work.ts';
import { endingsOf, SCENE_LIMITS, type Track } from '../../../scene/definition.ts';
import {
  freeName,
  placesIn,
  standInFor,
  withoutEnding,
  withPlaceRenamed,
  withTrackRenamed,
} from '../../../scene/edit.ts';
import { expressionsAmong } from '../../../scene/plan/step-values.ts';
import { Card } from '../../cards/Card.tsx';
import { Segments } from '../../controls/inputs.tsx';
import { NumberBox } from '../../controls/NumberControl.tsx';
import { RemoveButton } from '../../controls/row-buttons.tsx';
import { TextBox } from '../../controls/TextBox.tsx';
import { PlacePicker } from './Effects.tsx';
import { rollAt } from './step-roll.ts';
import type { SceneProps } from './Steps.tsx';

const VALUE = integer({ label: '', help: '', min: -SCENE_LIMITS.trackValue, max: SCENE_LIMITS.trackValue });

type Props = SceneProps & { readonly system: System };

function TrackEditor({
  scene,
  system,
  onChange,
  name,
  index,
}: Props & { name: string; index: number }): VNode {
  const track = scene.tracks![name]!;
  const set = (changes: Partial<Track>, gesture?: string): void =>
    onChange({ ...scene, tracks: { ...scene.tracks, [name]: { ...track, ...changes } } }, gesture);
  const renamed = (to: string | undefined): SavedScene =>
    withTrackRenamed(scene, name, to, (step) =>
      expressionsAmong(rollAt(scene, system, step).method, step.params),
    );
  const box = (part: 'min' | 'max' | 'start', label: string): VNode => (
    <NumberBox
      parameter={{ ...VALUE, label }}
      value={Number(track[part] ?? 0)}
      onChange={(value) => set({ [part]: value }, `${name} ${part}`)}
    />
  );
  const end = (word: string, part: 'min' | 'max', leadsTo: 'atMin' | 'atMax'): VNode => (
    <>
      <span>{word}</span>
      {box(part, `${word} ${name}`)}
      <PlacePicker
        scene={scene}
        label={`The ${word.toLowerCase()} ${name} leads to`}
        usual="Leads nowhere"
        value={track[leadsTo]}
        onChange={(place) => set({ [leadsTo]: place })}
      />
    </>
  );
  return (
    <div class="track">
      <TextBox
        kind="text"
        label={`Name of track ${index + 1}`}
        text={name}
        onEdit={(newName) => onChange(renamed(newName), 'track name')}
      />
      <RemoveButton what={name} onRemove={() => onChange(renamed(undefined))} />
      <span>Starts at</span>
      {box('start', `${name} starts at`)}
      <span />
      {end('Highest', 'max', 'atMax')}
      {end('Lowest', 'min', 'atMin')}
    </div>
  );
}

export function TracksAndEndings({ scene, system, onChange }: Props): VNode {
  const tracks = Object.keys(scene.tracks ?? {});
  const endings = endingsOf(scene);
  const names = Object.keys(endings);
  const addTrack = (): void =>
    onChange({
      ...scene,
      tracks: {
        ...scene.tracks,
        [freeName('Track', tracks.length + 1, tracks)]: { max: 3, atMax: names.at(-1) },
      },
    });
  // The first ending and the last are where play goes by itself, so a new one goes between them.
  const addEnding = (): void =>
    onChange({
      ...scene,
      endings: Object.fromEntries(
        Object.entries(endings).toSpliced(1, 0, [
          freeName('Ending', names.length + 1, placesIn(scene)),
          'lose',
        ]),
      ),
    });
  return (
    <Card
      title="Tracks and endings"
      subtitle="A track counts something, such as an alarm, a clock or a lead."
      size="minor"
    >
      {tracks.map((name, i) => (
        <TrackEditor key={i} scene={scene} system={system} onChange={onChange} name={name} index={i} />
      ))}
      <div class="toolbar">
        <button class="add" disabled={tracks.length >= SCENE_LIMITS.tracks} onClick={addTrack}>
          Add a track
        </button>
      </div>
      {names.map((name, i) => (
        <div key={i} class="row ending">
          <TextBox
            kind="text"
            label={`Name of ending ${i + 1}`}
            text={name}
            onEdit={(newName) => onChange(withPlaceRenamed(scene, name, newName), 'ending name')}
          />
          <Segments
            label={`${name} counts as`}
            value={bare(endings[name]!)}
            options={[
              ['win', 'Win'],
              ['lose', 'Lose'],
            ]}
            onChange={(kind) => onChange({ ...scene, endings: { ...endings, [name]: kind } })}
          />
          {standInFor(scene, name) !== undefined && (
            <RemoveButton
              what={name}
              message={`Removed ${name}. Whatever led there now leads to ${standInFor(scene, name)}.`}
              onRemove={() => onChange(withoutEnding(scene, name, standInFor(scene, name)!))}
            />
          )}
        </div>
      ))}
      <div class="toolbar">
        <button class="add" disabled={names.length >= SCENE_LIMITS.endings} onClick={addEnding}>
          Add an ending
        </button>
      </div>
    </Card>
  );
}
