import { orMessage } from '../dice/index.ts';
import { isRequired, readParams, type Method, type Params } from '../method/index.ts';
import { systemOf } from './catalogue.ts';

/** The least that a method needs, from its example, apart from what the view will set. */
export function startingParams(method: Method, setByView: readonly (string | undefined)[] = []): Params {
  const isNeeded = (name: string): boolean => {
    const parameter = method.parameters[name]!;
    return isRequired(parameter) && (parameter.type === 'list' || !setByView.includes(name));
  };
  return Object.fromEntries(Object.entries(method.example).filter(([name]) => isNeeded(name)));
}

/** The values that another method of the same game takes too. */
export function carriedTo(method: Method, from: Method, params: Params): Params {
  if (systemOf(method) !== systemOf(from)) return {};
  return Object.fromEntries(
    Object.entries(params).filter(
      ([name, value]) =>
        name in method.parameters &&
        typeof orMessage(() => readParams(method, { [name]: value })) === 'object',
    ),
  );
}
