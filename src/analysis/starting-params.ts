import { isRequired, type Method, type Params } from '../method/index.ts';

/** The least that a method needs, from its example, apart from what the view will set. */
export function startingParams(method: Method, setByView: readonly (string | undefined)[] = []): Params {
  const isNeeded = (name: string): boolean => {
    const parameter = method.parameters[name]!;
    return isRequired(parameter) && (parameter.type === 'list' || !setByView.includes(name));
  };
  return Object.fromEntries(Object.entries(method.example).filter(([name]) => isNeeded(name)));
}
