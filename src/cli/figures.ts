import { parseHTML } from 'linkedom';
import type { FigureFormat } from '../report/formats.ts';
import type { Chart } from '../report/slice.ts';
import { PRINT_PPI, readWidth } from '../report/width.ts';
import { SVG_NAMESPACE } from '../charts/marks.ts';
import { withPrintDensity } from '../charts/png.ts';
import { standalone, type FigureStyle } from '../charts/standalone.ts';

export async function writeFigure(
  charts: readonly Chart[],
  format: FigureFormat,
  style: FigureStyle,
): Promise<string | Uint8Array> {
  const element = standalone(charts, style, parseHTML('<html></html>').document);
  element.setAttribute('xmlns', SVG_NAMESPACE);
  const svg = `${element.outerHTML}\n`;
  if (format === 'svg') return svg;
  const { Resvg } = await import('@resvg/resvg-js');
  const fitTo = { mode: 'width', value: Math.round(readWidth(style.width) * PRINT_PPI) } as const;
  return withPrintDensity(new Resvg(svg, { fitTo, dpi: PRINT_PPI }).render().asPng());
}
