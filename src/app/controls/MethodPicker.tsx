import type { VNode } from 'preact';
import { ratingSystem } from '../../analysis/catalogue.ts';
import type { Method, System } from '../../method/index.ts';
import { games, systems } from '../../systems/index.ts';
import { Select, type Option } from './inputs.tsx';

export function pickableSystems(): Option<System>[] {
  return systems.map((system) => [system, system.title, games.includes(system) ? 'Games' : 'Yardsticks']);
}

interface Props {
  /** Default: "Game". */
  readonly label?: string;
  readonly method: Method;
  readonly onChange: (method: Method) => void;
}

export function MethodPicker({ label, method, onChange }: Props): VNode {
  const system = ratingSystem(method);
  return (
    <div class="pair">
      <Select
        label={label ?? 'Game'}
        value={system}
        options={pickableSystems()}
        onChange={({ check }) => onChange(check)}
      />
      {system.methods.length > 1 && (
        <Select
          label={label ? `${label} method` : 'Method'}
          value={method}
          options={system.methods.map((one) => [one, one.title])}
          onChange={onChange}
        />
      )}
    </div>
  );
}
