import type { Report } from '../../report/report.ts';
import type { Chart } from '../../report/slice.ts';
import { comparisonCharts } from './charts.ts';
import { comparePlanned, planComparison, type Comparison } from './plan.ts';
import type { CompareRequest } from './question.ts';

interface CompareAnswer {
  readonly comparison: Comparison;
  readonly charts: Chart[];
}

export function answer(request: CompareRequest): CompareAnswer {
  const plan = planComparison(request);
  const grid = comparePlanned(plan, request.ladders);
  const charts = comparisonCharts(plan, grid, request);
  // The grid is the overlay's figures. Any other layout has figures of its own.
  return { comparison: request.layout === 'overlay' ? grid : { ...grid, charts }, charts };
}

export const result = ({ comparison }: CompareAnswer): Comparison => comparison;

export const report = ({ charts }: CompareAnswer): Report => ({ charts });
