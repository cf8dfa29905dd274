import type { VNode } from 'preact';
import { Fold } from './inputs.tsx';

export type Entry = readonly [written: string, meaning: string];

export function HowToWrite({ entries }: { entries: readonly Entry[] }): VNode {
  return (
    <Fold title="How to write it">
      <dl class="reference">
        {entries.map(([written, meaning]) => (
          <div key={written}>
            <dt>
              <code>{written}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
