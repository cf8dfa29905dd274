import type { VNode } from 'preact';
import { readStudy, STUDY_VERSION, type Study } from '../../analysis/study.ts';
import { change } from '../state.ts';
import { EXAMPLES, NOTEBOOKS, type Example } from './examples.ts';

function open({ parts }: Example): void {
  const whole = readStudy({ version: STUDY_VERSION, ...parts });
  change(Object.fromEntries(Object.keys(parts).map((name) => [name, whole[name as keyof Study]])));
  scrollTo(0, 0);
}

export function Gallery({ onOpen }: { onOpen?: () => void }): VNode {
  return (
    <>
      <div class="gallery">
        {EXAMPLES.map((example) => (
          <button
            key={example.question}
            onClick={() => {
              open(example);
              onOpen?.();
            }}
          >
            <small>{example.audience}</small>
            {example.question}
          </button>
        ))}
      </div>
      <h3>Notebooks: short, live answers</h3>
      <ul class="notebooks">
        {Object.entries(NOTEBOOKS).map(([name, title]) => (
          <li key={name}>
            <a href={`./notebooks/${name}.html`}>{title}</a>
          </li>
        ))}
      </ul>
    </>
  );
}
