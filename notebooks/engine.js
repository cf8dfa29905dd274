// The library's calls, made in a worker so that no slider waits for them. Each gives a promise.
import { wrap } from 'comlink';

const worker = wrap(new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));

// A notebook awaits whatever it imports, which a proxy would take for a call.
export const comparisonCharts = (...values) => worker.comparisonCharts(...values);
export const odds = (...values) => worker.odds(...values);
export const table = (...values) => worker.table(...values);
