import type { VNode } from 'preact';
import type { Fair } from '../../analysis/fair.ts';
import { percent } from '../../analysis/numbers.ts';

export function Ruling({ found: { easier, best, harder, notes, reachable } }: { found: Fair }): VNode {
  const tiles = [
    ['Easier', easier],
    [reachable ? 'Fair' : 'Nearest', best],
    ['Harder', harder],
  ] as const;
  return (
    <div class="controls">
      <dl class="ruling-tiles">
        {tiles.map(([role, one]) => (
          <div key={role} class={one === best ? 'best' : undefined}>
            <dt>{role}</dt>
            <dd>
              {one?.label ?? 'None'} {one && <b>{percent(one)}</b>}
            </dd>
          </div>
        ))}
      </dl>
      {notes.map((note, i) => (
        <p key={note} class={i === 0 && !reachable ? 'problem' : undefined}>
          {note}
        </p>
      ))}
    </div>
  );
}
