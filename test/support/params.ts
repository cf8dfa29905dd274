import fc from 'fast-check';
import { usualRange, withDefaults } from '../../src/method/index.ts';

function anyValue(parameter) {
  if (parameter.type === 'flag') return fc.boolean();
  if (parameter.type === 'choice') return fc.constantFrom(...parameter.choices);
  const [min, max] = usualRange(parameter);
  const number = fc.oneof(
    { arbitrary: fc.integer({ min, max }), weight: 6 },
    fc.constantFrom(parameter.min, parameter.max),
  );
  if (parameter.entries)
    return fc.oneof(fc.constant(parameter.default), fc.tuple(...parameter.entries.map(() => number)));
  if (parameter.type === 'list')
    return fc.array(number, { minLength: parameter.default ? 0 : 1, maxLength: 6 });
  return parameter.unset ? fc.option(number, { nil: undefined }) : number;
}

/** Legal values for a method: mostly usual ones, sometimes the ends of a range. */
export const anyParams = (method) =>
  fc
    .record(
      Object.fromEntries(
        Object.entries(method.parameters).map(([name, parameter]) => [name, anyValue(parameter)]),
      ),
    )
    .map((given) => withDefaults(method, given))
    .filter((params) => !method.refuse?.(params));

/** One number stands for every entry of a list. */
export const withSetting = (params, setting) => ({
  ...params,
  ...Object.fromEntries(
    Object.entries(setting).map(([name, value]) => [
      name,
      Array.isArray(params[name]) && !Array.isArray(value) ? params[name].map(() => value) : value,
    ]),
  ),
});
