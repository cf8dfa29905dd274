import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Odds } from '../../../analysis/odds.ts';
import { verdict, type Simulation } from '../../../analysis/simulate.ts';
import { readWhole, type Method } from '../../../method/index.ts';
import { convergenceChart } from '../../../questions/odds/convergence.ts';
import type { OddsReport } from '../../../questions/odds/report.ts';
import type { Columns, Inline } from '../../../report/blocks.ts';
import { estimateText } from '../../../report/estimates.ts';
import { formatNumber, grouped, type NumberFormat } from '../../../report/numbers.ts';
import { ColumnsTable } from '../../blocks/ColumnsTable.tsx';
import { Card, Problem } from '../../cards/Card.tsx';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { TextField } from '../../controls/TextBox.tsx';
import { editor, study } from '../../state.ts';
import { isRunOf, type SimulationControl } from './use-simulation.ts';

const edit = editor('simulation');

/** A length of run is a number of trials or, below 1, a precision. */
function LengthPicker(): VNode {
  const { trials, precision } = study.value.simulation;
  const lengths = new Set([1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 0.001, 0.0001, 0.00001, precision ?? trials]);
  const options = [...lengths].map((length): Choice<number> =>
    length >= 1
      ? [length, `${grouped(length)} trials`]
      : [length, `Until within ±${Number((length * 100).toPrecision(6))}%`],
  );
  const choose = (length: number): void =>
    edit(length >= 1 ? { trials: length, precision: undefined } : { precision: length });
  return (
    <Select
      layout="bare"
      label="Length of the run"
      value={precision ?? trials}
      options={options}
      onChange={choose}
    />
  );
}

/** The simulated chance of success, to stand beside the exact one. */
export function Estimate({ exact, totals }: { exact: Odds; totals: Simulation | undefined }): VNode | null {
  if (!isRunOf(exact, totals)) return null;
  const { value, interval } = estimateText(totals.success, totals.trials);
  return (
    <p class="estimate">
      Simulated {value}
      <small>{interval}</small>
    </p>
  );
}

interface Props {
  readonly what: 'roll' | 'scene';
  /** Of the outcomes that are shown. */
  readonly labels: readonly string[];
  /** Undefined where it is too big to solve. */
  readonly odds: Odds | undefined;
  readonly totals: (Simulation & { readonly cut?: number }) | undefined;
  readonly run: SimulationControl;
}

function estimateTable({ what, labels, odds, totals }: Props): Pick<Columns, 'headings' | 'rows'> {
  const rows = labels.map((label, i): Inline[] => {
    const exactIn = (format: NumberFormat): Inline[] =>
      odds ? [{ strong: formatNumber(odds.outcomes[i]!, format) }] : [];
    if (!totals?.trials) return [label, ...exactIn({ digits: 2 }), '—', '—', '—'];
    const estimate = totals.outcomes[i]!;
    const { format, value, interval } = estimateText(estimate, totals.trials);
    return [label, ...exactIn(format), value, interval, grouped(estimate.count)];
  });
  const [outcome, solved] = what === 'roll' ? ['Outcome', 'Exact'] : ['Ending', 'Solved'];
  return { headings: [outcome, ...(odds ? [solved] : []), 'Simulated', '95% interval', 'Count'], rows };
}

export function SimulationCard(props: Props): VNode {
  const { what, odds, totals, run } = props;
  const finding = odds && totals?.trials && !totals.cut && !run.running ? verdict(odds, totals) : undefined;
  return (
    <Card
      title="Simulation"
      subtitle={
        odds
          ? `The same ${what === 'roll' ? 'rule' : what} with thrown dice, as a check on the ${what === 'roll' ? 'exact' : 'solved'} figures`
          : `This ${what} is too big to solve. A longer run gives narrower figures here`
      }
      size={what === 'roll' ? 'major' : undefined}
    >
      <div class="toolbar">
        <LengthPicker />
        <TextField
          layout="inline"
          label="Seed"
          kind="unsigned"
          text={String(study.value.simulation.seed)}
          onEdit={(text) => edit({ seed: readWhole('The seed', text, 0, Number.MAX_SAFE_INTEGER) }, 'seed')}
        />
        <button class="primary" onClick={run.running ? run.stop : run.start}>
          {run.running ? 'Stop' : 'Run'}
        </button>
      </div>
      <div class="estimates">
        <ColumnsTable
          label={odds ? 'Exact and simulated figures' : 'Simulated figures'}
          {...estimateTable(props)}
          align="r"
        />
      </div>
      {run.error && <Problem error={run.error} />}
      {run.running && (
        <p class="actions faint running">
          <progress aria-label="Simulation" value={totals?.progress ?? 0} />
          {grouped(totals?.trials ?? 0)} trials
        </p>
      )}
      <p role="status" class={finding ? `verdict ${finding.agrees ? 'good' : 'bad'}` : undefined}>
        {finding && `${totals?.status === 'cancelled' ? 'Stopped early. ' : ''}${finding.message}`}
      </p>
    </Card>
  );
}

/** A roll's run, and a chart of it. */
export function SimulationCards({
  method,
  exact,
  run,
}: {
  method: Method;
  exact: OddsReport;
  run: SimulationControl;
}): VNode {
  const totals = isRunOf(exact, run.totals) ? run.totals : undefined;
  const chart = useMemo(
    () => totals && run.trace.length > 1 && convergenceChart(method, exact, run.trace),
    [exact, run.trace],
  );
  const labels = exact.declared.map(({ label }) => label);
  return (
    <>
      <SimulationCard
        what="roll"
        labels={labels}
        odds={exact.isSimulated ? undefined : exact}
        totals={totals}
        run={run}
      />
      {chart ? (
        <ChartCard chart={chart} size="minor" height={240} />
      ) : (
        <Card title="The estimate as trials grow" size="minor">
          <p class="empty">
            A run of 100,000 trials or more is traced here as it closes in on the{' '}
            {exact.isSimulated ? 'true' : 'exact'} figure.
          </p>
        </Card>
      )}
    </>
  );
}
