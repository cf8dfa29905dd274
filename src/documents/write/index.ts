import type { PrintedDocument } from '../printed.ts';
import type { Drawing, Written } from './drawing.ts';
import type { DocumentFormat } from './formats.ts';
import { html } from './html.ts';
import { markdown } from './markdown.ts';

/** `stem` starts the names of the figures that Markdown keeps beside it. */
export async function writeDocument(
  printed: PrintedDocument,
  format: DocumentFormat,
  drawing: Drawing,
  stem: string,
): Promise<Written> {
  if (format === 'docx')
    return { content: await (await import('./docx.ts')).docx(printed, drawing), beside: new Map() };
  if (format === 'html') return { content: html(printed, drawing), beside: new Map() };
  return markdown(printed, format, drawing, stem);
}
