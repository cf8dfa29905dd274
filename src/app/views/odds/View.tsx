import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { simulate } from '../../../analysis/simulate.ts';
import { findSystem, refTo } from '../../../catalogue/catalogue.ts';
import { readRuleOptions } from '../../../catalogue/house-rules.ts';
import { fullTitle, without, type Method, type Params } from '../../../method/index.ts';
import { rulesInForce } from '../../../questions/declare/house-rules.ts';
import { chartToExport, useReport } from '../../answers.ts';
import { AnswerCard, DetailCards } from '../../blocks/ReportCards.tsx';
import { Card } from '../../cards/Card.tsx';
import { SubjectPicker } from '../../controls/MethodPicker.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { ChartActions } from '../../export/ChartActions.tsx';
import { methodNamed } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { announced, editor, study } from '../../state.ts';
import { addThing } from '../../work/things.ts';
import { Estimate, SimulationCards } from './SimulationCards.tsx';
import { CurveCard, HeatmapCard } from './SweepCards.tsx';
import { useSimulation } from './use-simulation.ts';

const edit = editor('odds');

/** Moves the rule options among one roll's values into a new house rule, with those of any that is on, and shows that. */
function makeHouseRule({ system, parameters }: Method, params: Params): void {
  const names = Object.keys(params).filter((name) => parameters[name]!.isRuleOption);
  const moved = Object.fromEntries(names.map((name) => [name, params[name]]));
  const inForce = rulesInForce(study.value)[system.id]?.options;
  const options = readRuleOptions(findSystem(system.id), { ...inForce, ...moved });
  announced('Made them a house rule, and switched it on.', () => {
    edit({ params: without(params, names) });
    addThing('houseRules', { game: system.id, name: '', options, isOn: true });
  });
}

function settingsOf(method: Method, params: Params): VNode {
  return (
    <ParameterForm
      method={method}
      params={params}
      standIns={method.example}
      onChange={(changed, name) => edit({ params: changed }, name)}
    >
      {Object.keys(params).some((name) => method.parameters[name]!.isRuleOption) && (
        <button onClick={() => makeHouseRule(method, params)}>Make these a house rule</button>
      )}
    </ParameterForm>
  );
}

export function View(): VNode {
  const section = study.value.odds;
  const method = methodNamed(section.method);
  const params = { ...method.example, ...section.params };
  const asked = { method: section.method, params };
  const exact = useReport('odds', asked);
  const run = useSimulation(
    method.exactOnly
      ? undefined
      : {
          subject: [refTo(method), params],
          start: (runner, options) => simulate(runner, method, params, options),
        },
    study.value.simulation,
  );
  // An answer that comes in changes no control.
  const settings = useMemo(() => settingsOf(method, section.params), [study.value]);
  const sweeps = {
    method,
    asked,
    section,
    onPick: (picked: Params) => edit({ params: { ...section.params, ...picked } }),
  };

  return (
    <Workbench
      title={fullTitle(method)}
      lede={method.summary}
      asking={exact}
      subject={<SubjectPicker section="odds" />}
      settings={settings}
      answer={
        <>
          <AnswerCard
            asking={exact}
            title="The odds"
            size="major"
            controls={exact.answer && <Estimate exact={exact.answer} totals={run.totals} />}
            menu={<ChartActions chart={chartToExport(exact)} asTable />}
          />
          <DetailCards asking={exact} only="section" />
        </>
      }
    >
      <DetailCards asking={exact} only="chart" />
      <CurveCard {...sweeps} />
      <HeatmapCard {...sweeps} />
      {method.exactOnly ? (
        <Card title="Simulation">
          <p class="note">
            This method is exact only. Its odds come from its program, so there are no dice to throw.
          </p>
        </Card>
      ) : (
        exact.answer && <SimulationCards method={method} exact={exact.answer} run={run} />
      )}
    </Workbench>
  );
}
