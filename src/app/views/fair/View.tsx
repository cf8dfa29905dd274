import type { VNode } from 'preact';
import { counted, listOf, spellOut } from '../../../base/index.ts';
import { ladderParameters } from '../../../catalogue/ladders.ts';
import { takesRatings, type Params } from '../../../method/index.ts';
import { displayNames } from '../../../party/party.ts';
import { requestIn } from '../../../questions/declare/request.ts';
import { SAMPLE_ID, type SavedParty } from '../../../questions/declare/work.ts';
import { fair, fairSetup, fairStandIns, parametersToSet } from '../../../questions/fair/question.ts';
import { usedFor } from '../../../report/report.ts';
import { withRollers } from '../../../study/subjects.ts';
import { useReport } from '../../answers.ts';
import { AnswerCard, DetailCards } from '../../blocks/ReportCards.tsx';
import { Segments, Select, type Choice } from '../../controls/inputs.tsx';
import { SubjectPicker } from '../../controls/MethodPicker.tsx';
import { OptionsForm } from '../../controls/OptionsForm.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { methodNamed } from '../../methods.ts';
import { Workbench } from '../../shell/Workbench.tsx';
import { change, editor, goTo, study } from '../../state.ts';
import { NeedPicker } from '../party/NeedPicker.tsx';
import { SkillChoice } from '../party/SkillChoice.tsx';

const edit = editor('difficulty');
/** A step that suits one value, as 5 does a target number, need not suit another. */
const setBy = (by: string | undefined): void => edit({ by, step: 1 });
const MAX_NAMED = 6;

function whoFor(party: SavedParty, leftOut: readonly string[] = []): string | undefined {
  const names = displayNames(party).filter((name) => !leftOut.includes(name));
  if (names.length === 0) return undefined;
  if (party.id === SAMPLE_ID) return 'For the sample party';
  return `For ${names.length > MAX_NAMED ? counted(names.length, 'character') : listOf(names)}`;
}

export function View(): VNode {
  const section = study.value.difficulty;
  const method = methodNamed(section.method);
  const asked = requestIn(fair, study.value);
  const { party, skill, by: chosen, fromParty, unset } = fairSetup(study.value);
  const skillNames = ladderParameters(method.skill);
  const lacksRatings = party !== undefined && skill === undefined;
  const lacksParameter = chosen === undefined && parametersToSet(method).length === 0;
  const asking = useReport('fair', lacksRatings || lacksParameter ? undefined : asked);
  const isStepped = 'step' in asked && !lacksParameter;

  // A value that the members' sheets supply shows as theirs, until it is set for everyone.
  const fromMembers = usedFor(party && asking.answer, 'party', method);

  const form = {
    method,
    params: section.params,
    standIns: { ...fromMembers.params, ...fairStandIns(method) },
    blanks: { names: fromMembers.varying, text: 'own' },
    onChange: (params: Params, name: string) => edit({ params }, name),
  };
  const settable = Object.entries(method.parameters).flatMap(
    ([name, { label, type, advanced }]): Choice<string | undefined>[] =>
      type === 'list' || advanced || fromParty.includes(name) || String(parametersToSet(method)) === name
        ? []
        : [[name, label]],
  );
  const usualLabel =
    spellOut(
      parametersToSet(method)
        .map((name) => method.parameters[name]!.label)
        .join(' and '),
    ) || 'Choose one…';

  return (
    <Workbench
      title="Pick a fair difficulty"
      lede="Say who rolls, and how likely it should be."
      asking={asking}
      subject={
        <>
          <SubjectPicker section="difficulty" />
          {takesRatings(method) && (
            <Segments
              label="Who rolls"
              value={section.forParty}
              options={[
                [false, method.group ? 'Typed ratings' : 'One character'],
                [true, 'The party'],
              ]}
              onChange={(forParty) => change(withRollers(study.value, forParty))}
            />
          )}
          {party ? (
            <>
              <SkillChoice
                sheet={method.system.sheet}
                party={party}
                value={skill ?? ''}
                onChange={(name) => edit({ skill: name })}
              />
              {!method.group && (
                <NeedPicker
                  members={party.characters.length}
                  hasAverage
                  value={section.need}
                  onChange={(need) => edit({ need })}
                />
              )}
              <button class="link" onClick={() => goTo('party')}>
                Edit the party
              </button>
            </>
          ) : (
            <ParameterForm {...form} only={skillNames} except={unset} />
          )}
          <OptionsForm question={fair} only={['target']} />
        </>
      }
      settings={
        <>
          <Select
            layout="inline"
            label="Set the"
            value={chosen}
            options={[[undefined, usualLabel], ...settable]}
            onChange={setBy}
            onClear={chosen === undefined ? undefined : () => setBy(undefined)}
          />
          {isStepped && (
            <Select
              layout="inline"
              label="In steps of"
              value={section.step}
              options={[...new Set([1, 2, 5, 10, section.step])].map((step) => [step, String(step)])}
              onChange={(step) => edit({ step })}
              onClear={section.step === 1 ? undefined : () => edit({ step: 1 })}
            />
          )}
          <ParameterForm {...form} except={[...unset, ...skillNames]} />
        </>
      }
      answer={
        <AnswerCard
          asking={asking}
          title="The fair setting"
          subtitle={party && whoFor(party, asking.answer?.leftOut)}
        >
          {lacksParameter && (
            <div class="toolbar">
              <p>
                This roll has no difficulty of its own.{' '}
                {settable.length > 0 ? 'Choose what to set instead:' : 'It has nothing else to set, either.'}
              </p>
              {settable.map(([by, label]) => (
                <button key={by} onClick={() => setBy(by)}>
                  {label}
                </button>
              ))}
            </div>
          )}
          {lacksRatings && (
            <p class="empty">This party has no ratings yet. Choose “Edit the party” to add some.</p>
          )}
        </AnswerCard>
      }
    >
      <DetailCards asking={asking} />
    </Workbench>
  );
}
