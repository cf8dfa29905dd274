// The author's own text is left as it was written, and only the commands are replaced.
import { asEntities, escaped, homebrewery, pipeTable } from '../../tables/markdown.ts';
import { captionOf, type Exhibit, type PrintedDocument } from '../printed.ts';
import { bareFigure, type Drawing, type Placing, type Written } from './drawing.ts';

const addressOf = (path: string): string =>
  path
    .replace(/[^/]+/g, encodeURIComponent)
    .replace(/[()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

export function markdown(
  { source, settings: { title }, printed, pictures, rules }: PrintedDocument,
  format: 'markdown' | 'homebrewery',
  drawing: Drawing,
  { stem, toSource }: Placing,
): Written {
  const [isBrew, beside] = [format === 'homebrewery', new Map<string, string>()];
  const plain = isBrew ? asEntities : escaped;
  const exhibitText = (exhibit: Exhibit): string => {
    const [caption, { table, figure, number }] = [captionOf(exhibit), exhibit];
    if (isBrew && !figure) return homebrewery({ ...table, title: caption }).trimEnd();
    const name = `${stem}-figure-${number}.svg`;
    if (figure) beside.set(name, drawing.svg(...bareFigure(exhibit)));
    const body = figure
      ? `![${plain(table.title)}](${addressOf(name)})${isBrew ? ' {width:100%}' : ''}`
      : pipeTable(table, plain);
    const notes = table.notes.map((note) => `_${plain(note)}_`);
    const parts = [
      isBrew ? `##### ${plain(caption)}` : `**${plain(caption)}**`,
      plain(table.subtitle),
      body,
      ...notes,
    ];
    const text = parts.filter(Boolean).join('\n\n');
    return isBrew ? `{{wide\n${text}\n}}` : text;
  };

  const commands = [...printed.values()].map((one) => {
    const { start, end } = one.command;
    // A block in a list or a quotation stays in it.
    const margin = source.text.slice(source.text.lastIndexOf('\n', start) + 1, start).replace(/[^\s>]/g, ' ');
    // A fence may touch a paragraph, and a table may not.
    const [before, after] = [
      source.text.slice(Math.max(0, start - 200), start),
      source.text.slice(end, end + 200),
    ];
    const isSetOff = [/(?:^|\n)[ \t>]*\n[^\n]*$|^[^\n]*$/.test(before), /^\n[ \t>]*\n|^\n?$/.test(after)];
    const [above, below] = isSetOff.map((isBlank) => (isBlank ? '' : '\n'));
    const block = (exhibits: readonly Exhibit[]): string =>
      `${above}${exhibits.map(exhibitText).join('\n\n')}${below}`.replaceAll('\n', `\n${margin}`);
    const made = one.kind === 'number' ? plain(one.text) : one.kind === 'exhibits' ? block(one.exhibits) : '';
    return { start, end, made };
  });
  const images = source.images
    .filter(({ url }) => toSource && pictures.has(url))
    .map(({ url, alt, ...place }) => ({
      ...place,
      made: `![${plain(alt)}](${addressOf(`${toSource}/${url.replaceAll('%20', ' ')}`)})`,
    }));
  let [text, done] = ['', 0];
  for (const { start, end, made } of [...commands, ...images].sort((a, b) => a.start - b.start)) {
    text += source.text.slice(done, start) + made;
    done = end;
  }
  const ending = rules
    ? [
        `## ${plain(rules.heading)}`,
        ...rules.games.flatMap((game) => [
          `### ${plain(game.title)}`,
          game.texts.map((rule) => `- ${plain(rule)}`).join('\n'),
        ]),
      ]
    : [];
  const whole = [
    ...(title ? [`# ${plain(title)}`] : []),
    (text + source.text.slice(done)).replace(/^\n+/, '').trimEnd(),
    ...ending,
  ];
  return { content: `${whole.filter(Boolean).join('\n\n')}\n`, beside };
}
