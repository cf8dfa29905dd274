// How names, numbers and values are written for people.
import type { Parameter, Value } from './parameters.ts';

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lowers a label for the middle of a sentence, leaving abbreviations such as DC alone. */
export function midSentence(label: string): string {
  return /^.[A-Z]/.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
}

/** `very-easy` → "Very easy". */
export function spellOut(id: string): string {
  return capitalise(id.replaceAll('-', ' '));
}

export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function rangeText(from: number, to: number): string {
  if (from === to) return numeral(from);
  return from < 0 || to < 0 ? `${numeral(from)} to ${numeral(to)}` : `${from}–${to}`;
}

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
const listFormats: Partial<Record<keyof typeof LIST_TYPES, Intl.ListFormat>> = {};

/** "a, b or c". */
export function listOf(items: readonly (string | number)[], conjunction: 'and' | 'or' = 'and'): string {
  listFormats[conjunction] ??= new Intl.ListFormat('en-GB', { type: LIST_TYPES[conjunction] });
  return listFormats[conjunction].format(items.map(String));
}

/** Names that are the same are numbered from the second on. */
export function toldApart(names: readonly string[]): string[] {
  return names.map((name, i) => {
    const earlier = names.slice(0, i).filter((other) => other === name).length;
    return earlier > 0 ? `${name} #${earlier + 1}` : name;
  });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A value in the game's words: "Very easy", "+10", "30, 25". */
export function valueLabel(parameter: Parameter, value: Value): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'object') return value.map(numeral).join(', ') || 'None';
  if (parameter.type === 'choice') return parameter.labels?.[value] ?? spellOut(String(value));
  return parameter.type === 'integer' && parameter.signed && value ? signed(+value) : numeral(+value);
}

/** A value with its parameter: "skill 65", "grade hard", "Luck Point". */
export function settingPhrase(parameter: Parameter, value: Value): string {
  const label = midSentence(parameter.label);
  if (typeof value === 'boolean') return value ? label : `no ${label}`;
  return `${label} ${midSentence(valueLabel(parameter, value))}`;
}

/** What a parameter accepts, to end a sentence such as "skill must be…". */
export function accepted(parameter: Parameter): string {
  switch (parameter.type) {
    case 'integer':
      return `a whole number from ${parameter.min} to ${parameter.max}`;
    case 'choice':
      return listOf(parameter.choices, 'or');
    case 'flag':
      return 'true or false';
    case 'list':
      return `a list of whole numbers from ${parameter.min} to ${parameter.max}`;
  }
}

/** The default as it would be typed, what leaving it out means, or "required". */
export function defaultText(parameter: Parameter): string {
  if (parameter.type === 'list' && parameter.default) return parameter.default.join() || 'none';
  if (parameter.default !== undefined) return String(parameter.default);
  return (parameter.type === 'integer' && parameter.unset) || 'required';
}

/** Quotes what a user typed, cut short where it would swamp the message. */
export function quoted(value: unknown): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value as string);
  return `“${text.length > 60 ? `${text.slice(0, 57)}…` : text}”`;
}

/** A user's text as one line, without the control characters that terminals and XML would act on. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff ]+/gu, ' ')
    .trim();
}
