import type { VNode } from 'preact';
import { shortTitle } from '../../../catalogue/catalogue.ts';
import { onLadders } from '../../../catalogue/ladders.ts';
import { startingParams } from '../../../catalogue/starting-params.ts';
import { spellOut } from '../../../method/index.ts';
import { balance } from '../../../questions/balance/question.ts';
import { requestIn } from '../../../questions/declare/request.ts';
import { useReport } from '../../answers.ts';
import { MethodPicker } from '../../controls/MethodPicker.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { Awaited, Card } from '../../cards/Card.tsx';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { methodNamed } from '../../methods.ts';
import { showOdds } from '../odds/show-odds.ts';
import { Tabs } from '../../shell/Tabs.tsx';
import { Workbench } from '../../shell/Workbench.tsx';
import { editor, study } from '../../state.ts';

const edit = editor('balance');

export function View(): VNode {
  const section = study.value.balance;
  const method = methodNamed(section.method);
  const asking = useReport('balance', requestIn(balance, study.value));
  const held = asking.answer?.balance.method === method.id ? asking.answer.balance.params : undefined;

  return (
    <Workbench
      title={`Balance report: ${shortTitle(method)}`}
      lede="What a step is worth, and where more skill does nothing, does too much, or does harm."
      subject={
        <>
          <Tabs />
          <MethodPicker
            method={method}
            onChange={(picked) =>
              edit({
                method: picked.id,
                params: startingParams(picked, [...onLadders(picked), picked.opponent]),
              })
            }
          />
        </>
      }
      settings={
        <ParameterForm
          method={method}
          params={{ ...held, ...section.params }}
          onChange={(changed, name) => edit({ params: { ...section.params, [name]: changed[name] } }, name)}
        />
      }
      answer={
        <Card title="Findings">
          <Awaited asking={asking}>
            {({ allClear, balance: { findings, measurements, warnings } }) => (
              <>
                {allClear && <p class="verdict good">{allClear}</p>}
                <ul class="findings">
                  {findings.map(({ kind, message, chart }) => (
                    <li key={message}>
                      <span class={`source ${kind}`}>{spellOut(kind)}</span>
                      <span>
                        {message}{' '}
                        <button
                          class="link"
                          onClick={() => showOdds(section.method, chart.params, chart.along)}
                        >
                          See its chart
                        </button>
                      </span>
                    </li>
                  ))}
                </ul>
                <dl class="measurements">
                  {Object.values(measurements).map(({ label, text, detail }) => (
                    <div key={label}>
                      <dt>{label}</dt>
                      <dd>
                        {text}
                        <small>{detail}</small>
                      </dd>
                    </div>
                  ))}
                </dl>
                {warnings.map((warning) => (
                  <p key={warning} class="note">
                    {warning}
                  </p>
                ))}
              </>
            )}
          </Awaited>
        </Card>
      }
    >
      {asking.answer?.charts[0] && <ChartCard chart={asking} height={300} />}
    </Workbench>
  );
}
