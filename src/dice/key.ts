export type Key = number | string | boolean | null | undefined;

/** What a `Map` should file a value under, so that equal values merge even when they are separate objects, with keys in any order. */
export function keyOf(value: unknown): Key {
  return typeof value === 'object' && value !== null ? `\0${spell(value)}` : (value as Key);
}

function spell(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    throw new TypeError('A roll’s values must be plain data: numbers, strings, arrays and objects of them.');
  }
  return `{${Object.entries(value).map(spell).sort().join()}}`;
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for equal plain data, whatever the order of its keys. */
export const canonicalJson = (value: unknown): string => JSON.stringify(value, withSortedKeys);
