import type { VNode } from 'preact';
import { shortTitle } from '../../../catalogue/catalogue.ts';
import { rungSetting, onLadders, ladderParameters } from '../../../catalogue/ladders.ts';
import { startingParams } from '../../../catalogue/starting-params.ts';
import { applySetting, without, type Method, type Params, type LadderKind } from '../../../method/index.ts';
import { convert } from '../../../questions/convert/question.ts';
import { requestIn } from '../../../questions/declare/request.ts';
import { useReport } from '../../answers.ts';
import { Fold, Segments } from '../../controls/inputs.tsx';
import { MethodPicker } from '../../controls/MethodPicker.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { Awaited, Card } from '../../cards/Card.tsx';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { methodNamed } from '../../methods.ts';
import { Tabs } from '../../shell/Tabs.tsx';
import { Workbench } from '../../shell/Workbench.tsx';
import { editor, study } from '../../state.ts';
import { Ladders } from '../../controls/Ladders.tsx';

const edit = editor('convert');

function paramsToConvert(method: Method, kind: LadderKind): Params {
  const wanted = method[kind] ? kind : 'skill';
  const start = startingParams(method, onLadders(method));
  return wanted === 'skill'
    ? applySetting(start, rungSetting(method, 'skill', 'proficient'))
    : { ...without(start, ladderParameters(method.skill)), ...rungSetting(method, 'difficulty', 'hard') };
}

export function View(): VNode {
  const section = study.value.convert;
  const { params, toParams } = section;
  const [from, to] = [methodNamed(section.method), methodNamed(section.to)];
  const kind: LadderKind = ladderParameters(from.skill).some((name) => name in params)
    ? 'skill'
    : 'difficulty';
  const asking = useReport('convert', requestIn(convert, study.value));
  const editParams = (changed: Params, name: string): void => edit({ params: changed }, name);

  return (
    <Workbench
      title="Convert between games"
      lede="The rating in another game that plays most like this one, from the easiest task to the hardest."
      subject={
        <>
          <Tabs />
          <MethodPicker
            label="From"
            method={from}
            onChange={(method) => edit({ method: method.id, params: paramsToConvert(method, kind) })}
          />
          {from.skill && from.difficulty && (
            <Segments
              label="Convert"
              value={kind}
              options={[
                ['skill', 'A skill'],
                ['difficulty', 'A difficulty'],
              ]}
              onChange={(chosen) => edit({ params: paramsToConvert(from, chosen) })}
            />
          )}
          <ParameterForm
            method={from}
            params={params}
            only={ladderParameters(from[kind])}
            onChange={editParams}
          />
          <MethodPicker
            label="To"
            method={to}
            onChange={(method) =>
              edit({ to: method.id, toParams: startingParams(method, onLadders(method)) })
            }
          />
        </>
      }
      settings={
        <>
          <Fold title={`Other values in ${shortTitle(from)}`}>
            <ParameterForm method={from} params={params} except={onLadders(from)} onChange={editParams} />
          </Fold>
          <Fold title={`Other values in ${shortTitle(to)}`}>
            <ParameterForm
              method={to}
              params={toParams}
              except={onLadders(to)}
              onChange={(changed, name) => edit({ toParams: changed }, name)}
            />
          </Fold>
        </>
      }
      answer={
        <Card title="The best match">
          <Awaited asking={asking}>
            {({ conversion: { best, good, message, runnersUp, notes } }) => (
              <div class="controls">
                <p class="headline">
                  <output>{best.label}</output>
                </p>
                <p class={good ? undefined : 'problem'}>{message}</p>
                <p class="note">
                  {runnersUp.length > 0 &&
                    `Next best: ${runnersUp.map(({ label, error }) => `${label} (${(100 * error).toFixed(1)} points off)`).join(', ')}. `}
                  {notes.join(' ')}
                </p>
              </div>
            )}
          </Awaited>
        </Card>
      }
    >
      {asking.answer && <ChartCard chart={asking} height={320} />}
      <Ladders methods={[from, to]} />
    </Workbench>
  );
}
