export const DOCUMENT_FORMATS = {
  docx: { label: 'DOCX', extensions: ['docx'] },
  html: { label: 'HTML', extensions: ['html', 'htm'] },
  markdown: { label: 'Markdown', extensions: ['md', 'markdown'] },
  homebrewery: { label: 'Homebrewery V3', extensions: ['brew'] },
} as const;

export type DocumentFormat = keyof typeof DOCUMENT_FORMATS;
