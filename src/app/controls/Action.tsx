import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const THANKS_MILLISECONDS = 2000;

interface Props {
  readonly label: string;
  /** What the button says for a moment afterwards: "Copied". */
  readonly done?: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly act: () => unknown;
}

/** A button whose work may take time or fail, and which says which. */
export function Action({ label, done = label, primary, disabled, act }: Props): VNode {
  const [result, setResult] = useState<'done' | Error>();
  useEffect(() => {
    const timer = result === 'done' ? setTimeout(() => setResult(undefined), THANKS_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [result]);
  const run = async (): Promise<void> => {
    try {
      await act();
      setResult('done');
    } catch (error) {
      setResult(error as Error);
    }
  };
  return (
    <>
      <button
        class={primary ? 'primary' : undefined}
        disabled={disabled}
        aria-live="polite"
        onClick={() => void run()}
      >
        {result === 'done' ? done : label}
      </button>
      {result instanceof Error && (
        <p class="complaint" role="alert">
          {result.message}
        </p>
      )}
    </>
  );
}
