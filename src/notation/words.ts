// A roll in words, so that its writer can see how it was read.
import { capitalise, listOf, numeral } from '../method/index.ts';
import {
  hasDice,
  literalValue,
  type Comparison,
  type Condition,
  type Counting,
  type Dice,
  type Expression,
  type Group,
  type Modifier,
  type Selection,
} from './syntax.ts';

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const SIGNS = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
  vs: 'vs',
  '=': '=',
  '<': '<',
  '>': '>',
  '<=': '≤',
  '>=': '≥',
};
const VERBS = { '+': 'add', '-': 'subtract', '*': 'multiply by', '/': 'divide by' };
const FUNCTION_CLAUSES = {
  floor: 'round down',
  ceil: 'round up',
  round: 'round to the nearest whole number',
  abs: 'drop any minus sign',
  negate: 'change the sign',
};

/** Something that has no dice in it. */
function formula(expression: Expression, isInner = false): string {
  if (expression.kind === 'number') return numeral(Number(expression.digits));
  if (expression.kind === 'variable') return expression.name;
  if (expression.kind === 'function')
    return expression.name === 'negate'
      ? `−${formula(expression.operand, true)}`
      : `${expression.name}(${formula(expression.operand)})`;
  if (!('left' in expression)) return `(${steps(expression)})`;
  const sign = SIGNS[expression.kind === 'arithmetic' ? expression.operator : expression.comparator];
  const text = `${formula(expression.left, true)} ${sign} ${formula(expression.right, true)}`;
  return isInner ? `(${text})` : text;
}

const amount = (count: Expression): string => NUMBER_WORDS[literalValue(count)!] ?? noun(count);

/** "a d20", "four d6". */
function diceName({ count, sides }: Dice): string {
  const isOne = literalValue(count) === 1;
  if (sides === 'fate') return isOne ? 'a Fate die' : `${amount(count)} Fate dice`;
  const die = sides.kind === 'number' ? `d${sides.digits}` : `d(${formula(sides)})`;
  if (hasDice(count)) return `as many ${die} as ${noun(count)} shows`;
  return `${isOne ? 'a' : amount(count)} ${die}`;
}

/** What can follow "add" or "higher than". */
function noun(expression: Expression): string {
  if (!hasDice(expression)) return formula(expression, true);
  const isBare =
    expression.kind === 'dice' &&
    !expression.counting &&
    expression.rerolls.length + expression.modifiers.length === 0;
  return isBare ? diceName(expression) : `(${steps(expression)})`;
}

/** What can follow "each": "6", "9 or more". */
function meeting({ comparator, than }: Condition): string {
  const number = formula(than, true);
  if (comparator === '<' || comparator === '>')
    return `result ${comparator === '<' ? 'under' : 'over'} ${number}`;
  return comparator === '=' ? number : `${number} or ${comparator === '<=' ? 'less' : 'more'}`;
}

function chosen({ end, count }: Selection): string {
  return `the ${end}${literalValue(count) === 1 ? '' : ` ${amount(count)}`}`;
}

function modifierClause(modifier: Modifier): string {
  if (modifier.kind === 'selection') return `${modifier.action} ${chosen(modifier)}`;
  if (modifier.kind === 'limit') {
    const to = formula(modifier.to, true);
    return `count anything ${modifier.end === 'min' ? 'under' : 'over'} ${to} as ${to}`;
  }
  const face = meeting(modifier.on);
  if (modifier.kind === 'reroll')
    return `reroll each ${face} ${modifier.isOnce ? 'once' : 'as often as it comes up'}`;
  return {
    further: `roll another die for every ${face}`,
    once: `roll one more die for each ${face} of the first throw`,
    compounding: `roll again and add to the same die on every ${face}`,
    penetrating: `roll another die at −1 for every ${face}`,
  }[modifier.style];
}

function countingClause({ successes, failures }: Counting): string {
  return `count each ${meeting(successes)} as a success${failures ? `, less one for each ${meeting(failures)}` : ''}`;
}

/** A pool's clauses, from its modifiers to its result. */
function poolClauses(
  modifiers: readonly Modifier[],
  counting: Counting | undefined,
  isSingle: boolean,
): string[] {
  const [clauses, last] = [modifiers.map(modifierClause), modifiers.at(-1)];
  if (counting) return [...clauses, countingClause(counting)];
  if (last?.kind === 'selection' && last.action === 'keep')
    return clauses.with(-1, `${literalValue(last.count) === 1 ? 'take' : 'add'} ${chosen(last)}`);
  if (last?.kind === 'selection') return [...clauses, 'add the rest'];
  return isSingle ? clauses : [...clauses, clauses.length > 0 ? 'add them all' : 'add them'];
}

function diceSteps(dice: Dice): string {
  const addsDice = dice.modifiers.some((one) => one.kind === 'explosion' && one.style !== 'compounding');
  const isSingle = literalValue(dice.count) === 1 && !addsDice;
  return listOf([
    `roll ${diceName(dice)}`,
    ...poolClauses([...dice.rerolls, ...dice.modifiers], dice.counting, isSingle),
  ]);
}

function groupSteps({ members, selections, counting }: Group): string {
  const totals = members.map((member) =>
    member.kind === 'dice' && literalValue(member.count) !== 1 ? `(${steps(member)})` : noun(member),
  );
  return `work out ${listOf(totals)}, then ${listOf(poolClauses(selections, counting, false))}`;
}

function verdict({ comparator, right }: Comparison): string {
  const other = noun(right);
  if (comparator === 'vs') return `1 if that is higher than ${other}, 0 if equal and −1 if lower`;
  const relation = { '=': 'exactly', '<': 'under', '>': 'over', '<=': 'at most', '>=': 'at least' }[
    comparator
  ];
  return `1 if that is ${relation} ${other}, and otherwise 0`;
}

function steps(expression: Expression): string {
  if (expression.kind === 'group') return groupSteps(expression);
  if (!hasDice(expression)) return `take ${formula(expression)}`;
  switch (expression.kind) {
    case 'dice':
      return diceSteps(expression);
    case 'arithmetic':
      return `${steps(expression.left)}, then ${VERBS[expression.operator]} ${noun(expression.right)}`;
    case 'comparison':
      return `${steps(expression.left)}: ${verdict(expression)}`;
    case 'function':
      return `${steps(expression.operand)}, then ${FUNCTION_CLAUSES[expression.name]}`;
    case 'advantage':
      return `${steps(expression.operand)}; do that twice and take the ${expression.end === 'highest' ? 'higher' : 'lower'}`;
    default:
      return formula(expression);
  }
}

/** "Roll four d6 and add the highest three". */
export const inWords = (expression: Expression): string => capitalise(steps(expression));
