import type { VNode } from 'preact';
import { withDefaults, type Method, type Params } from '../../../method/index.ts';
import { Select, Toggle } from '../../controls/inputs.tsx';

interface Props {
  readonly method: Method;
  readonly params: Params;
  /** As `--outcomes` takes it. */
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

export function OutcomePicker({ method, params, value, onChange }: Props): VNode {
  const outcomes = method.outcomes(withDefaults(method, params));
  const names = outcomes.map(({ name }) => String(name));
  const mode: 'success' | 'each' | 'total' = !value ? 'success' : value.includes('+') ? 'total' : 'each';
  const chosen = value === 'all' ? names : (value?.split(/[+,]/).filter(Boolean) ?? []);
  const write = (how: typeof mode, picked: readonly string[]): void => {
    if (how === 'success' || picked.length === 0) onChange(undefined);
    // A total of one outcome keeps its plus sign, so that it is still a total when the next is ticked.
    else if (how === 'total') onChange(picked.length === 1 ? `${picked[0]}+` : picked.join('+'));
    else onChange(picked.length === names.length ? 'all' : picked.join(','));
  };
  return (
    <>
      <Select
        layout="inline"
        label="Cells hold"
        value={mode}
        options={[
          ['success', 'Any success'],
          ['each', 'Each outcome'],
          ['total', 'A total'],
        ]}
        onChange={(how) => write(how, how === 'each' ? names : names.slice(0, 1))}
      />
      {mode !== 'success' && (
        <div class="toolbar">
          {outcomes.map(({ label }, i) => (
            <Toggle
              key={label}
              label={label}
              value={chosen.includes(names[i]!)}
              onChange={(on) =>
                write(
                  mode,
                  names.filter((name) => (name === names[i] ? on : chosen.includes(name))),
                )
              }
            />
          ))}
        </div>
      )}
    </>
  );
}
