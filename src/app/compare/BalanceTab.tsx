import type { ComponentChildren, VNode } from 'preact';
import { shortTitle } from '../../catalogue/catalogue.ts';
import { onLadders } from '../../analysis/settings.ts';
import { startingParams } from '../../catalogue/starting-params.ts';
import { spellOut } from '../../method/index.ts';
import { useAnswer } from '../answers.ts';
import { MethodPicker } from '../controls/MethodPicker.tsx';
import { ParameterForm } from '../controls/ParameterForm.tsx';
import { Awaited, Card } from '../cards/Card.tsx';
import { ChartCard } from '../cards/ChartCard.tsx';
import { methodNamed } from '../methods.ts';
import { showOdds } from '../odds/show-odds.ts';
import { Workbench } from '../shell/Workbench.tsx';
import { editor, study } from '../state.ts';

const edit = editor('balance');

export function BalanceTab({ children }: { children: ComponentChildren }): VNode {
  const { balance: section, ladders } = study.value;
  const method = methodNamed(section.method);
  const asking = useAnswer('balance', { ...section, ladders });
  const held = asking.answer?.method === method.id ? asking.answer.params : undefined;
  const along = [method.skill?.parameter, method.difficulty?.parameter].find(
    (name) => name && method.parameters[name]!.type !== 'list',
  );
  const curve = useAnswer(
    'curve',
    held && along ? { method: section.method, params: held, along, byDifficulty: false } : undefined,
  );

  return (
    <Workbench
      title={`Balance report: ${shortTitle(method)}`}
      lede="What a step is worth, and where more skill does nothing, does too much, or does harm."
      subject={
        <>
          {children}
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
            {({ findings, measurements, warnings }) => (
              <>
                {findings.length === 0 && (
                  <p class="verdict good">No dead zones, cliffs or reversals with these values.</p>
                )}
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
      {held && along && <ChartCard chart={curve} height={300} />}
    </Workbench>
  );
}
