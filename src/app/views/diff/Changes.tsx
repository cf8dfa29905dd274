import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Diff } from '../../../questions/diff/answer.ts';
import { NOTHING_MOVES } from '../../../questions/diff/charts.ts';
import { findingLines, methodTitle, SAME_SHAPE, toldAtFirst } from '../../../questions/diff/report.ts';
import { formatNumber } from '../../../report/numbers.ts';
import { editor } from '../../state.ts';

const edit = editor('diff');

function chart(method: string, outcome: string): void {
  edit({ method, outcome });
  document.querySelector('.cards.more')?.scrollIntoView({ block: 'start' });
}

/** The changes in words, biggest first, and the cliffs and reversals that come or go. */
export function Changes({ diff }: { diff: Diff }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const [{ changes }, told, findings] = [diff, toldAtFirst(diff), findingLines(diff)];
  return (
    <>
      {changes.length === 0 && <p class="empty">{NOTHING_MOVES}</p>}
      <ul class="findings changes">
        {(showsAll ? changes : told).map(({ method, outcome, change, message }) => (
          <li key={`${method} ${outcome}`}>
            <strong>{formatNumber(change, {}, 'gap')}</strong>
            <span>
              {message}{' '}
              <button class="link" onClick={() => chart(method, String(outcome))}>
                {methodTitle(diff, method)}
              </button>
            </span>
          </li>
        ))}
      </ul>
      {changes.length > told.length && (
        <p>
          <button class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show only the biggest' : `Show all ${changes.length} outcomes that move`}
          </button>
        </p>
      )}
      <ul class="findings shapes">
        {findings.map(({ tag, finding, text }) => (
          <li key={tag + text}>
            <span class={`source ${finding.kind}`}>{tag}</span>
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {findings.length === 0 && <p class="note">{SAME_SHAPE}</p>}
    </>
  );
}
