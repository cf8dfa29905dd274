// In a game with no character sheet, a member's traits are that member's own values for its rolls, such as hunger.
import { bare, InputError, matchName, midSentence, pageSays, phrase } from '../base/index.ts';
import { onLadders } from '../catalogue/ladders.ts';
import { forOpponent, type Method, type Parameters, type Params, type System } from '../method/index.ts';

/** The values that a member may have: not the skill, the difficulty, the other side's or the spending of luck. */
export function memberValuesOf({ sheet, check, methods }: System): Parameters {
  if (sheet) return {};
  const all = methods.flatMap(({ parameters }) => Object.entries(parameters));
  const others = [
    'luck',
    ...onLadders(check),
    ...methods.map(({ opponent }) => opponent),
    ...all.map(([name]) => forOpponent(name)),
  ];
  return Object.fromEntries(all.filter(([name, { isPersonal }]) => isPersonal && !others.includes(name)));
}

/** The members, without any value that their game no longer has. A party keeps those, but a scene's own list refuses them. */
export function withoutLostValues<M extends { readonly traits?: Params | undefined }>(
  system: System,
  members: readonly M[],
): M[] {
  const isKept = ([name]: [string, unknown]): boolean =>
    Boolean(system.sheet) || Object.hasOwn(memberValuesOf(system), name);
  return members.map((one) =>
    one.traits ? { ...one, traits: Object.fromEntries(Object.entries(one.traits).filter(isKept)) } : one,
  );
}

/** The one that a heading names, by its name or its label. */
export function memberValueNamed(system: System, heading: string): string | undefined {
  const values = memberValuesOf(system);
  const names = Object.keys(values);
  return matchName(heading, names) ?? names.find((name) => bare(values[name]!.label) === bare(heading));
}

/** Those of a member's values that a roll takes. */
export function ownValuesFor({ system, parameters }: Method, traits: Params = {}): Params {
  const values = memberValuesOf(system);
  return Object.fromEntries(
    Object.entries(traits).filter(([name]) => Object.hasOwn(values, name) && Object.hasOwn(parameters, name)),
  );
}

/** A value that a contest's sides share cannot be one member's, as their opponent would have it too. */
export function refuseShared(method: Method, traits: Params, setByUser: Params): void {
  const { opponent, parameters } = method;
  if (!opponent) return;
  const shared = Object.entries(ownValuesFor(method, traits)).find(
    ([name, value]) =>
      value !== parameters[name]!.default &&
      setByUser[name] === undefined &&
      !(forOpponent(name) in parameters),
  );
  if (!shared) return;
  const label = midSentence(parameters[shared[0]]!.label);
  const remedy = pageSays('list it under the contest’s own', 'tick it under “Each side also has its own”');
  throw new InputError(
    phrase`In this contest both sides share ${label}, so the opponent would have theirs too. In the game’s rules, ${remedy}.`,
  );
}
