import { expose } from 'comlink';
import { comparisonCharts, odds, table } from 'oddsmith';

expose({ comparisonCharts, odds, table });
