import type { VNode } from 'preact';
import type { Fair } from '../../../questions/fair/search.ts';
import { percent } from '../../../report/numbers.ts';

export function Ruling({
  found: { easier, best, harder, notes, reachable, close },
  digits,
}: {
  found: Fair;
  digits: number | undefined;
}): VNode {
  const tiles = [
    ['Easier', easier],
    [close ? 'Fair' : 'Nearest', best],
    ['Harder', harder],
  ] as const;
  return (
    <div class="controls">
      <dl class="ruling-tiles">
        {tiles.map(([role, one]) => (
          <div key={role} class={one === best ? 'best' : undefined}>
            <dt>{role}</dt>
            <dd>
              {one?.label ?? 'None'} {one && <b>{percent(one, {}, digits)}</b>}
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
