import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** Lets a large table scroll, by keyboard too, and says so while there is more to see. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [hasMoreColumns, setHasMoreColumns] = useState(false);
  const [hasMoreRows, setHasMoreRows] = useState(false);
  const look = (): void => {
    // An observer can call after its element has gone.
    if (!box.current) return;
    const { scrollWidth, scrollLeft, clientWidth, scrollHeight, scrollTop, clientHeight } = box.current;
    setHasMoreColumns(scrollWidth - scrollLeft > clientWidth + 2);
    setHasMoreRows(scrollHeight - scrollTop > clientHeight + 2);
  };
  useEffect(() => {
    const watcher = new ResizeObserver(look);
    for (const part of box.current ? [box.current, ...box.current.children] : []) watcher.observe(part);
    return () => watcher.disconnect();
  }, []);
  return (
    <>
      <div
        ref={box}
        class={hasMoreColumns ? 'scroller has-more' : 'scroller'}
        role="group"
        aria-label={label}
        tabIndex={0}
        onScroll={look}
        // A browser leaves a box where it is if any of it is in sight.
        onFocusIn={({ target }) =>
          (target as Element)
            .closest('td:has(input)')
            ?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
        }
      >
        {children}
      </div>
      {(hasMoreColumns || hasMoreRows) && (
        <p class="note more-to-see" aria-hidden="true">
          {[hasMoreRows && 'More rows ↓', hasMoreColumns && 'More columns →'].filter(Boolean).join(' · ')}
        </p>
      )}
    </>
  );
}
