import type { VNode } from 'preact';
import { shortTitle } from '../../../catalogue/catalogue.ts';
import { rungSetting, onLadders, ladderParameters } from '../../../catalogue/ladders.ts';
import { startingParams } from '../../../catalogue/starting-params.ts';
import { applySetting, without, type Method, type Params, type LadderKind } from '../../../method/index.ts';
import { convert } from '../../../questions/convert/question.ts';
import { requestIn } from '../../../questions/declare/request.ts';
import { useReport } from '../../answers.ts';
import { carryOver } from '../../carry-over.ts';
import { Fold, Segments } from '../../controls/inputs.tsx';
import { MethodPicker } from '../../controls/MethodPicker.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { Awaited, Card } from '../../cards/Card.tsx';
import { ChartCard } from '../../cards/ChartCard.tsx';
import { methodNamed } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { editor, study } from '../../state.ts';
import { Ladders } from '../../controls/Ladders.tsx';

const edit = editor('convert');

/** A contest's opponent is left to the conversion, which says what it took. */
const heldAtStart = (method: Method): Params =>
  without(startingParams(method, onLadders(method)), [method.opponent ?? '']);

function paramsToConvert(method: Method, kind: LadderKind): Params {
  const wanted = method[kind] ? kind : 'skill';
  const start = heldAtStart(method);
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
  const used = asking.answer?.conversion;
  // A form shows the values that were used, and keeps only those that the user sets.
  const [shown, toShown] = [
    { ...(used?.from === from.id && used.params), ...params },
    { ...(used?.to === to.id && used.toParams), ...toParams },
  ];
  const editParams = (changed: Params, name: string): void =>
    edit({ params: { ...params, [name]: changed[name] } }, name);
  const editToParams = (changed: Params, name: string): void =>
    edit({ toParams: { ...toParams, [name]: changed[name] } }, name);
  const pickFrom = (picked: Method): void => {
    const carried = without(
      carryOver('convert', from, params, picked),
      ladderParameters(picked[kind === 'skill' || !picked.difficulty ? 'difficulty' : 'skill']),
    );
    edit({ method: picked.id, params: { ...paramsToConvert(picked, kind), ...carried } });
  };
  const pickTo = (picked: Method): void =>
    edit({
      to: picked.id,
      toParams: { ...heldAtStart(picked), ...carryOver('convert to', to, toParams, picked) },
    });
  const [opponent = '', toOpponent = ''] = [from.opponent, to.opponent];

  return (
    <Workbench
      title="Convert between games"
      lede="The rating in another game that plays most like this one, from the easiest task to the hardest."
      subject={
        <>
          <MethodPicker label="From" method={from} onChange={pickFrom} />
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
            params={shown}
            only={[...ladderParameters(from[kind]), opponent]}
            onChange={editParams}
          />
          <MethodPicker label="To" method={to} onChange={pickTo} />
          <ParameterForm method={to} params={toShown} only={[toOpponent]} onChange={editToParams} />
        </>
      }
      settings={
        <>
          <Fold title={`Other values in ${shortTitle(from)}`}>
            <ParameterForm
              method={from}
              params={shown}
              except={[...onLadders(from), opponent]}
              onChange={editParams}
            />
          </Fold>
          <Fold title={`Other values in ${shortTitle(to)}`}>
            <ParameterForm
              method={to}
              params={toShown}
              except={[...onLadders(to), toOpponent]}
              onChange={editToParams}
            />
          </Fold>
        </>
      }
      answer={
        <Card title="The best match">
          <Awaited asking={asking}>
            {({ held, conversion: { best, good, message, runnersUp, notes } }) => (
              <div class="controls">
                <div class="headline">
                  <p>
                    <output>{best.label}</output>
                    {held && <span>with {held}</span>}
                  </p>
                </div>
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
