import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChunkRunner } from '../../../analysis/chunks.ts';
import type { Odds } from '../../../analysis/odds.ts';
import type { SimulateOptions, Simulation } from '../../../analysis/simulate.ts';
import type { Study } from '../../../study/study.ts';
import { createPool } from '../../../worker-clients/pool.ts';
import { notify } from '../../notices.ts';

const pool = createPool();

/** Short runs start by themselves, once the controls have been still this long. */
const SETTLE_MILLISECONDS = 250;
const MAX_UNASKED_TRIALS = 1e7;
const REDRAW_MILLISECONDS = 100;
/** The trace keeps a point whenever the trials have grown by this much, so it stays short however long the run. */
const TRACE_GROWTH = 1.06;

interface Simulated {
  /** Plain data that says what is thrown. A run is dropped when this changes. */
  readonly subject: object;
  readonly start: (runner: ChunkRunner, options: SimulateOptions) => Promise<Simulation>;
  /** Default false: a short run starts by itself. */
  readonly waitsToBeAsked?: boolean;
}

interface SimulationState {
  readonly running: boolean;
  readonly totals?: Simulation;
  readonly trace: readonly Simulation[];
  readonly error?: Error;
}

export interface SimulationControl extends SimulationState {
  readonly start: () => void;
  readonly stop: () => void;
}

const IDLE: SimulationState = { running: false, trace: [] };

/** Whether these totals are for this very roll, and not for one that the controls have since left. */
export function isRunOf(exact: Odds, totals: Simulation | undefined): totals is Simulation {
  return (
    Boolean(totals?.trials) &&
    JSON.stringify([totals!.method, totals!.params]) === JSON.stringify([exact.method, exact.params])
  );
}

export function useSimulation(
  asked: Simulated | undefined,
  { trials, precision, seed }: Study['simulation'],
): SimulationControl {
  const [progress, setProgress] = useState(IDLE);
  const current = useRef<AbortController>(undefined);

  async function run(): Promise<void> {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    const show = (latest: SimulationState): void => {
      if (current.current === controller) setProgress(latest);
    };
    const trace: Simulation[] = [];
    let drawn = 0;
    const onProgress = (totals: Simulation): void => {
      if (totals.trials >= (trace.at(-1)?.trials ?? 0) * TRACE_GROWTH) trace.push(totals);
      if (performance.now() - drawn < REDRAW_MILLISECONDS) return;
      drawn = performance.now();
      show({ running: true, totals, trace: [...trace] });
    };
    show({ running: true, trace: [] });
    try {
      const totals = await asked!.start(pool, {
        ...(precision ? { precision } : { trials }),
        seed,
        signal: controller.signal,
        onProgress,
      });
      for (const warning of totals.warnings) notify(warning);
      show({
        running: false,
        totals,
        trace: totals.trials > (trace.at(-1)?.trials ?? 0) ? [...trace, totals] : trace,
      });
    } catch (error) {
      show({ ...IDLE, error: error as Error });
    }
  }

  useEffect(() => {
    setProgress(IDLE);
    const isShort = precision ? 1 / precision ** 2 <= MAX_UNASKED_TRIALS : trials <= MAX_UNASKED_TRIALS;
    const timer =
      asked && isShort && !asked.waitsToBeAsked
        ? setTimeout(() => void run(), SETTLE_MILLISECONDS)
        : undefined;
    return () => {
      clearTimeout(timer);
      current.current?.abort();
      current.current = undefined;
    };
  }, [JSON.stringify([asked?.subject, trials, precision, seed])]);

  return { ...progress, start: () => void run(), stop: () => current.current?.abort() };
}
