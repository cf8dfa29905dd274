// What stands above and below a table or a chart.
import { capitalise, counted, midSentence, oneLine } from '../base/index.ts';
import { onLadders } from '../catalogue/ladders.ts';
import type { Chance } from '../dice/index.ts';
import {
  changedParams,
  describeParams,
  fullTitle,
  isUnmarked,
  SOURCES,
  valueLabel,
  without,
  type Method,
  type Params,
  type Setting,
} from '../method/index.ts';
import type { Axis } from './axes.ts';
import { formatNumber, type NumberFormat } from './numbers.ts';
import { labelIn, sentenceIn } from './punctuation.ts';
import { reworded, rewordedSentences, type Wording } from './rewording.ts';
import type { Slice } from './slice.ts';

/** "Chance of success", or of winning a contest. */
export function successLabel(method: Method): string {
  return method.opponent ? 'Chance of winning' : 'Chance of success';
}

/**
 * The values that a reader could not take for granted: "Grade hard, luck point". Those that are `swept` are left out,
 * though a list among them still has its length, and those in `always` are said even at their default.
 */
export function statedValues(
  method: Method,
  used: Params,
  swept: readonly string[] = [],
  always: readonly string[] = [],
): string {
  const changed = changedParams(method, used);
  const names = Object.keys(method.parameters).filter(
    (name) => !swept.includes(name) && (name in changed || always.includes(name)),
  );
  const lengths = swept.flatMap((name) => {
    const parameter = method.parameters[name]!;
    const value = used[name];
    return parameter.type === 'list' && typeof value === 'object'
      ? [counted(value.length, midSentence(parameter.member))]
      : [];
  });
  const values = describeParams(method, Object.fromEntries(names.map((name) => [name, used[name]])));
  return lengths.length > 0 ? [...lengths, midSentence(values)].filter(Boolean).join(', ') : values;
}

/** The defaults that a reader could not guess, such as an attribute of 3. */
function unguessedDefaults({ parameters }: Method): Params {
  const stated = Object.entries(parameters).filter(([, { isAlwaysStated }]) => isAlwaysStated);
  return Object.fromEntries(stated.map(([name, parameter]) => [name, parameter.default]));
}

/** "Vampire is rolled with hunger 2, by default." For a roll on its ladders, of which only the values in `stated` are otherwise said. */
export function defaultsNote(method: Method, title: string, stated: readonly string[] = []): string[] {
  const said = [...onLadders(method), method.opponent ?? '', ...stated];
  const values = describeParams(method, without(unguessedDefaults(method), said));
  return values ? [`${title} is rolled with ${midSentence(values)}, by default.`] : [];
}

/** "Mythras: Skill check · Grade hard": the method, and what is held still. */
export function subtitleFor(method: Method, used: Params, swept: readonly string[] = []): string {
  const held = statedValues(method, { ...unguessedDefaults(method), ...used }, swept);
  return [fullTitle(method), held].filter(Boolean).join(' · ');
}

/** A setting in the game's words: "Hard", "DC 20", "Taxing, modifier −10". */
export function settingLabel(method: Method, setting: Setting): string {
  const entries = Object.entries(setting).filter(
    ([name, value], i) => i === 0 || value !== 0 || method.parameters[name]!.default !== 0,
  );
  const phrases = entries.map(([name, value]) => {
    const parameter = method.parameters[name]!;
    if (parameter.type === 'list' && typeof value === 'number') return `${parameter.label} all ${value}`;
    return parameter.type === 'choice' && Number.isNaN(Number(value))
      ? valueLabel(parameter, value)
      : describeParams(method, { [name]: value });
  });
  return capitalise(phrases.map((phrase, i) => (i ? midSentence(phrase) : phrase)).join(', '));
}

/** One note, or none where the slice names no rules. */
export function rulesFootnote({ rules = [] }: Pick<Slice, 'rules'>): string[] {
  const distinct = [...new Map(rules.map((rule) => [rule.game + rule.text, rule])).values()];
  const hasSeveralGames = distinct.some(({ game }) => game !== distinct[0]!.game);
  const marked = distinct.map(({ game, source, text }, i) => {
    const whose = hasSeveralGames && game !== distinct[i - 1]?.game ? `${game}: ` : '';
    return whose + (isUnmarked(source) ? text : `${text} (${SOURCES[source].label})`);
  });
  return marked.length > 0 ? [`Rules assumed: ${marked.join(' ')}`] : [];
}

export interface CaptionStyle {
  /** Add the rules that the figures assume. Default false. */
  readonly footnote?: boolean | undefined;
  /** Your own words, by the phrase that they replace: `{ Skill: 'Fertigkeit' }`. */
  readonly words?: Wording | undefined;
  /** Default `'en'`; `'de'` gives 51,8 %. */
  readonly locale?: string | undefined;
}

/** A figure as it is printed. Only "1 in 6" has words in it. */
export function figureText(
  figure: Chance,
  format: NumberFormat & CaptionStyle,
  unit?: Slice['unit'],
): string {
  const text = formatNumber(figure, format, unit);
  return format.style === 'one-in' ? reworded(text, format.words) : text;
}

/** One of our own sentences, in the user's words and locale. A phrase is found with either punctuation in its figures. */
function noteText(note: string, { words = {}, locale }: CaptionStyle): string {
  const phrases = Object.entries(words).map(
    ([phrase, text]) => [oneLine(sentenceIn(locale, phrase)), text] as const,
  );
  return oneLine(rewordedSentences(oneLine(sentenceIn(locale, note)), Object.fromEntries(phrases)));
}

/** Words can change a warning, but not take it away. */
export const warningText = (warning: string, style: CaptionStyle): string =>
  noteText(warning, style) || noteText(warning, { locale: style.locale });

/** A slice ready to leave the program: every text on one line and in the user's words, and perhaps its rules among its notes. */
export function captioned({ rules, hasOwnNotes, ...slice }: Slice, style: CaptionStyle = {}): Slice {
  const { footnote, words, locale } = style;
  const worded = (text: string): string => oneLine(reworded(oneLine(text), words));
  const tidy = (axis: Axis): Axis => ({
    ...axis,
    label: worded(axis.label),
    labels: axis.labels.map((label) => worded(axis.spacing ? labelIn(locale, label) : label)),
  });
  const notes = (slice.notes ?? []).map((note) => {
    if (slice.warnings?.includes(note)) return warningText(note, style);
    return noteText(note, hasOwnNotes ? { words } : style);
  });
  const assumed = (footnote ? rulesFootnote({ rules }) : []).map((note) => noteText(note, { words }));
  return {
    ...slice,
    title: slice.isNamed ? oneLine(slice.title) : worded(slice.title),
    subtitle: worded(slice.subtitle),
    measure: worded(slice.measure),
    rows: tidy(slice.rows),
    columns: tidy(slice.columns),
    notes: [...notes, ...assumed].filter(Boolean),
    ...(slice.texts && { texts: slice.texts.map((row) => row.map(worded)) }),
  };
}

/** The phrases of a wording that these slices would be the same without. */
export function unusedPhrases(
  slices: readonly Slice[],
  { footnote, locale, words = {} }: CaptionStyle,
): string[] {
  const textsWith = (wording: Wording): string =>
    JSON.stringify(
      slices.map((slice) => captioned({ ...slice, cells: [] }, { footnote, locale, words: wording })),
    );
  const plain = textsWith({});
  return Object.keys(words).filter((phrase) => textsWith({ [phrase]: `${phrase}*` }) === plain);
}
