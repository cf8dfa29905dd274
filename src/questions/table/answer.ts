export { chartReport as report } from '../../report/report.ts';
export { tableChart as answer } from './cells.ts';
