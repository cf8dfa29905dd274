// A roll's rules in words: those that its file gives, or else its own lines, outcomes, choices and purchases.
import { listOf, oneLine, quoted } from '../base/index.ts';
import type { Game, GameLine, GameRoll } from '../method/index.ts';

function lineText(line: GameLine): string {
  if (typeof line !== 'object') return String(line);
  return 'dice' in line ? line.dice : `output ${line.output ?? 1} of its AnyDice program`;
}

/** `used` names the game's values that the roll takes. */
export function rulesOf(
  { values = {} }: Game,
  { rules, lines, outcomes, luck = [] }: GameRoll,
  used: readonly string[],
): NonNullable<GameRoll['rules']> {
  if (rules) return rules;
  const thrown = Object.entries(lines).map(([name, line]) => `${name} is ${lineText(line)}`);
  const read = outcomes.map(({ name, label = name, when }) =>
    when === undefined ? `otherwise ${label}` : `${label} when ${String(when)}`,
  );
  const numbered = used.flatMap((name) => {
    const value = values[name]!;
    const choices = 'choices' in value ? Object.entries(value.choices) : [];
    const pairs = choices.map(([choice, number]) => `${choice} is ${number}`);
    return pairs.length > 0 ? `For ${name}, ${listOf(pairs)}.` : [];
  });
  const bought = luck.map(({ name, set }) => {
    const changes = Object.entries(set).map(([line, text]) => `${line} becomes ${String(text)}`);
    return `A point of luck can buy ${quoted(name)}, by which ${listOf(changes)}.`;
  });
  return [
    `In this roll, ${thrown.join('; ')}.`,
    `Its outcome is ${read.join('; ')}.`,
    ...numbered,
    ...bought,
  ].map((text) => ({
    source: 'lines',
    text: oneLine(text),
  }));
}

/** For a built-in game's copy that is changed in the form, which does not show these words, and would soon make them untrue. */
export function withoutProse({ rolls, contest, ...game }: Game): Game {
  const plain = Object.entries(rolls).map(([name, { rules: _rules, summary: _summary, ...roll }]) => [
    name,
    roll,
  ]);
  return {
    ...game,
    rolls: Object.fromEntries(plain) as Game['rolls'],
    ...(contest && { contest: { ...contest, rules: undefined } }),
  };
}
