import { holdAllToOdds } from './hold-to-odds.ts';
import { PUBLISHED } from './subjects.ts';

holdAllToOdds(PUBLISHED);
