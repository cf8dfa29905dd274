import type { PrintedDocument } from '../printed.ts';
import type { Drawing, Placing, Written } from './drawing.ts';
import type { DocumentFormat } from './formats.ts';
import { html } from './html.ts';
import { markdown } from './markdown.ts';

export async function writeDocument(
  printed: PrintedDocument,
  format: DocumentFormat,
  drawing: Drawing,
  placing: Placing,
): Promise<Written> {
  if (format === 'docx')
    return { content: await (await import('./docx.ts')).docx(printed, drawing), beside: new Map() };
  if (format === 'html') return { content: html(printed, drawing), beside: new Map() };
  return markdown(printed, format, drawing, placing);
}
