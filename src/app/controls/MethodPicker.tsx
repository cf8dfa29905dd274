import type { VNode } from 'preact';
import { systemOf } from '../../analysis/catalogue.ts';
import type { Method } from '../../method/index.ts';
import { games, systems } from '../../systems/index.ts';
import { Select } from './inputs.tsx';

export function MethodPicker({
  method,
  onChange,
}: {
  method: Method;
  onChange: (method: Method) => void;
}): VNode {
  const system = systemOf(method)!;
  return (
    <div class="pair">
      <Select
        label="Game"
        value={system}
        options={systems.map((one) => [one, one.title, games.includes(one) ? 'Games' : 'Yardsticks'])}
        onChange={({ check }) => onChange(check)}
      />
      <Select
        label="Method"
        value={method}
        options={system.methods.map((one) => [one, one.title])}
        onChange={onChange}
      />
    </div>
  );
}
