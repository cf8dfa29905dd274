import type { ComponentType, VNode } from 'preact';
import { lazy, Suspense } from 'preact/compat';
import { notify } from '../notices.ts';

function reportMissing(): () => null {
  notify('A part of the page could not be loaded.', { label: 'Reload', act: () => location.reload() });
  return () => null;
}

/** A component whose code is fetched when it is first shown, to keep the first chart quick. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Lazy = lazy(async () => ({ default: await load().catch(reportMissing) })) as ComponentType<Props>;
  return (props: Props): VNode => (
    <Suspense fallback={null}>
      <Lazy {...props} />
    </Suspense>
  );
}
