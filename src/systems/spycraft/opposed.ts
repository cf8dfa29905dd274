import { always, combine, d, versus, type Roll } from '../../dice/index.ts';
import { defineMethod, integer, lose, remark, win } from '../../method/index.ts';
import { agentOf, agentRules, focusRule, resultOf, type Agent, type Training } from './check.ts';
import { attribute, capOptions, focus, modifier, rankLadder, ranks, type CapOptions } from './parameters.ts';

const opponentOf = (
  params: CapOptions & {
    opponentRanks: number;
    opponentAttribute: number;
    opponentModifier: number;
    opponentFocus: NonNullable<Training['focus']>;
  },
): Agent =>
  agentOf(
    {
      ranks: params.opponentRanks,
      attribute: params.opponentAttribute,
      modifier: params.opponentModifier,
      focus: params.opponentFocus,
    },
    params,
    'Opponent’s ranks',
  );

const result = (agent: Agent): Roll<number> => d(20).map((die) => resultOf(die, agent));
const coin = d(2).map((side) => (side === 1 ? 'win' : 'lose'));

function tieBreak(own: Agent, other: Agent): Roll<'win' | 'lose'> {
  const lead = own.bonus.value - other.bonus.value;
  return lead === 0 ? coin : always(lead > 0 ? 'win' : 'lose');
}

export const opposed = defineMethod({
  id: 'spycraft/opposed',
  title: 'Opposed check',
  summary: 'Both sides roll d20 plus their bonus, and the higher result wins.',
  parameters: {
    ranks,
    opponentRanks: integer({
      ...ranks,
      label: 'Opponent’s ranks',
      help: 'The opponent’s ranks in their skill.',
    }),
    attribute,
    opponentAttribute: integer({
      ...attribute,
      label: 'Opponent’s attribute',
      help: 'The same, for the opponent.',
    }),
    modifier,
    opponentModifier: integer({
      ...modifier,
      label: 'Opponent’s modifier',
      help: 'The same, for the opponent.',
    }),
    focus,
    opponentFocus: { ...focus, label: 'Opponent’s focus', help: 'The same, for the opponent.' },
    ...capOptions,
  },
  example: { ranks: 7, opponentRanks: 3 },
  outcomes: [win, lose],
  skill: rankLadder,
  opponent: 'opponentRanks',
  rules: [
    {
      source: 'second-hand',
      text: 'The higher result wins, each held to its cap unless the die shows 20. Equal results go to the higher bonus, and then to an even chance.',
    },
    ...agentRules,
    { ...focusRule, when: (params) => params.focus !== 'none' || params.opponentFocus !== 'none' },
  ],
  roll(params) {
    const own = agentOf(params, params);
    const other = opponentOf(params);
    return versus(result(own), result(other), {
      higher: 'win',
      lower: 'lose',
      equal: () => 'tie' as const,
    }).chain((verdict) => (verdict === 'tie' ? tieBreak(own, other) : always(verdict)));
  },
  amounts: ['margin'],
  measured(params) {
    const own = agentOf(params, params);
    const other = opponentOf(params);
    return combine(result(own), result(other), (mine, theirs) => mine - theirs).chain((margin) =>
      (margin === 0 ? tieBreak(own, other) : always(margin > 0 ? 'win' : 'lose')).map(
        (verdict) => [verdict, margin] as const,
      ),
    );
  },
  working(params) {
    const own = agentOf(params, params);
    const other = opponentOf(params);
    return [
      own.bonus,
      other.bonus,
      ...(params.caps
        ? [remark(`The results are capped at ${own.cap} and ${other.cap}, except on a 20`)]
        : []),
    ];
  },
});
