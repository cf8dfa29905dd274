// The formats that a table or a figure can be saved in.

export const TABLE_FORMATS = {
  markdown: { label: 'Markdown', extensions: ['md', 'markdown'] },
  homebrewery: { label: 'Homebrewery V3', extensions: ['brew'] },
  html: { label: 'HTML', extensions: ['html', 'htm'] },
  csv: { label: 'CSV', extensions: ['csv'] },
  xlsx: { label: 'XLSX', extensions: ['xlsx'] },
  latex: { label: 'LaTeX', extensions: ['tex'] },
  typst: { label: 'Typst', extensions: ['typ'] },
  json: { label: 'JSON', extensions: ['json'] },
} as const;

export const FIGURE_FORMATS = {
  svg: { label: 'SVG', extensions: ['svg'] },
  png: { label: 'PNG', extensions: ['png'] },
} as const;

export type TableFormat = keyof typeof TABLE_FORMATS;
export type FigureFormat = keyof typeof FIGURE_FORMATS;
