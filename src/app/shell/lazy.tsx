import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { notify } from '../notices.ts';

/** A component whose code is fetched when it is first shown, to keep the first chart quick. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props): VNode | null => {
    const [, setReady] = useState(false);
    useEffect(() => {
      load().then(
        (component) => setReady(Boolean((Loaded = component))),
        () =>
          notify('A part of the page could not be loaded.', {
            label: 'Reload',
            act: () => location.reload(),
          }),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
