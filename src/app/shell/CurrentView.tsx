// Each question's view is the `View` in the folder of its name.
import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { questionIn } from '../../study/views.ts';
import { Problem } from '../cards/Card.tsx';
import { study } from '../state.ts';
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

export function CurrentView(): VNode {
  const [error, retry] = useErrorBoundary() as [Error | undefined, () => void];
  useEffect(() => study.subscribe(retry), []);
  const View = VIEWS[`../views/${questionIn(study.value).name}/View.tsx`]!;
  return error ? <Problem error={error} /> : <View />;
}
