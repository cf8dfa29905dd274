import type { Chart } from '../../report/slice.ts';
import { PRINT_PPI, readWidth } from '../../report/width.ts';
import { withPrintDensity } from '../../charts/png.ts';
import { standalone, type FigureStyle } from '../../charts/standalone.ts';

export function toSvg(chart: Chart, style: FigureStyle): string {
  return new XMLSerializer().serializeToString(standalone([chart], style, document));
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function toPng(chart: Chart, style: FigureStyle): Promise<Uint8Array> {
  const image = new Image();
  image.src = svgAddress(toSvg(chart, style));
  await image.decode();
  const width = Math.round(readWidth(style.width) * PRINT_PPI);
  const canvas = new OffscreenCanvas(width, Math.round((width * image.height) / image.width));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withPrintDensity(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()));
}
