import type { VNode } from 'preact';
import { MAX_SERIES } from '../../../questions/compare/question.ts';
import { formatNumber } from '../../../report/numbers.ts';
import type { SavedMechanic } from '../../../questions/declare/question.ts';
import type { Study } from '../../../study/study.ts';
import {
  DEFAULT_SLIDER,
  RUNGS,
  spellOut,
  type MechanicLadder,
  type Method,
  type LadderKind,
} from '../../../method/index.ts';
import { useReport } from '../../answers.ts';
import { LadderRows, LadderTable } from '../../controls/Ladders.tsx';
import { seriesOf } from '../compare/SeriesList.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { showDifficulty } from '../fair/show-difficulty.ts';
import { showOdds } from '../odds/show-odds.ts';
import { Awaited, Card } from '../../cards/Card.tsx';
import { change, study } from '../../state.ts';
import { Bands } from './Bands.tsx';
import { ANY_VALUE } from './Sliders.tsx';

interface Props {
  readonly mechanic: SavedMechanic;
  readonly method: Method;
  readonly outputs: readonly string[];
  readonly onChange: (changes: Partial<SavedMechanic>, gesture?: string) => void;
}

/** A first ladder for a variable: evenly over its slider. */
function evenLadder({ sliders }: SavedMechanic, kind: LadderKind, variable: string): MechanicLadder {
  const { min, max } = sliders?.[variable] ?? DEFAULT_SLIDER;
  return {
    variable,
    ladder: RUNGS[kind].map((_, i, all) => Math.round(min + ((max - min) * i) / (all.length - 1))),
  };
}

export function AsMethod({ mechanic, method, outputs, onChange }: Props): VNode {
  const { id } = mechanic;
  const odds = useReport(
    'odds',
    outputs.length > 0 ? { method: mechanic, params: method.example } : undefined,
  );
  const variables = Object.keys(method.parameters);
  const editable = {
    ...method,
    parameters: Object.fromEntries(variables.map((name) => [name, { ...ANY_VALUE, label: name }])),
  };

  // The opening example has to be in the study before another view can show it.
  const open = (show: () => void) => (): void => {
    onChange({});
    show();
    scrollTo(0, 0);
  };
  const inCompare = ({ compare }: Study): Partial<Study> => {
    const series = compare.series.some((one) => one.method === id)
      ? compare.series.map((one) =>
          one.method === id && compare.series.filter((other) => other.method === id).length === 1
            ? { ...one, ...seriesOf(method) }
            : one,
        )
      : [seriesOf(method), ...compare.series].slice(0, MAX_SERIES);
    return { view: 'compare', compare: { ...compare, tab: 'compare', series } };
  };

  return (
    <Card
      title="As a method"
      subtitle="Say what the results mean, and which variables are skill and difficulty."
    >
      <div class="toolbar">
        {outputs.length > 1 && (
          <Select
            layout="inline"
            label="The roll is"
            value={mechanic.output ?? 1}
            options={outputs.map((name, i) => [i + 1, name])}
            onChange={(output) => onChange({ output })}
          />
        )}
        {(['skill', 'difficulty'] as const).map((kind) => {
          const taken = method[kind === 'skill' ? 'difficulty' : 'skill']?.parameter;
          const options = variables
            .filter((name) => name !== taken)
            .map((name): Choice<string> => [name, name]);
          return (
            <Select
              key={kind}
              layout="inline"
              label={`${spellOut(kind)} is`}
              value={method[kind]?.parameter}
              options={[[undefined, 'None'], ...options]}
              onChange={(name) => onChange({ [kind]: name && evenLadder(mechanic, kind, name) })}
            />
          );
        })}
      </div>
      <Bands bands={mechanic.bands} onChange={(bands, gesture) => onChange({ bands }, gesture)} />
      {(['skill', 'difficulty'] as const).map((kind) => {
        const laddered = method[kind];
        const setLadder = (rungs: readonly Record<string, unknown>[], gesture: string): void =>
          onChange(
            {
              [kind]: {
                variable: laddered!.parameter,
                ladder: rungs.map((rung) => rung[laddered!.parameter]),
              },
            },
            gesture,
          );
        return (
          laddered && (
            <LadderTable key={kind} kind={kind}>
              <LadderRows method={editable} kind={kind} rungs={laddered.ladder} onChange={setLadder} />
            </LadderTable>
          )
        );
      })}
      <Awaited asking={odds}>
        {({ declared, outcomes }) => (
          <p class="working">
            With the sliders as they are:{' '}
            {declared.map(({ label }, i) => `${label} ${formatNumber(outcomes[i]!)}`).join(', ')}.
          </p>
        )}
      </Awaited>
      <div class="toolbar">
        <button class="primary" disabled={!method.skill} onClick={open(() => change(inCompare(study.value)))}>
          Compare it
        </button>
        <button onClick={open(() => showOdds(id))}>See its odds</button>
        <button onClick={open(() => showDifficulty(method, false))}>Find a fair difficulty</button>
        {!method.skill && <p class="note">To compare it, choose its skill.</p>}
      </div>
    </Card>
  );
}
