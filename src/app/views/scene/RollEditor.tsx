import type { VNode } from 'preact';
import { listOf, matchName, quoted } from '../../../base/index.ts';
import { ladderParameters, rungSetting } from '../../../catalogue/ladders.ts';
import { carriedTo } from '../../../catalogue/starting-params.ts';
import { takesRatings, without, type Method, type Params } from '../../../method/index.ts';
import { displayNames } from '../../../party/party.ts';
import { stepParams } from '../../../questions/scene/templates.ts';
import { usedFor } from '../../../report/report.ts';
import type { SceneStep } from '../../../scene/definition.ts';
import { effectsFor } from '../../../scene/edit.ts';
import { readWithoutDice } from '../../../scene/plan/expressions.ts';
import { wordFor } from '../../../scene/track-words.ts';
import { AddSelect } from '../../controls/AddSelect.tsx';
import { Select, type Choice } from '../../controls/inputs.tsx';
import { ParameterForm } from '../../controls/ParameterForm.tsx';
import { TextField } from '../../controls/TextBox.tsx';
import { NeedPicker } from '../party/NeedPicker.tsx';
import { SkillChoice } from '../party/SkillChoice.tsx';
import { outcomesOf, rollAt } from './step-roll.ts';
import type { StepProps } from './StepEditor.tsx';

/** The parameters that a party's ratings fill in. */
const ratedBy = (method: Method): string[] => [
  ...ladderParameters(method.skill),
  ...Object.values(method.group ?? {}),
];

/** What a roll on no skill starts with in their place. */
function ownRating(method: Method): Params {
  const example = Object.entries(method.example).filter(([name]) => ratedBy(method).includes(name));
  return method.group ? Object.fromEntries(example) : rungSetting(method, 'skill', 'competent');
}

function Values({ scene, system, step, report, onChange }: StepProps): VNode {
  const { method, params, expressions } = rollAt(scene, system, step);
  const tracks = Object.keys(scene.tracks ?? {});
  const hasSkill = step.skill !== undefined;
  const hidden = [
    ...(hasSkill ? ratedBy(method) : []),
    ...Object.keys(expressions),
    ...Object.keys(method.parameters).filter((name) => method.parameters[name]!.spendsLuck && !params[name]),
  ];
  const main = [...ratedBy(method), ...ladderParameters(method.difficulty), method.opponent ?? ''];
  const used = usedFor(report, `step ${scene.steps.indexOf(step)}`, method);
  const set = (values: Params, gesture?: string): void =>
    onChange({ params: { ...params, ...expressions, ...values } }, gesture);
  const form = {
    method,
    params,
    // What the rollers' sheets supply is shown. A value that the roll needs has nothing to fall back on.
    standIns: without(used.params, Object.keys(params)),
    blanks: { names: used.varying, text: 'own' },
    onChange: (changed: Params, name: string) => onChange({ params: { ...changed, ...expressions } }, name),
  };
  const canVary = Object.entries(method.parameters).filter(
    ([name, { type, isRuleOption }]) => type === 'integer' && !isRuleOption && !hidden.includes(name),
  );
  const valueOf = (name: string): number =>
    Number(params[name] ?? used.params[name] ?? method.parameters[name]!.default ?? 0);
  return (
    <>
      <ParameterForm {...form} only={main} except={hidden} />
      {Object.entries(expressions).map(([name, text]) => (
        <TextField
          key={name}
          layout="inline"
          kind="text"
          label={method.parameters[name]!.label}
          text={text}
          onEdit={(typed) => set({ [name]: readWithoutDice(typed, tracks).text }, name)}
          onClear={() => set({ [name]: valueOf(name) })}
        />
      ))}
      <ParameterForm {...form} foldTitle="Other values" except={[...main, ...hidden]} />
      {tracks.length > 0 && canVary.length > 0 && (
        <AddSelect
          label={`Let a value of ${step.name} go by a track`}
          prompt="Let a value go by a track…"
          options={canVary.map(([name, { label }]): Choice<string> => [name, label])}
          onPick={(name) => set({ [name]: `${valueOf(name)} + ${wordFor(tracks[0]!)}` })}
        />
      )}
    </>
  );
}

/** Who rolls at a step, and what. */
export function RollEditor(props: StepProps): VNode {
  const { scene, system, party, step, onChange } = props;
  const { method, params, expressions, refused } = rollAt(scene, system, step);
  const names = displayNames(party);
  const hasSkill = step.skill !== undefined;
  const who = matchName(step.who ?? 'best', [...names, 'best', 'each']) ?? step.who;
  // Members who each roll only pass or fail together.
  const effectsWith = (of: Method, values: Params, rollers: string | undefined): SceneStep['on'] =>
    effectsFor(
      step,
      rollers === 'each' ? [] : outcomesOf(of, values, names.length).map(({ name }) => String(name)),
    );

  const pickMethod = (picked: Method): void => {
    const carried = carriedTo(picked, method, params);
    const values = { ...stepParams(picked), ...(hasSkill ? carried : { ...ownRating(picked), ...carried }) };
    const rollers = picked.group && who === 'each' ? undefined : step.who;
    const kept = Object.entries(expressions).filter(([name]) => picked.parameters[name]?.type === 'integer');
    onChange({
      method: picked === system.check ? undefined : picked.id,
      params: { ...values, ...Object.fromEntries(kept) },
      on: effectsWith(picked, values, rollers),
      who: rollers,
      need: rollers === undefined ? undefined : step.need,
    });
  };
  const pickWho = (picked: string | undefined): void =>
    onChange({
      who: picked === 'best' ? undefined : picked,
      need: undefined,
      on: effectsWith(method, params, picked),
    });
  const pickSkill = (skill: string): void => {
    const others = without({ ...params, ...expressions }, ratedBy(method));
    if (skill) onChange(hasSkill ? { skill } : { skill, params: others });
    else onChange({ skill: undefined, params: { ...others, ...ownRating(method) } });
  };
  return (
    <>
      <SkillChoice
        sheet={system.sheet}
        party={party}
        value={step.skill ?? ''}
        none="None: a foe’s roll, or a set one"
        onChange={pickSkill}
      />
      <Select
        layout="inline"
        label="Who rolls"
        value={who}
        options={[
          ...([...names, 'best', 'each'].includes(who!) ? [] : [[who, `${who} (not in the party)`] as const]),
          ['best', hasSkill ? 'The best at it' : 'No member, so no luck'],
          ...(method.group
            ? []
            : [['each', hasSkill ? 'Each in turn' : 'Each in turn, with no luck'] as const]),
          ...names.map((name): Choice<string> => [name, name, 'One member']),
        ]}
        onChange={pickWho}
      />
      {who === 'each' && (
        <NeedPicker
          members={names.length}
          value={step.need ?? 'all'}
          onChange={(need) => onChange({ need })}
        />
      )}
      {system.methods.length > 1 && (
        <Select
          layout="inline"
          label="Roll"
          value={method}
          options={system.methods
            .filter((one) => takesRatings(one) || !hasSkill || one === method)
            .map((one) => [one, one.title])}
          onChange={pickMethod}
        />
      )}
      {refused.length > 0 && (
        <p class="note warning">
          This roll does not take{' '}
          {listOf(
            refused.map((name) => quoted(`${name} ${String(step.params![name])}`)),
            'or',
          )}
          .{' '}
          <button class="link" onClick={() => onChange({ params: { ...params, ...expressions } })}>
            Leave that out
          </button>
        </p>
      )}
      <Values {...props} />
    </>
  );
}
