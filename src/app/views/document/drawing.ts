import type { Drawing } from '../../../documents/write/drawing.ts';
import { toPng, toSvg } from '../../export/figure-files.ts';

const MAX_REMEMBERED = 100;
/** So that typing draws no figure again. */
const drawn = new Map<string, string>();

export const drawing: Drawing = {
  svg(chart, style) {
    const key = JSON.stringify([chart, style]);
    if (drawn.size >= MAX_REMEMBERED && !drawn.has(key)) drawn.clear();
    return drawn.get(key) ?? drawn.set(key, toSvg(chart, style)).get(key)!;
  },
  png: toPng,
};
