import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { readValue, usualRange, valueLabel, type IntegerParameter } from '../../method/index.ts';
import { ClearButton, type Clearable } from './inputs.tsx';
import { TextBox } from './TextBox.tsx';

interface Props extends Clearable {
  readonly parameter: IntegerParameter;
  readonly value: number | undefined;
  /** What stands in while the value is left out. */
  readonly derived?: number | undefined;
  readonly onChange: (value: number | undefined) => void;
  readonly children?: ComponentChildren;
}

export function NumberBox({ parameter, value, derived, onChange, id }: Props & { id?: string }): VNode {
  const { label, min, max, unset } = parameter;
  return (
    <TextBox
      id={id}
      label={label}
      kind={min < 0 ? 'number' : 'unsigned'}
      text={value === undefined ? '' : valueLabel(parameter, value)}
      placeholder={derived === undefined ? unset : String(derived)}
      onEdit={(text) =>
        onChange(unset && !text.trim() ? undefined : Number(readValue(label, parameter, text)))
      }
      onStep={(by) => onChange(Math.max(min, Math.min(max, (value ?? derived ?? min) + by)))}
    />
  );
}

/** A slider over the usual values, and a box that takes any legal one. */
export function NumberControl(props: Props): VNode {
  const { parameter, value, derived, onChange, children } = props;
  const onClear =
    props.onClear ?? (parameter.unset && value !== undefined ? () => onChange(undefined) : undefined);
  const id = useId();
  const [usualLow, usualHigh] = usualRange(parameter);
  const shown = value ?? derived ?? parameter.default ?? usualHigh;
  // The ends must not move under a thumb that is being dragged.
  const [held, setHeld] = useState<[number, number]>();
  const release = (): void => setHeld(undefined);
  const [low, high] = held ?? [
    shown < usualLow ? parameter.min : usualLow,
    shown > usualHigh ? parameter.max : usualHigh,
  ];
  return (
    <div class={value === undefined ? 'field slider unset' : 'field slider'} title={parameter.help}>
      <label for={id}>{parameter.label}</label>
      {children}
      <ClearButton label={parameter.label} onClear={onClear} />
      <NumberBox {...props} id={id} />
      <input
        type="range"
        aria-label={parameter.label}
        min={low}
        max={high}
        value={shown}
        onPointerDown={() => setHeld([low, high])}
        onPointerCancel={release}
        onPointerUp={release}
        onBlur={release}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
