import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Asking } from '../answers.ts';

/** Work that is quicker than this shows no sign of waiting. */
const PATIENCE_MILLISECONDS = 400;

interface CardProps {
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly actions?: ComponentChildren;
  /** Its share of a wide screen's row. Default: all of it. */
  readonly size?: 'half' | 'major' | 'minor' | undefined;
  readonly children: ComponentChildren;
}

export function Card({ title, subtitle, actions, size, children }: CardProps): VNode {
  return (
    <section class={`card ${size ?? ''}`}>
      <div class="card-head">
        <div>
          <h2>{title}</h2>
          {subtitle && <p class="subtitle">{subtitle}</p>}
        </div>
        {actions && <div class="actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Problem({ error }: { error: Error }): VNode {
  return (
    <p class="problem" role="alert">
      {error.message}
    </p>
  );
}

/** Shows an answer, its error, or the wait for it. */
export function Awaited<T>({
  asking,
  children,
}: {
  asking: Asking<T>;
  children: (answer: T) => ComponentChildren;
}): VNode {
  const { answer, error, pending, progress, stop } = asking;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!pending) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [pending]);

  return (
    <div class={pending && slow ? 'awaited slow' : 'awaited'} aria-busy={pending}>
      {pending && slow && (
        <div class="waiting">
          <progress aria-label="Working it out" {...(progress !== undefined && { value: progress })} />
          <button onClick={stop}>Stop</button>
        </div>
      )}
      <div class="outcome">
        {error ? <Problem error={error} /> : answer !== undefined && children(answer)}
      </div>
    </div>
  );
}

export function Swatch({ colour }: { colour: string | undefined }): VNode {
  return <span class="swatch" style={{ background: colour }} />;
}

/** Lets a wide table scroll, by keyboard too, and says so while there is more to see. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  // An effect can run after its element has gone.
  const look = (): void =>
    setHasMore(
      box.current !== null && box.current.scrollWidth - box.current.scrollLeft > box.current.clientWidth + 2,
    );
  useEffect(() => {
    const watcher = new ResizeObserver(look);
    for (const part of box.current ? [box.current, ...box.current.children] : []) watcher.observe(part);
    return () => watcher.disconnect();
  }, []);
  return (
    <>
      <div
        ref={box}
        class={hasMore ? 'scroller has-more' : 'scroller'}
        role="group"
        aria-label={label}
        tabIndex={0}
        onScroll={look}
      >
        {children}
      </div>
      {hasMore && (
        <p class="more-columns" aria-hidden="true">
          More columns →
        </p>
      )}
    </>
  );
}
