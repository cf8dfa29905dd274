// From a character sheet to a skill bonus and a result cap.
import { choice, figure, integer, scale, type Figure, type Rule } from '../../method/index.ts';

export const HIGHEST_LEVEL = 20;
export const mostRanksAt = (level: number): number => level + 3;

export const rankRange = { min: 0, max: mostRanksAt(HIGHEST_LEVEL) } as const;

export const ranks = integer({ label: 'Ranks', help: 'Ranks in the skill. 0 is untrained.', ...rankRange });
export const dc = integer({
  label: 'DC',
  help: 'The Difficulty Class to reach.',
  min: 0,
  max: 100,
  usual: [5, 45],
});
export const attribute = integer({
  label: 'Attribute',
  help: 'The score of the key attribute.',
  min: 1,
  max: 50,
  usual: [3, 24],
  default: 10,
});
export const modifier = integer({
  label: 'Modifier',
  help: 'Other bonuses and penalties, from gear, feats or the situation.',
  min: -50,
  max: 50,
  usual: [-10, 15],
  signed: true,
  default: 0,
});
export const synergyRanks = integer({
  label: 'Synergy ranks',
  help: 'Ranks in a related skill. Every 5 give +1, up to +5.',
  min: 0,
  max: 60,
  usual: [0, 25],
  isHelp: true,
  default: 0,
});
export const focus = choice({
  label: 'Focus',
  help: 'For a focus skill: whether the character has the focus that applies, has a forte in it, or lacks it.',
  choices: ['none', 'held', 'forte', 'missing'],
  labels: { none: 'Not a focus skill' },
  default: 'none',
});

export const rankScale = scale('spycraft/ranks', 'ranks', [1, 4, 7, 10, 13]);
export const dcScale = scale('spycraft/dc', 'dc', [5, 10, 15, 20, 25, 30]);

export const attributeModifier = (score: number): number => Math.floor((score - 10) / 2);
export const synergyFrom = (related: number): number => Math.min(5, Math.floor(related / 5));

export function resultCap(fullRanks: number): number {
  return fullRanks === 0 ? 15 : Math.min(60, 10 + 10 * Math.ceil(fullRanks / 3));
}

export interface Training {
  readonly ranks: number;
  readonly attribute?: number;
  readonly modifier?: number;
  readonly synergyRanks?: number;
  readonly focus?: 'none' | 'held' | 'forte' | 'missing';
}

export interface Agent {
  readonly bonus: Figure;
  readonly cap: number;
  readonly untrained: boolean;
}

export function agentOf(training: Training, label = 'Ranks'): Agent {
  const lacksFocus = training.focus === 'missing';
  return {
    bonus: figure(label, training.ranks)
      .becomes(lacksFocus ? Math.floor(training.ranks / 2) : training.ranks, 'halved without the focus')
      .plus(attributeModifier(training.attribute ?? 10), 'attribute')
      .plus(training.modifier ?? 0, 'modifier')
      .plus(synergyFrom(training.synergyRanks ?? 0), 'synergy')
      .plus(training.focus === 'forte' ? 1 : 0, 'forte'),
    cap: resultCap(training.ranks),
    untrained: training.ranks === 0 || lacksFocus,
  };
}

export const agentRules: readonly Rule<Training>[] = [
  { source: 'text', text: 'The bonus is ranks, plus the key attribute’s modifier, plus other modifiers.' },
  {
    source: 'publisher',
    text: 'The attribute modifier is half of what the score exceeds 10 by, rounded down. Ranks cap the result: 15 for none, 20 for 1–3, and 10 more for each further 3, up to 60.',
  },
];

export const synergyRule: Rule<{ synergyRanks: number }> = {
  source: 'publisher',
  text: 'Synergy is +1 for every 5 ranks in a related skill, up to +5.',
  when: (params) => params.synergyRanks > 0,
};

export const focusRule: Rule<Training> = {
  source: 'text',
  text: 'A forte gives +1. Without the right focus, half the ranks count and the check is untrained, but the cap stays.',
  when: (params) => params.focus !== 'none',
};
