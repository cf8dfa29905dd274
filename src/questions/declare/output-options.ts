// How a report is written out. The command line, a study's exports and the library's writers share these.
import { matchName } from '../../method/index.ts';
import { MAX_DIGITS, NUMBER_STYLES, readLocale } from '../../report/numbers.ts';
import { DEFAULT_WIDTH, readWidth } from '../../report/width.ts';
import { withDefault, type Option, type Request } from './option.ts';
import { naming, oneOf, text, toggle, whole } from './plain-options.ts';

const style = oneOf(NUMBER_STYLES, {
  label: 'Numbers',
  help: 'how chances are written, by default as percentages',
  words: { syntax: '--numbers <style>' },
  shapes: 'report',
});

export const tableStyleOptions = {
  /** `'percent'` (the default), `'decimal'`, `'fraction'` or `'one-in'`. */
  style: {
    ...style,
    read: (typed, name) => style.read(matchName(String(typed), ['1 in N', '1 in']) ? 'one-in' : typed, name),
  } satisfies typeof style as typeof style,
  /** Decimal places. Default 1, or 3 for the decimal style. */
  digits: whole(0, MAX_DIGITS, {
    label: 'Decimal places',
    help: 'decimal places (default: 1; CSV, XLSX and JSON keep them all)',
    words: { syntax: '--digits <places>' },
    shapes: 'report',
  }),
  /** Default `'en'`; `'de'` gives 51,8 %. */
  locale: {
    ...text({
      label: 'Locale',
      help: 'such as de, for decimal commas',
      words: { syntax: '--locale <tag>' },
      shapes: 'report',
    }),
    read: (typed, name) => naming(name, () => readLocale(String(typed))),
  } satisfies Option<string> as Option<string>,
  /** Add the rules that the figures assume. Default false. */
  footnote: toggle({
    label: 'Footnote',
    help: 'add the rules that the figures assume',
    words: { syntax: '--footnote' },
    shapes: 'report',
  }),
};

export const figureStyleOptions = {
  ...tableStyleOptions,
  /** `'170mm'`, `'6.5in'`, or pixels of the PNG. Default `'160mm'`. */
  width: withDefault<string, string, string>(
    {
      label: 'Figure width',
      help: 'of a figure, such as 85mm or 6.5in; a PNG is 300 ppi',
      shapes: 'figure',
      read: (typed, name) => naming(name, () => (readWidth(String(typed)), String(typed))),
    },
    DEFAULT_WIDTH,
  ),
  /** `'light'` (the default), `'dark'`, or `'print'`, which reads in greyscale. */
  palette: withDefault(
    {
      ...oneOf(['light', 'dark', 'print'], { label: 'Palette', help: '', shapes: 'figure' }),
      help: 'draw a figure in greyscale',
      words: { syntax: '--print', read: () => 'print' },
    },
    'light',
  ),
};

const idle = {
  digits: (request: Request<typeof tableStyleOptions>) =>
    request.style === 'fraction' && 'cannot act, since a fraction has no decimal places',
};

export const tableStyle = { name: 'style', options: tableStyleOptions, idle };
export const figureStyle = { name: 'style', options: figureStyleOptions, idle };
