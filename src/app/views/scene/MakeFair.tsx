import type { VNode } from 'preact';
import { integer } from '../../../method/index.ts';
import { withChange, type AssumedPlay } from '../../../questions/scene/fair/change.ts';
import type { SceneReport } from '../../../questions/scene/report/report.ts';
import { percent } from '../../../report/numbers.ts';
import type { Asking } from '../../answers.ts';
import { Awaited, Notes } from '../../cards/Card.tsx';
import { Select } from '../../controls/inputs.tsx';
import { NumberControl } from '../../controls/NumberControl.tsx';
import { editor, study, announced } from '../../state.ts';
import type { SceneProps } from './Steps.tsx';

const edit = editor('scene');
const TARGET = integer({
  label: 'Chance wanted (%)',
  help: 'How likely the party should be to get through.',
  min: 0,
  max: 100,
});
const USUAL_TARGET = 0.65;

interface Props extends SceneProps {
  readonly asking: Asking<SceneReport>;
  /** The ways of playing that give this scene different chances. */
  readonly plays: SceneReport['plays'];
}

export function MakeFair({ scene, onChange, asking, plays }: Props): VNode {
  const { target, assume = 'best' } = study.value.scene;
  if (target === undefined)
    return (
      <div class="toolbar">
        <button onClick={() => edit({ target: USUAL_TARGET })}>Make it fair</button>
      </div>
    );
  const offered = plays.filter(({ play, isOffered }) => isOffered || play === assume);
  return (
    <div class="controls make-fair">
      <NumberControl
        parameter={TARGET}
        value={Math.round(100 * target)}
        onChange={(wanted) => edit({ target: wanted! / 100 }, 'target')}
      />
      {offered.length > 1 && (
        <Select
          layout="inline"
          label="If they play"
          value={assume}
          options={offered.map(({ play, label }): [AssumedPlay, string] => [play, label])}
          onChange={(play) => edit({ assume: play === 'best' ? undefined : play })}
        />
      )}
      <Awaited asking={asking}>
        {({ fair }) =>
          fair && (
            <div class="stack lines changes">
              <p>{fair.text}</p>
              {fair.changes.map((change) => (
                <button
                  key={change.label}
                  disabled={asking.pending}
                  onClick={() => announced(`${change.label}.`, () => onChange(withChange(scene, change)))}
                >
                  <b>{percent(change.success)}</b> {change.label}
                </button>
              ))}
              <Notes notes={fair.notes} />
            </div>
          )
        }
      </Awaited>
      <button onClick={() => edit({ target: undefined, assume: undefined })}>Done</button>
    </div>
  );
}
