// Each question's view is the `View` in the folder of its name. Without one, it is made from the declaration.
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { View } from '../../questions/declare/question.ts';
import { withGame } from '../../study/in-force.ts';
import { lackIn, questionIn } from '../../study/views.ts';
import { Problem } from '../cards/Card.tsx';
import { gameChoices } from '../methods.ts';
import { change, study } from '../state.ts';
import { onDemand } from './on-demand.tsx';

// The one that it opens on comes with the page.
const atOnce = import.meta.glob<ComponentType>('../views/dice/View.tsx', {
  import: 'View',
  eager: true,
});
const later = import.meta.glob<ComponentType>(['../views/*/View.tsx', '!../views/dice/*'], {
  import: 'View',
});
const VIEWS = {
  ...Object.fromEntries(Object.entries(later).map(([path, load]) => [path, onDemand(load)])),
  ...atOnce,
};

const QuestionView = onDemand(async () => (await import('./QuestionView.tsx')).QuestionView);

const MyWork = onDemand(async () => (await import('../my-work/MyWork.tsx')).MyWork);

function OtherGames({ view, lack }: { view: View; lack: string }): VNode {
  return (
    <div class="stack start">
      <h1>{view.label}</h1>
      <section class="card">
        <p>{lack} This view can show these games:</p>
        <div class="toolbar">
          {gameChoices((system) => !view.lacks!(system)).map(([id, title]) => (
            <button key={id} onClick={() => change(withGame(study.value, id))}>
              {title}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}

export function CurrentView(): VNode {
  const [error, retry] = useErrorBoundary() as [Error | undefined, () => void];
  useEffect(() => study.subscribe(retry), []);
  if (error) return <Problem error={error} />;
  const question = questionIn(study.value);
  if (!question) return <MyWork />;
  const lack = lackIn(study.value);
  if (lack) return <OtherGames view={question.view} lack={lack} />;
  const Custom = VIEWS[`../views/${question.name}/View.tsx`];
  return Custom ? <Custom /> : <QuestionView key={question.name} question={question} />;
}
